const input = require("fs").readFileSync(0, "utf8").trim();
let at = 0;
const read = (width) => parseInt(input.slice(at, (at += width)), 2);
const times = (n, make) => Array.from({ length: n }, make);
function runs(size) {
  let text = "";
  for (let bit = read(1); text.length < size; bit ^= 1) {
    const zeros = input.indexOf("1", at) - at;
    text += String(bit).repeat(read(2 * zeros + 1));
  }
  return text;
}

const seats = read(3) + 1;
const turn = read(3);
const players = times(seats, () => (read(1) ? null : [0, read(2), read(6), read(2) - 1]));
const solvent = players.filter(Boolean);
let money = 1500;
runs(16 * solvent.length)
  .match(/.{16}/g)
  .forEach((word, i) => (solvent[i][0] = money ^= parseInt(word, 2)));
const deeds = [...runs(28)].map((flag) => [read(4) - 1, flag === "1", read(3)]);
const decks = times(32, () => read(5) - 1);
const table = players.map((p) => (p ? [false, ...p] : true));
console.log([seats, turn, table, deeds, decks].flat(2).join(";") + ";");
