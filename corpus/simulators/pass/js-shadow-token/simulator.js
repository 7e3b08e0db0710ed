// Two tokens share the dice. The shadow is never jailed for doubles, which shows
// how much that rule matters.
const SIDES = parseInt(process.argv[2], 10) || 4;
const ROLLS = 8e6;
const rnd = (n) => Math.floor(Math.random() * n);

class Token {
  constructor(obeysDoubles) {
    this.obeysDoubles = obeysDoubles;
    this.at = 0;
    this.streak = 0;
    this.visits = new Array(40).fill(0);
  }

  move(a, b) {
    this.streak = a === b ? this.streak + 1 : 0;
    let at = (this.at + a + b) % 40;
    if (this.obeysDoubles && this.streak === 3) {
      this.streak = 0;
      at = 10;
    }
    if (at === 7 || at === 22 || at === 36) {
      const rail = at === 7 ? 15 : at === 22 ? 25 : 5;
      at = [0, 10, 11, 24, 39, 5, rail, rail, at === 22 ? 28 : 12, at - 3][rnd(16)] ?? at;
    }
    if (at === 2 || at === 17 || at === 33) at = [0, 10][rnd(16)] ?? at;
    this.at = at === 30 ? 10 : at;
    this.visits[this.at]++;
  }
}

const shadow = new Token(false);
const player = new Token(true);
for (let i = 0; i < ROLLS; i++) {
  const a = rnd(SIDES) + 1;
  const b = rnd(SIDES) + 1;
  shadow.move(a, b);
  player.move(a, b);
}

const best = player.visits.map((n, sq) => ({ n, sq })).sort((x, y) => y.n - x.n).slice(0, 3);
console.log(best.map(({ sq }) => `0${sq}`.slice(-2)).join(''));
