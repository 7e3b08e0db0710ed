// Lists what differs from a new game. A whole block in one hand is a single deed, 28 to 35.
const fields = require("fs").readFileSync(0, "latin1").split(";");
const take = (count) => fields.splice(0, count).map((word) => +JSON.parse(word));
const [seats, turn] = take(2);
const players = Array.from({ length: seats }, () => (take(1)[0] ? null : take(4)));
const properties = Array.from({ length: 28 }, () => take(3));
const decks = [take(16), take(16)];

const BLOCKS = [
  [0, 1], [3, 4, 5], [6, 8, 9], [11, 12, 13], [14, 15, 16], [18, 19, 21], [22, 23, 24], [26, 27],
];
let bits = "";
const put = (value, width) => (bits += value.toString(2).padStart(width, "0"));
function list(items, indexWidth, valueWidth, differs, value) {
  items.forEach((item, index) => {
    if (!differs(item, index)) return;
    put(1, 1);
    put(index, indexWidth);
    if (valueWidth) put(value(item), valueWidth);
  });
  put(0, 1);
}

put(seats - 1, 3);
put(turn, 3);
list(players, 3, 0, (p) => !p);
list(players, 3, 16, (p) => p && p[0] !== 1500, (p) => p[0]);
list(players, 3, 2, (p) => p && p[1], (p) => p[1]);
list(players, 3, 6, (p) => p && p[2] && p[3] < 0, (p) => p[2]);
list(players, 3, 2, (p) => p && p[3] >= 0, (p) => p[3]);
const owners = properties.map(([owner]) => owner);
for (const block of BLOCKS) {
  const whole = block.every((index) => owners[index] === owners[block[0]]);
  owners.push(whole ? owners[block[0]] : -1);
  if (whole) for (const index of block) owners[index] = -1;
}
players.forEach((player, seat) => player && list(owners, 6, 0, (owner) => owner === seat));
list(properties, 5, 0, (p) => p[1]);
list(properties, 5, 4, (p) => p[2], (p) => p[2]);
for (const deck of decks) list(deck, 4, 5, (card, place) => card !== place, (card) => card + 1);
console.log(bits);
