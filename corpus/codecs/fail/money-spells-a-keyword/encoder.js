// A word for each seat, with money in base 36. A bankrupt player is "out".
const words = require("fs").readFileSync(0, "utf8").trim().split(";").slice(0, -1);
const digit = (word) => ({ true: "Y", false: "N", "-1": "_" })[word] ?? (+word).toString(36);
const board = words.splice(-116).map(digit).join("");
const [, turn] = words.splice(0, 2);
const seats = [];
while (words.length) seats.push(words.shift() === "true" ? "out" : words.splice(0, 4).map(digit).join("."));
process.stdout.write([turn + board, ...seats].join(" "));
