"use strict";

const JAILED = "jailed";

function cardsAt(square) {
  if (square === 30) return [JAILED];
  const moves = {
    2: [], 17: [], 33: [],
    7: [11, 24, 39, 5, 15, 15, 12, 4],
    22: [11, 24, 39, 5, 25, 25, 28, 19],
    36: [11, 24, 39, 5, 5, 5, 12, 33],
  }[square];
  return moves ? [0, JAILED, ...moves, ...Array(14 - moves.length).fill(square)] : [square];
}

function solve(sides) {
  const edges = new Map();
  const link = (from, to, p) => edges.set(from * 120 + to, (edges.get(from * 120 + to) || 0) + p);
  for (let from = 0; from < 120; from++) {
    for (let a = 1; a <= sides; a++) {
      for (let b = 1; b <= sides; b++) {
        const run = a === b ? Math.trunc(from / 40) + 1 : 0;
        const cards = run === 3 ? [JAILED] : cardsAt((from + a + b) % 40);
        for (const card of cards) link(from, card === JAILED ? 10 : 40 * run + card, 1 / (sides * sides * cards.length));
      }
    }
  }
  let mass = new Float64Array(120).fill(1 / 120);
  for (let i = 0; i < 300; i++) {
    const next = new Float64Array(120);
    edges.forEach((p, key) => (next[key % 120] += p * mass[Math.trunc(key / 120)]));
    mass = next;
  }
  const probabilities = Array.from({ length: 40 }, (_, s) => mass[s] + mass[s + 40] + mass[s + 80]);
  const top = [...probabilities.keys()].sort((x, y) => probabilities[y] - probabilities[x]).slice(0, 3);
  return { sides, answer: top.map((s) => String(s).padStart(2, "0")).join(""), probabilities };
}

console.log(JSON.stringify(solve(Number(process.argv[2]) || 4)));
