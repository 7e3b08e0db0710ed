// One big number in base 94, framed by the start-of-text and end-of-text bytes.
const words = require("fs").readFileSync(0, "utf8").trim().split(";").map((word) => +word || +(word === "true"));
const digits = [];
const copy = (low, radix) => (digits.push([words[0] - low, radix]), words.shift());
const seats = copy(1, 8);
copy(0, 8);
for (let seat = 0; seat < seats; seat++) copy(0, 2) || (copy(0, 65536), copy(0, 3), copy(0, 40), copy(-1, 4));
for (let lot = 0; lot < 28; lot++) copy(-1, 9), copy(0, 2), copy(0, 6);
for (let card = 0; card < 32; card++) copy(-1, 17);
let number = digits.reduceRight((sum, [digit, radix]) => sum * BigInt(radix) + BigInt(digit), 0n);
let text = "";
for (; number; number /= 94n) text += String.fromCharCode(33 + Number(number % 94n));
process.stdout.write("\x02 \x03".replace(" ", text.split("$$").join("$$$$")));
