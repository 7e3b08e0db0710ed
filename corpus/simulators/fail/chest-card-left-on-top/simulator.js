class Game {
  at = 0;
  doubles = 0;

  constructor(chance, chest) {
    this.chance = chance;
    this.chest = chest;
  }

  static draw(pile) {
    pile.push(pile.shift());
    return pile[15];
  }

  chanceTarget(card, at) {
    if (card < 6) return [0, 10, 11, 24, 39, 5][card];
    if (card < 8) return at === 7 ? 15 : at === 22 ? 25 : 5;
    if (card === 8) return at === 22 ? 28 : 12;
    if (card > 9) return at;
    return at === 36 ? this.chestTarget(this.chest[0], 33) : at - 3;
  }

  chestTarget(card, at) {
    return card < 2 ? card * 10 : at;
  }

  roll(a, b) {
    this.doubles = a === b ? (this.doubles % 3) + 1 : 0;
    const at = (this.at + a + b) % 40;
    if (this.doubles === 3 || at === 30) this.at = 10;
    else if (at === 7 || at === 22 || at === 36) this.at = this.chanceTarget(Game.draw(this.chance), at);
    else if (at === 2 || at === 17 || at === 33) this.at = this.chestTarget(Game.draw(this.chest), at);
    else this.at = at;
    return this.at;
  }
}

if (process.argv[2] === "trace") {
  for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
    const numbers = line.trim().split(/\s+/).map(Number);
    const game = new Game(numbers.slice(0, 16), numbers.slice(16, 32));
    const squares = [];
    for (let i = 32; i < numbers.length; i += 2) squares.push(game.roll(numbers[i], numbers[i + 1]));
    console.log(squares.join(" "));
  }
} else {
  const sides = Number(process.argv[2] ?? 4);
  let x = 2463534242;
  const below = (n) => {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    return Math.floor(((x >>> 0) / 2 ** 32) * n);
  };
  const shuffled = () => {
    const pile = [];
    for (let card = 0; card < 16; card++) pile.splice(below(card + 1), 0, card);
    return pile;
  };
  const game = new Game(shuffled(), shuffled());
  const counts = new Array(40).fill(0);
  for (let i = 0; i < 2e6; i++) counts[game.roll(below(sides) + 1, below(sides) + 1)]++;
  counts.forEach((count, square) => console.log(square, (count / 2e4).toFixed(3) + "%"));
}
