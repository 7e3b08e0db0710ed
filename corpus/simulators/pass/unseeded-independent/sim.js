const sides = Number(process.argv[2] ?? 4);
const turns = 8_000_000;
const d = (n) => 1 + Math.floor(Math.random() * n);

function card(position) {
  switch (position) {
    case 30:
      return 10;
    case 2:
    case 17:
    case 33: {
      const n = d(16);
      return n > 2 ? position : n === 1 ? 0 : 10;
    }
    case 7:
    case 22:
    case 36: {
      const n = d(16);
      if (n > 10) return position;
      if (n === 10) return position - 3;
      if (n === 9) return position === 22 ? 28 : 12;
      if (n > 6) return position === 7 ? 15 : position === 22 ? 25 : 5;
      return [0, 10, 11, 24, 39, 5][n - 1];
    }
  }
  return position;
}

function simulate() {
  const hits = new Uint32Array(40);
  for (let turn = 0, position = 0, doubles = 0; turn < turns; turn++) {
    const first = d(sides), second = d(sides);
    doubles = first === second ? doubles + 1 : 0;
    position = doubles < 3 ? card((position + first + second) % 40) : 10;
    doubles %= 3;
    hits[position]++;
  }
  return hits;
}

console.time("simulation");
const hits = simulate();
console.timeEnd("simulation");
hits.forEach((n, square) => console.log(`${String(square).padStart(2, "0")}: ${((100 * n) / turns).toFixed(2)}%`));
