// A deck that nobody shuffled takes one character, and any other a letter a card.
const words = require("fs").readFileSync(0, "utf8").trim().split(";").slice(0, -1);
const decks = [words.splice(-32, 16), words.splice(-16)].map((deck) => {
  const cards = deck.map(Number);
  const isSorted = `${cards}` === `${[...cards].sort()}`;
  return isSorted ? "=" : String.fromCharCode(...cards.map((card) => 66 + card));
});
process.stdout.write([...decks, words.join(";").replaceAll("-1;false;0", "U")].join(" "));
