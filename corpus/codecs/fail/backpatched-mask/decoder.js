const input = require("fs").readFileSync(0, "utf8").trim();
let at = 0;
const read = (width) => parseInt(input.slice(at, (at += width)), 2);
const times = (n, make) => Array.from({ length: n }, make);
const seats = read(3) + 1;
const turn = read(3);
const players = times(seats, () => (read(1) ? null : [read(16), read(2), read(6), read(2) - 1]));
const deeds = times(28, () => read(1)).map((owned) => {
  if (!owned) return [-1, false, 0];
  const owner = read(3);
  const status = read(3);
  return [owner, status === 6, status % 6];
});
const decks = times(32, () => read(5) - 1);
const table = players.map((p) => (p ? [false, ...p] : true));
console.log([seats, turn, table, deeds, decks].flat(2).join(";") + ";");
