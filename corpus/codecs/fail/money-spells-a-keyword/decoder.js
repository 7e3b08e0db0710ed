const [head, ...seats] = require("fs").readFileSync(0, "utf8").split(" ");
const word = (digits) => ({ Y: true, N: false, _: -1 })[digits] ?? parseInt(digits, 36);
const players = seats.flatMap((seat) => {
  const parts = seat.split(".");
  return parts[0] === "out" ? [true] : [false, ...parts.map(word)];
});
console.log([seats.length, head[0], ...players, ...[...head.slice(1)].map(word)].join(";"));
