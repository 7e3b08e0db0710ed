// Owners in a Shannon code that is rebuilt from the counts after every deed.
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

function codebook(counts) {
  const total = counts.reduce((a, b) => a + b);
  const book = [];
  let before = 0;
  for (const symbol of [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b)) {
    let width = 1;
    while (counts[symbol] << width < total) width++;
    book[symbol] = bin(Math.floor((before << width) / total), width);
    before += counts[symbol];
  }
  return book;
}

let bits = bin(seats - 1, 3) + bin(turn, 3);
for (const p of players) {
  bits += p ? "0" + bin(p[0], 16) + bin(p[1], 2) + bin(p[2], 6) + bin(p[3] + 1, 2) : "1";
}
const counts = Array(seats + 1).fill(1);
for (const [owner, mortgaged, level] of deeds) {
  bits += codebook(counts)[owner + 1] + bin(mortgaged ? 6 : level, 3);
  counts[owner + 1] += 2;
}
console.log(bits + decks.flat().map((card) => bin(card + 1, 5)).join(""));
