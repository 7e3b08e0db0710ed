const text = require("fs").readFileSync(0, "utf8").trim();
const fields = text.split(";").filter(Boolean).map((word) => Number(JSON.parse(word)));
const [count, turn] = fields.splice(0, 2);
const players = Array.from({ length: count }, () => (fields.shift() ? null : fields.splice(0, 4)));
const board = Array.from({ length: 28 }, () => fields.splice(0, 3));
const chance = fields.slice(0, 16);
const chest = fields.slice(16);

const out = [count * 8 + turn];
for (const player of players) {
  const [money, cards, position, jail] = player ?? [0, 3, 0, -1];
  out.push(cards * 4 + jail + 1);
  if (player) out.push(position, money >> 8, money & 255);
}
for (const [owner, mortgaged, level] of board) out.push(((owner + 1) << 4) | (mortgaged << 3) | level);
const shared = chest.filter((card, i) => card === chance[i]).length;
const skipped = shared >= 4 ? shared : 0;
for (const card of [...chance, ...chest.slice(skipped)]) out.push(card + 1);
process.stdout.write(Buffer.from(out));
