// Only owned deeds are written. The mask of them is patched in once it is known.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(";");
const next = () => {
  const token = tokens.shift();
  return token === "true" ? 1 : token === "false" ? 0 : Number(token);
};
const times = (n, make) => Array.from({ length: n }, make);
const seats = next();
const turn = next();
const players = times(seats, () => (next() ? null : times(4, next)));
const deeds = times(28, () => times(3, next));
const decks = times(2, () => times(16, next));
const bin = (value, width) => value.toString(2).padStart(width, "0");
const PENDING = bin(0xc0ffee, 24);

let bits = bin(seats - 1, 3) + bin(turn, 3);
for (const player of players) {
  if (player === null) {
    bits += "1";
    continue;
  }
  const [money, cards, square, jail] = player;
  bits += "0" + bin(money, 16) + bin(cards, 2) + bin(square, 6) + bin(jail + 1, 2);
}
bits += PENDING;
let mask = "";
for (const [owner, mortgaged, level] of deeds) {
  mask += owner < 0 ? "0" : "1";
  if (owner >= 0) bits += bin(owner, 3) + bin(mortgaged ? 6 : level, 3);
}
for (const card of decks.flat()) bits += bin(card + 1, 5);
console.log(bits.replace(PENDING, mask));
