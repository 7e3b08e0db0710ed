BITS = gets

def get(width) = BITS.slice!(0, width).to_i(2)
def promote(list, index) = list.unshift(list.delete_at(index)).first

seats = get(3) + 1
turn = get(3)
players = Array.new(seats) { get(1) == 1 ? nil : [get(16), get(2), get(6), get(2) - 1] }
owners = [*-1..7]
properties = Array.new(28) do
  owner = promote(owners, BITS.slice!(/0*1/).size - 1)
  [owner, *(owner < 0 ? 0 : get(3)).divmod(6)]
end
recent = [*0..15]
decks = Array.new(2) do
  held = get(1)
  Array.new(16 - held) { promote(recent, get(2 * BITS.index("1") + 1) - 1) } + [-1] * held
end

seated = players.map { |player| player ? [false, player] : true }
deeds = properties.map { |owner, mortgaged, level| [owner, mortgaged == 1, level] }
puts [seats, turn, seated, deeds, decks].join(";")
