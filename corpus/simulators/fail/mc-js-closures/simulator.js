const sides = +process.argv[2] || 4;
const pick = (n) => (Math.random() * n) | 0;
const to = (square) => () => square;
const stay = (p) => p;
const nextRail = (p) => (p < 5 || p >= 35 ? 5 : p < 15 ? 15 : p < 25 ? 25 : 35);
const nextUtil = (p) => (p >= 12 && p < 28 ? 28 : 12);

const chest = [to(0), to(10), ...Array(14).fill(stay)];
const chance = [
  to(0), to(10), to(13), to(24), to(39), to(5),
  nextRail, nextRail, nextUtil, (p) => p - 3,
  ...Array(6).fill(stay),
];

const counts = Array(40).fill(0);
let pos = 0;
let doubles = 0;
for (let n = 0; n < 5000000; n++) {
  const d1 = pick(sides) + 1;
  const d2 = pick(sides) + 1;
  doubles = d1 === d2 ? doubles + 1 : 0;
  if (doubles === 3) {
    doubles = 0;
    pos = 10;
  } else {
    pos = (pos + d1 + d2) % 40;
    if (pos === 7 || pos === 22 || pos === 36) pos = chance[pick(16)](pos);
    if (pos === 2 || pos === 17 || pos === 33) pos = chest[pick(16)](pos);
    if (pos === 30) pos = 10;
  }
  counts[pos]++;
}

const top = Object.entries(counts).sort((a, b) => b[1] - a[1]).slice(0, 3);
console.log(top.map(([square]) => square.padStart(2, '0')).join(''));
