"use strict";
const input = require("fs").readFileSync(0, "utf8").trim();
let at = 0;
const read = (width) => parseInt(input.slice(at, (at += width)), 2);
const times = (n, make) => Array.from({ length: n }, make);

const pool = [];
function readPlayer() {
  if (read(1)) return null;
  const index = read(1) ? read(3) : pool.push([read(16), read(6)]) - 1;
  const [money, square] = pool[index];
  return [money, read(2), square, read(2) - 1];
}
const seats = read(3) + 1;
const turn = read(3);
const players = times(seats, readPlayer);
const deeds = times(28, () => [read(4) - 1, Boolean(read(1)), read(3)]);
const decks = times(32, () => read(5) - 1);
const table = players.map((p) => (p ? [false, ...p] : true));
console.log([seats, turn, table, deeds, decks].flat(2).join(";") + ";");
