const input = require("fs").readFileSync(0, "utf8").trim();
let at = 0;
const read = (width) => parseInt(input.slice(at, (at += width)), 2);
const times = (n, make) => Array.from({ length: n }, make);

function readSymbol(counts) {
  const total = counts.reduce((a, b) => a + b);
  let before = 0;
  for (const symbol of [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b)) {
    let width = 1;
    while (counts[symbol] << width < total) width++;
    if (read(width) === Math.floor((before << width) / total)) return symbol;
    at -= width;
    before += counts[symbol];
  }
  throw new Error("not a code word");
}

const seats = read(3) + 1;
const turn = read(3);
const players = times(seats, () => (read(1) ? null : [read(16), read(2), read(6), read(2) - 1]));
const counts = Array(seats + 1).fill(1);
const deeds = times(28, () => {
  const symbol = readSymbol(counts);
  const status = read(3);
  counts[symbol] += 2;
  return [symbol - 1, status === 6, status % 6];
});
const decks = times(32, () => read(5) - 1);
const table = players.map((p) => (p ? [false, ...p] : true));
console.log([seats, turn, table, deeds, decks].flat(2).join(";") + ";");
