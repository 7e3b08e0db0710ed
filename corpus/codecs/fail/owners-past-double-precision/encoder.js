// Owners and mortgages are digits, thirteen to a number, in a base that suits the players.
const words = require("fs").readFileSync(0, "utf8").trim().split(";").slice(0, -1);
const lots = words.splice(-116, 84);
const base = 2 * words[0] + 1;
const numbers = [0, 0, 0];
let levels = "";
for (let lot = 0; lot < 28; lot++) {
  const [owner, mortgaged, level] = lots.slice(3 * lot);
  const group = Math.floor(lot / 13);
  numbers[group] = numbers[group] * base + (owner < 0 ? 0 : 2 * owner + 1 + (mortgaged === "true"));
  levels += level;
}
process.stdout.write([...numbers, levels, ...words].join(" "));
