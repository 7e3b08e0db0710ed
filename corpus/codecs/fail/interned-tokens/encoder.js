"use strict";
// A pool of distinct (money, square) pairs, which the seats point into.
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

const pool = new Map();
const out = [bin(seats - 1, 3), bin(turn, 3)];
players.forEach((player) => {
  out.push(player ? 0 : 1);
  if (!player) return;
  const [money, cards, square, jail] = player;
  const id = `${money}${square}`;
  if (pool.has(id)) {
    out.push(1, bin(pool.get(id), 3));
  } else {
    pool.set(id, pool.size);
    out.push(0, bin(money, 16), bin(square, 6));
  }
  out.push(bin(cards, 2), bin(jail + 1, 2));
});
deeds.forEach((d) => out.push(bin(d[0] + 1, 4), d[1], bin(d[2], 3)));
decks.flat().forEach((card) => out.push(bin(card + 1, 5)));
console.log(out.join(""));
