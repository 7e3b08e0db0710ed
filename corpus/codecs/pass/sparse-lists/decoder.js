const BLOCKS = [
  [0, 1], [3, 4, 5], [6, 8, 9], [11, 12, 13], [14, 15, 16], [18, 19, 21], [22, 23, 24], [26, 27],
];
const bits = require("fs").readFileSync(0, "latin1").trim();
let at = 0;
const get = (width) => parseInt(bits.slice(at, (at += width)), 2);
const times = (length, make) => Array.from({ length }, make);
function list(indexWidth, apply) {
  while (get(1)) apply(get(indexWidth));
}

const [seats, turn] = [get(3) + 1, get(3)];
const players = times(seats, () => [1500, 0, 0, -1]);
const properties = times(28, () => [-1, 0, 0]);
const decks = times(2, () => times(16, (_, place) => place));
list(3, (seat) => (players[seat] = null));
list(3, (seat) => (players[seat][0] = get(16)));
list(3, (seat) => (players[seat][1] = get(2)));
list(3, (seat) => (players[seat][2] = get(6)));
list(3, (seat) => players[seat].splice(2, 2, 10, get(2)));
players.forEach((player, seat) => {
  if (!player) return;
  list(6, (deed) => (BLOCKS[deed - 28] ?? [deed]).forEach((i) => (properties[i][0] = seat)));
});
list(5, (index) => (properties[index][1] = 1));
list(5, (index) => (properties[index][2] = get(4)));
for (const deck of decks) list(4, (place) => (deck[place] = get(5) - 1));

const seated = players.map((player) => (player ? [false, ...player] : true));
const deeds = properties.map(([owner, mortgaged, level]) => [owner, !!mortgaged, level]);
console.log([seats, turn, seated, deeds, decks].flat(2).join(";"));
