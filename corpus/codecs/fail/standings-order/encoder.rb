# Solvent players in order of the standings: by net worth, then by who is further round.
PRICES = [60, 60, 200, 100, 100, 120, 140, 150, 140, 160, 200, 180, 180, 200,
          220, 220, 240, 200, 260, 260, 150, 280, 300, 300, 320, 200, 350, 400].freeze

words = gets.chomp.split(";").map { |w| w == "true" ? 1 : w.to_i }
seats, turn = words.shift(2)
players = Array.new(seats) { words.shift == 1 ? nil : words.shift(4) }
deeds = words.shift(84).each_slice(3).to_a

standings = players.each_with_index.select(&:first).to_h do |(money, _, square), seat|
  estate = deeds.zip(PRICES).sum { |(owner), price| owner == seat ? price : 0 }
  [[money + estate, square], seat]
end

printf "%03b%03b%03b", seats - 1, turn, standings.size - 1
standings.sort.each do |_, seat|
  money, cards, square, jail = players[seat]
  printf "%03b%016b%02b%06b%02b", seat, money, cards, square, jail + 1
end
deeds.each { |owner, mortgaged, level| printf "%04b%b%03b", owner + 1, mortgaged, level }
words.each { |card| printf "%05b", card + 1 }
