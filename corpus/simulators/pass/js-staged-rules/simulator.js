'use strict';
// Switch the rules on one at a time, starting each solve from the previous one.

const sides = Number(process.argv[2] ?? 4);
const range = (n) => [...Array(n).keys()];
const CHANCE = { 7: [15, 15, 12], 22: [25, 25, 28], 36: [5, 5, 12] };

function outcomes(sq, rules) {
  if (sq === 30) return [[10, 1]];
  let cards = [];
  if (rules.chest && [2, 17, 33].includes(sq)) cards = [0, 10];
  if (sq in CHANCE) cards = [0, 10, 11, 24, 39, 5, ...CHANCE[sq], sq - 3];
  return [
    [sq, 1 - cards.length / 16],
    ...cards.flatMap((c) => outcomes(c, rules).map(([to, p]) => [to, p / 16])),
  ];
}

function solve(start, rules) {
  const table = range(40).map((sq) => outcomes(sq, rules));
  let v = range(40).map((sq) => [start[sq], 0, 0]);
  for (let i = 0; i < 350; i++) {
    const w = range(40).map(() => [0, 0, 0]);
    v.forEach((cell, sq) => cell.forEach((mass, run) => {
      for (let a = 1; a <= sides; a++) {
        for (let b = 1; b <= sides; b++) {
          const next = rules.doubles && a === b ? run + 1 : 0;
          for (const [to, p] of table[next === 3 ? 30 : (sq + a + b) % 40]) {
            w[to][next % 3] += (mass * p) / sides ** 2;
          }
        }
      }
    }));
    v = w;
  }
  return v;
}

const total = ([a, b, c]) => a + b + c;
const chanceOnly = solve(Array(40).fill(1 / 40), {}).map(total);
const bothDecks = solve(chanceOnly, { chest: true }).map(total);
const full = solve(bothDecks, { chest: true, doubles: true });

console.log(
  range(40)
    .sort((a, b) => total(full[b]) - total(full[a]))
    .slice(0, 3)
    .map((sq) => String(sq).padStart(2, '0'))
    .join(''),
);
