# The decks a byte a card, a byte a property, the players as text, and a bit for each mortgage.
words = gets.chomp.split(";")
cards = words.pop(32).map { _1.to_i + 1 }
lots = words.pop(84).each_slice(3).to_a
clear = lots.map { |_, mortgaged, _| mortgaged == "true" ? 0 : 1 }.join.to_i(2)
codes = lots.map { |owner, _, level| (owner.to_i + 1) * 6 + level.to_i }
$stdout.write((cards + codes).pack("C*"), words.join(";"), [clear].pack("N"))
