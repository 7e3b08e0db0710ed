// Markov chain on (square, doubles so far), kept as a list of weighted edges.
const behind = (square, n) => Array.from({ length: n }, (_, i) => square - i).pop();

function finishes(square) {
  if (square === 30) return [[10, 1]];
  if ([2, 17, 33].includes(square)) return [[0, 1 / 16], [10, 1 / 16], [square, 14 / 16]];
  const which = [7, 22, 36].indexOf(square);
  if (which < 0) return [[square, 1]];
  return [
    ...[0, 10, 11, 24, 39, 5].map((to) => [to, 1 / 16]),
    [[15, 25, 5][which], 2 / 16],
    [[12, 28, 12][which], 1 / 16],
    [behind(square, 3), 1 / 16],
    [square, 6 / 16],
  ];
}

function modalString(sides = 4) {
  const edges = [];
  const each = 1 / sides ** 2;
  for (let from = 0; from < 120; from++) {
    for (let a = 1; a <= sides; a++) {
      for (let b = 1; b <= sides; b++) {
        const run = a === b ? Math.floor(from / 40) + 1 : 0;
        if (run === 3) {
          edges.push({ from, to: 10, p: each });
          continue;
        }
        for (const [end, p] of finishes((from + a + b) % 40)) {
          edges.push({ from, to: run * 40 + end, p: p * each });
        }
      }
    }
  }

  let dist = new Float64Array(120);
  dist[0] = 1;
  for (let i = 0; i < 5000; i++) {
    const next = new Float64Array(120);
    for (const { from, to, p } of edges) next[to] += dist[from] * p;
    dist = next;
  }

  const odds = Array.from({ length: 40 }, (_, id) => ({ id, p: dist[id] + dist[id + 40] + dist[id + 80] }));
  odds.sort((x, y) => y.p - x.p);
  return odds.slice(0, 3).map(({ id }) => `0${id}`.slice(-2)).join("");
}

console.log(modalString());
