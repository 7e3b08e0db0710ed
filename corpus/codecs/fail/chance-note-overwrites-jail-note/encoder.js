const text = require("fs").readFileSync(0, "utf8").trim();
const fields = text.split(";").filter(Boolean).map((word) => Number(JSON.parse(word)));
const [count, turn] = fields.splice(0, 2);
const players = Array.from({ length: count }, () => (fields.shift() ? null : fields.splice(0, 4)));
const board = Array.from({ length: 28 }, () => fields.splice(0, 3));
const chance = fields.slice(0, 16);
const chest = fields.slice(16);

const notes = players.map((player) => (player && player[3] >= 0 ? "J".repeat(player[3] + 1) : ""));
const holders = players.flatMap((player, seat) => Array(player ? player[1] : 0).fill(seat));
if (chance.includes(-1)) notes[holders.shift()] = "C";
if (chest.includes(-1)) notes[holders.shift()] += "K";

const seats = players.map((player, seat) =>
  player ? (player[0] * 40 + player[2]).toString(36) + notes[seat] : "-",
);
const deeds = board.map(([owner, mortgaged, level]) => `${owner + 1}${mortgaged ? 6 : level}`);
const piles = [chance, chest].map((deck) => deck.map((card) => (card + 1).toString(17)).join(""));
console.log([turn, seats.join(","), deeds.join(""), piles.join("")].join(" "));
