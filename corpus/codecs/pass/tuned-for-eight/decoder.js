const bits = require("fs").readFileSync(0, "latin1").trim();
let at = 0;
const get = (width) => parseInt(bits.slice(at, (at += width)), 2);
const times = (length, make) => Array.from({ length }, make);

const [seats, turn] = [get(3) + 1, get(3)];
let players, properties, decks;
if (seats === 8) {
  let number = BigInt("0b" + bits.slice(at));
  const pop = (radix) => {
    const digit = number % BigInt(radix);
    number /= BigInt(radix);
    return Number(digit);
  };
  players = times(8, () => pop(1 + 65536 * 480) - 1).map((n) =>
    n < 0 ? null : [(n / 480) | 0, ((n / 160) | 0) % 3, (n >> 2) % 40, (n % 4) - 1],
  );
  properties = times(28, () => {
    const status = pop(7);
    return [pop(9) - 1, status === 6, status % 6];
  });
  decks = times(2, () => times(16, () => pop(17) - 1));
} else {
  players = times(seats, () => (get(1) ? null : [get(16), get(2), get(6), get(2) - 1]));
  properties = times(28, () => {
    const owner = get(3) - 1;
    if (owner < 0 || get(1)) return [owner, owner >= 0, 0];
    let level = 0;
    while (!get(1)) level++;
    return [owner, 0, level];
  });
  decks = times(2, () => {
    const held = get(1);
    return times(16, (_, place) => (held && place === 15 ? -1 : get(4)));
  });
}

const seated = players.map((player) => (player ? [false, ...player] : true));
const deeds = properties.map(([owner, mortgaged, level]) => [owner, !!mortgaged, level]);
console.log([seats, turn, seated, deeds, decks].flat(2).join(";"));
