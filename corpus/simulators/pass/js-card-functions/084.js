'use strict';

const die = () => Math.floor(Math.random() * 4 + 1);
const goTo = (n) => () => n;
const nextOf = (list) => (p) => list.find((n) => n > p) || list[0];

function pile(moves) {
  const cards = [...moves];
  while (cards.length < 16) cards.push((p) => p);
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  let drawn = 0;
  return (p) => cards[drawn++ % cards.length](p);
}

const railway = nextOf([5, 15, 25, 35]);
const chest = pile([goTo(0), goTo(10)]);
const chance = pile([...[0, 10, 11, 24, 39, 5].map(goTo), railway, railway, nextOf([12, 28]), (p) => p - 3]);

const counts = new Array(40).fill(0);
let pos = 0;
let doubles = 0;
for (let i = 0; i < 1e7; i++) {
  const a = die();
  const b = die();
  doubles = a === b ? doubles + 1 : 0;
  if (doubles === 3) {
    pos = 10;
    doubles = 0;
  } else {
    pos = (pos + a + b) % 40;
    if ([7, 22, 36].includes(pos)) pos = chance(pos);
    if ([2, 17, 33].includes(pos)) pos = chest(pos);
    if (pos === 30) pos = 10;
  }
  counts[pos]++;
}

console.log(
  [...counts.keys()]
    .sort((x, y) => counts[y] - counts[x])
    .slice(0, 3)
    .map((n) => String(n).padStart(2, '0'))
    .join('')
);
