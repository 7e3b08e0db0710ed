const sides = Number(process.argv[2] || 4);
const N = 3e6;

let seed = 2024;
function random() {
  seed = (seed + 0x9e3779b9) | 0;
  let t = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
  t = Math.imul(t ^ (t >>> 15), 0x735a2d97);
  return ((t ^ (t >>> 15)) >>> 0) / 2 ** 32;
}
const pick = (n) => Math.floor(random() * n);

const goTo = (square) => () => square;
const nextOf = (squares) => (p) => squares.find((s) => s > p) ?? squares[0];
const railway = nextOf([5, 15, 25, 35]);
const chest = [0, 10].map(goTo);
const chance = [...[0, 10, 11, 24, 39, 5].map(goTo), railway, railway, nextOf([12, 28]), (p) => p - 3];
const draw = (deck, p) => deck[pick(16)]?.(p) ?? p;

const tally = Array(40).fill(0);
let p = 0;
let streak = 0;
for (let i = 0; i < N; i++) {
  const a = pick(sides) + 1;
  const b = pick(sides) + 1;
  streak = a === b ? streak + 1 : 0;
  if (streak === 3) {
    streak = 0;
    tally[p]++;
    continue;
  }
  p = (p + a + b) % 40;
  if (p === 7 || p === 22 || p === 36) p = draw(chance, p);
  if (p === 2 || p === 17 || p === 33) p = draw(chest, p);
  if (p === 30) p = 10;
  tally[p]++;
}

console.log(tally.map((count, square) => ({ square, count })).sort((x, y) => y.count - x.count));
