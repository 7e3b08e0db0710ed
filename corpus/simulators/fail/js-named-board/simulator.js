const SIDES = 4;
const [GO, R1, JAIL, C1, E3, G2J, H2] = [0, 5, 10, 11, 24, 30, 38];
const ahead = (from, list) => list.find((s) => s > from) ?? list[0];

function drop(row, sq, p) {
  let deck = [];
  if ([2, 17, 33].includes(sq)) deck = [GO, JAIL];
  if ([7, 22, 36].includes(sq)) {
    const rail = ahead(sq, [5, 15, 25, 35]);
    deck = [GO, JAIL, C1, E3, H2, R1, rail, rail, ahead(sq, [12, 28]), sq - 3];
  }
  deck.forEach((to) => drop(row, to, p / 16));
  row[sq === G2J ? JAIL : sq] += p * (1 - deck.length / 16);
}

function iterate(start, withDoubles, rounds) {
  const empty = () => new Float64Array(40);
  let layers = [start, empty(), empty()];
  while (rounds--) {
    const next = [empty(), empty(), empty()];
    for (let d = 0; d < 3; d++)
      for (let sq = 0; sq < 40; sq++)
        for (let a = 1; a <= SIDES; a++)
          for (let b = 1; b <= SIDES; b++) {
            const p = layers[d][sq] / (SIDES * SIDES);
            const run = withDoubles && a === b ? d + 1 : 0;
            if (run === 3) next[0][JAIL] += p;
            else drop(next[run], (sq + a + b) % 40, p);
          }
    layers = next;
  }
  return layers[0].map((p, sq) => p + layers[1][sq] + layers[2][sq]);
}

const guess = iterate(new Float64Array(40).fill(0.025), false, 50);
const odds = iterate(guess, true, 300);
const order = [...odds.keys()].sort((a, b) => odds[b] - odds[a]);
console.log(order.slice(0, 3).map((s) => s.toString().padStart(2, '0')).join(''));
