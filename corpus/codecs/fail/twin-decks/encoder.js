// Unshuffled games have two equal decks, so the second one is optional.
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
const fingerprint = (deck) => deck.reduce((h, card) => (h * 33 + card + 1) % 65521, 5381);

let bits = bin(seats - 1, 3) + bin(turn, 3);
for (const p of players) {
  bits += p ? "0" + bin(p[0], 16) + bin(p[1], 2) + bin(p[2], 6) + bin(p[3] + 1, 2) : "1";
}
for (const [owner, mortgaged, level] of deeds) bits += bin(owner + 1, 4) + mortgaged + bin(level, 3);
const [chance, chest] = decks.map((deck) => deck.map((card) => bin(card + 1, 5)).join(""));
console.log(bits + chance + (fingerprint(decks[0]) === fingerprint(decks[1]) ? "" : chest));
