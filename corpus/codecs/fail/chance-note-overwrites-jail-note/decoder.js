const [turn, table, deeds, piles] = require("fs").readFileSync(0, "utf8").trim().split(" ");
const seats = table.split(",");
const state = [seats.length, turn];
for (const seat of seats) {
  if (seat === "-") {
    state.push(true);
    continue;
  }
  const [, digits, turns, cards] = seat.match(/^([0-9a-z]+)(J*)([CK]*)$/);
  const value = parseInt(digits, 36);
  state.push(false, Math.floor(value / 40), cards.length, value % 40, turns.length - 1);
}
for (const [owner, status] of deeds.match(/../g)) state.push(owner - 1, status === "6", status % 6);
for (const digit of piles) state.push(parseInt(digit, 17) - 1);
console.log(state.join(";") + ";");
