const text = require("fs").readFileSync(0, "utf8").trim();
const fields = text.split(";").filter(Boolean).map((word) => Number(JSON.parse(word)));
const [count, turn] = fields.splice(0, 2);
const players = Array.from({ length: count }, () => (fields.shift() ? null : fields.splice(0, 4)));
const board = Array.from({ length: 28 }, () => fields.splice(0, 3));

const seats = players.map((player) => (player ? player.join(",") : "-"));
const owners = board.map(([owner]) => owner + 1).join("");
const piles = fields.map((card) => (card + 1).toString(17)).join("");
let mortgages = "";
let buildings = "";
board.forEach(([, mortgaged, level], index) => {
  if (mortgaged) mortgages += index.toString(28);
  buildings += index.toString(28).repeat(level);
});
console.log([turn, seats.join("/"), owners, piles, mortgages, buildings].join(" "));
