// A table of eight, taken to be the worst case, is one dense number. Smaller ones use plain fields.
const fields = require("fs").readFileSync(0, "latin1").split(";");
const take = (count) => fields.splice(0, count).map((word) => +JSON.parse(word));
const [seats, turn] = take(2);
const players = Array.from({ length: seats }, () => (take(1)[0] ? null : take(4)));
const properties = Array.from({ length: 28 }, () => take(3));
const decks = [take(16), take(16)];

let bits = "";
const put = (value, width) => (bits += value.toString(2).padStart(width, "0"));
put(seats - 1, 3);
put(turn, 3);
if (seats === 8) {
  let number = 0n;
  const push = (digit, radix) => (number = number * BigInt(radix) + BigInt(digit));
  for (const card of decks.flat().reverse()) push(card + 1, 17);
  for (const [owner, mortgaged, level] of properties.reverse())
    push((owner + 1) * 7 + mortgaged * 6 + level, 63);
  for (const p of players.reverse())
    push(p ? 1 + ((p[0] * 3 + p[1]) * 40 + p[2]) * 4 + p[3] + 1 : 0, 1 + 65536 * 480);
  put(number, 498);
} else {
  for (const player of players) {
    put(+!player, 1);
    if (player) [16, 2, 6, 2].forEach((width, i) => put(player[i] + (i === 3), width));
  }
  for (const [owner, mortgaged, level] of properties) {
    put(owner + 1, 3);
    if (owner >= 0) put(1, mortgaged ? 1 : level + 2);
  }
  for (const deck of decks) {
    put(+(deck[15] < 0), 1);
    for (const card of deck) if (card >= 0) put(card, 4);
  }
}
console.log(bits);
