const [turn, board, cards, ...words] = require("fs").readFileSync(0, "utf8").split(".");

const seats = words.length;
const players = words.map((word) => {
  if (word === "bust") return null;
  const n = parseInt(word, 36);
  const rest = n >> 16;
  return [n & 65535, Math.floor(rest / 40) % 3, rest % 40, Math.floor(rest / 120) - 1];
});
const deeds = board.match(/../g).map(([o, s]) => [o - 1, s === "6", s % 6]);
const decks = [...cards].map((c) => parseInt(c, 36) - 1);
const table = players.map((p) => (p ? [false, ...p] : true));
console.log([seats, turn, table, deeds, decks].flat(2).join(";") + ";");
