const sections = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [turn, table, owners, piles, mortgages = "", buildings = ""] = sections;
const seats = table.split("/");

const state = [seats.length, turn];
for (const seat of seats) {
  if (seat === "-") state.push(true);
  else state.push(false, ...seat.split(","));
}
[...owners].forEach((owner, index) => {
  const name = index.toString(28);
  state.push(owner - 1, mortgages.includes(name), buildings.split(name).length - 1);
});
for (const digit of piles) state.push(parseInt(digit, 17) - 1);
console.log(state.join(";") + ";");
