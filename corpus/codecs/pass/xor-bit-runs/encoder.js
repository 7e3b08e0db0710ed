// Each wallet is XORed with the one before. Those bits, and the mortgage flags, go as run lengths.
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
const gamma = (n) => bin(n, 2 * n.toString(2).length - 1);
const runs = (text) => text[0] + text.match(/0+|1+/g).map((run) => gamma(run.length)).join("");

const wallets = players.filter(Boolean).map((p) => p[0]);
console.log(
  [
    bin(seats - 1, 3),
    bin(turn, 3),
    ...players.map((p) => (p ? "0" + bin(p[1], 2) + bin(p[2], 6) + bin(p[3] + 1, 2) : "1")),
    runs(wallets.map((money, i) => bin(money ^ (i ? wallets[i - 1] : 1500), 16)).join("")),
    runs(deeds.map((d) => d[1]).join("")),
    ...deeds.map((d) => bin(d[0] + 1, 4) + bin(d[2], 3)),
    ...decks.flat().map((card) => bin(card + 1, 5)),
  ].join(""),
);
