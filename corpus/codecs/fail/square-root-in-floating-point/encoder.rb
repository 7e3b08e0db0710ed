# The two decks' ranks are paired into one number: the larger squared, plus a little.
words = gets.chomp.split(";")
decks = words.pop(32).map(&:to_i).each_slice(16).to_a
a, b = decks.map do |deck|
  cards = deck.map { [_1, 0].max }
  (0..15).reduce(0) { |rank, at| rank * (16 - at) + cards[at..].count { _1 < cards[at] } }
end
print [a < b ? b * b + a : a * a + a + b, *decks.map { _1.last < 0 ? 1 : 0 }, *words].join(" ")
