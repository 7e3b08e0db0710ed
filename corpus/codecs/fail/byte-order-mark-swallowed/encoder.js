// Each fortune is one Unicode character, and a surrogate moves up a plane. The rest follows as text.
const words = require("fs").readFileSync(0, "utf8").trim().split(";");
let fortunes = "";
for (let seat = 0, at = 2; seat < words[0]; seat++) {
  if (words[at++] === "true") continue;
  const money = +words[at];
  fortunes += String.fromCodePoint(money >> 11 === 27 ? money + 65536 : money);
  words[at] = "$";
  at += 4;
}
process.stdout.write(fortunes + "|" + words.join(";").replaceAll(";false;", "F"));
