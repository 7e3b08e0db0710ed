const text = require("fs").readFileSync(0, "utf8").trim();
const fields = text.split(";").filter(Boolean).map((word) => Number(JSON.parse(word)));
const [count, turn] = fields.splice(0, 2);
const players = Array.from({ length: count }, () => (fields.shift() ? null : fields.splice(0, 4)));
const board = Array.from({ length: 28 }, () => fields.splice(0, 3));

function glyph(value) {
  const point = value + 33;
  return String.fromCodePoint(point > 0xd800 ? point + 0x800 : point);
}

const values = [count * 8 + turn];
for (const player of players) {
  if (!player) {
    values.push(12);
    continue;
  }
  const [money, cards, position, jail] = player;
  values.push(cards * 4 + jail + 1, money, position);
}
for (const [owner, mortgaged, level] of board) values.push((owner + 1) * 7 + (mortgaged ? 6 : level));
for (const card of fields) values.push(card + 1);
process.stdout.write(values.map(glyph).join(""));
