$n = STDIN.read.to_i(2)

def take(radix)
  $n, digit = $n.divmod(radix)
  digit
end

def signed(radix)
  (take(radix) + 1) % radix - 1
end

def property(code)
  return [-1, false, 0] if code == 0
  owner, kind = (code - 1).divmod(7)
  [owner, kind == 6, kind % 6]
end

players = take(8) + 1
turn = take(8)
decks = Array.new(2) do
  cards = [-take(2), *1..15]
  Array.new(16) { cards.delete_at(take(cards.size)) }.reverse
end
board = Array.new(28) { property(take(57)) }
people = Array.new(players) { take(2) == 1 || [signed(4), take(40), take(3), take(65536), false].reverse }
state = [players, turn, people.reverse, board.reverse, decks.reverse]
puts state.flatten.map { |field| "#{field};" }.join
