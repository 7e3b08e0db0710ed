# One wallet is voted bit by bit. Each real one is the set of bits where it differs, by rank.
def choose(n, k) = (1..k).reduce(1) { |c, i| c * (n - i + 1) / i }

words = gets.chomp.split(";").map { |w| w == "true" ? 1 : w.to_i }
seats, turn = words.shift(2)
players = Array.new(seats) { words.shift == 1 ? nil : words.shift(4) }
deeds = words.shift(84).each_slice(3).to_a

wallets = players.compact.map(&:first)
typical = (0..15).sum { |b| wallets.count { |w| w[b] == 1 } * 2 > wallets.size ? 1 << b : 0 }
printf "%03b%03b%016b", seats - 1, turn, typical
players.each do |money, cards, square, jail|
  next print 1 unless money

  flips = (0..15).reject { |b| money[b] == typical[b] }
  rank = flips.each_with_index.sum { |b, i| choose(b, i + 1) }
  printf "0%05b", flips.size
  (choose(16, flips.size) - 1).bit_length.pred.downto(0) { |b| print rank[b] }
  printf "%02b%06b%02b", cards, square, jail + 1
end
deeds.each { |owner, mortgaged, level| printf "%04b%b%03b", owner + 1, mortgaged, level }
words.each { |card| printf "%05b", card + 1 }
