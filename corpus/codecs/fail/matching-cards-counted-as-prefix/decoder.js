const data = [...require("fs").readFileSync(0)];
const head = data.shift();
const state = [head >> 3, head & 7];
for (let seat = 0; seat < head >> 3; seat++) {
  const status = data.shift();
  if (status >= 12) {
    state.push(true);
    continue;
  }
  const [position, high, low] = data.splice(0, 3);
  state.push(false, high * 256 + low, status >> 2, position, (status & 3) - 1);
}
for (const code of data.splice(0, 28)) state.push((code >> 4) - 1, Boolean(code & 8), code & 7);
const chance = data.splice(0, 16);
const chest = [...chance.slice(0, 16 - data.length), ...data];
for (const code of [...chance, ...chest]) state.push(code - 1);
console.log(state.join(";") + ";");
