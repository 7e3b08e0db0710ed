// A save string that fits in a URL: base-36 words with dots between them.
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

const word = ([money, cards, square, jail]) =>
  ((((jail + 1) * 3 + cards) * 40 + square) * 65536 + money).toString(36);
const board = deeds.map(([o, m, level]) => (o + 1).toString(36) + (m ? 6 : level)).join("");
const cards = decks.flat().map((card) => (card + 1).toString(36)).join("");
process.stdout.write([turn, board, cards, ...players.map((p) => (p ? word(p) : "bust"))].join("."));
