pair, *words = gets.split
root = Math.sqrt(pair.to_i).floor
rest = pair.to_i - root * root
ranks = rest < root ? [rest, root] : [root, rest - root]
decks = ranks.zip(words.shift(2)).map do |rank, held|
  left = [*0..15]
  places = (1..16).map { |radix| (rank, place = rank.divmod(radix)).last }
  places.reverse.map { left.delete_at(_1) }.map { _1 == 0 && held == "1" ? -1 : _1 }
end
puts [words, decks].join(";")
