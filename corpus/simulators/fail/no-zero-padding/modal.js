const n = +process.argv[2] || 4;

function* rests(square, p) {
  const next = { 7: [15, 15, 12], 22: [25, 25, 28], 36: [5, 5, 12] }[square];
  const cards = next ? [0, 10, 11, 24, 39, 5, ...next, square - 3] : [2, 17, 33].includes(square) ? [0, 10] : [];
  for (const to of cards) yield* rests(to, p / 16);
  yield [square === 30 ? 10 : square, p * (1 - cards.length / 16)];
}

const matrix = Array.from({ length: 120 }, (_, from) => {
  const row = Array(120).fill(0);
  for (let a = 1; a <= n; a++) {
    for (let b = 1; b <= n; b++) {
      const run = a === b ? Math.floor(from / 40) + 1 : 0;
      for (const [to, p] of rests(run === 3 ? 10 : (from + a + b) % 40, 1 / n / n)) row[(run % 3) * 40 + to] += p;
    }
  }
  return row;
});

let v = matrix[0];
for (let i = 0; i < 200; i++) v = v.map((_, j) => v.reduce((sum, p, k) => sum + p * matrix[k][j], 0));

const odds = (s) => v[s] + v[s + 40] + v[s + 80];
console.log([...Array(40).keys()].sort((x, y) => odds(y) - odds(x)).slice(0, 3).join(""));
