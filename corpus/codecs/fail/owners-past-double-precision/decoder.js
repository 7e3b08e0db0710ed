const words = require("fs").readFileSync(0, "utf8").split(" ");
const numbers = words.splice(0, 3).map(BigInt);
const levels = words.shift();
const base = BigInt(2 * words[0] + 1);
const lots = [];
for (let lot = 28; lot--; ) {
  const group = Math.floor(lot / 13);
  const digit = Number(numbers[group] % base);
  numbers[group] /= base;
  lots.unshift((digit - 1) >> 1, digit > 0 && digit % 2 === 0, levels[lot]);
}
words.splice(-32, 0, ...lots);
console.log(words.join(";"));
