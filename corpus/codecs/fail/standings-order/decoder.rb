BITS = gets.chomp
def take(width) = BITS.slice!(0, width).to_i(2)

seats = take(3) + 1
turn = take(3)
players = Array.new(seats)
(take(3) + 1).times do
  seat = take(3)
  players[seat] = [take(16), take(2), take(6), take(2) - 1]
end
deeds = Array.new(28) { [take(4) - 1, take(1) == 1, take(3)] }
cards = Array.new(32) { take(5) - 1 }
puts [seats, turn, players.map { |p| p ? [false, p] : true }, deeds, cards].join(";") + ";"
