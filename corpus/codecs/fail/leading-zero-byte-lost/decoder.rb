bits = $stdin.binmode.read.unpack1("B*")
take = ->(width) { bits.slice!(0, width).to_i(2) }
decks = Array.new(2) do
  left = [*0..15].reverse
  deck = Array.new(16) { left.delete_at(take[4]) }
  deck[15] = -1 if take[8] == 1
  deck
end
number = -> { take[24] - 1 }
seats, turn = number[], number[]
players = Array.new(seats.clamp(0, 8)) { number[] == 1 || [false, Array.new(4) { number[] }] }
puts [seats, turn, players, Array.new(28) { [number[], number[] == 1, number[]] }, decks].join(";")
