const [chance, chest, rest] = require("fs").readFileSync(0, "utf8").split(" ");
const cards = (deck) =>
  deck === "=" ? [...Array(16).keys()] : [...deck].map((letter) => letter.charCodeAt(0) - 66);
console.log([rest.replaceAll("U", "-1;false;0"), ...cards(chance), ...cards(chest)].join(";"));
