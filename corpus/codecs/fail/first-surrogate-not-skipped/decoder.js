const values = [...require("fs").readFileSync(0, "utf8")].map((glyph) => {
  const point = glyph.codePointAt(0);
  return (point >= 0xe000 ? point - 0x800 : point) - 33;
});
const head = values.shift();
const state = [head >> 3, head & 7];
for (let seat = 0; seat < head >> 3; seat++) {
  const status = values.shift();
  if (status === 12) state.push(true);
  else state.push(false, values.shift(), status >> 2, values.shift(), (status & 3) - 1);
}
for (const code of values.splice(0, 28)) {
  state.push(Math.floor(code / 7) - 1, code % 7 === 6, (code % 7) % 6);
}
for (const code of values) state.push(code - 1);
console.log(state.join(";") + ";");
