const bytes = [...require("fs").readFileSync(0)].slice(1, -1);
let number = bytes.reduceRight((sum, byte) => sum * 94n + BigInt(byte - 33), 0n);
const out = [];
function copy(low, radix, as = Number) {
  out.push(as(Number(number % BigInt(radix)) + low));
  number /= BigInt(radix);
  return out.at(-1);
}
const seats = copy(1, 8);
copy(0, 8);
for (let seat = 0; seat < seats; seat++) copy(0, 2, Boolean) || (copy(0, 65536), copy(0, 3), copy(0, 40), copy(-1, 4));
for (let lot = 0; lot < 28; lot++) copy(-1, 9), copy(0, 2, Boolean), copy(0, 6);
for (let card = 0; card < 32; card++) copy(-1, 17);
console.log(out.join(";"));
