const text = new TextDecoder().decode(require("fs").readFileSync(0));
const bar = text.lastIndexOf("|");
const fortunes = [...text.slice(0, bar)].map((character) => character.codePointAt(0) % 65536);
console.log(text.slice(bar + 1).replaceAll("F", ";false;").replaceAll("$", () => fortunes.shift()));
