$n = STDIN.binmode.read.bytes.reverse.inject(0) { |n, byte| n * 256 + byte }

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

def square(code)
  code < 40 ? [code, -1] : [10, code - 40]
end

players = take(8) + 1
state = [players, take(8)]
players.times { state << (take(2) == 1 || [square(take(43)), take(3), take(65536), false].reverse) }
28.times { state << property(take(players * 7 + 1)) }
2.times do
  cards = [*0..15]
  deck = Array.new(16) { cards.delete_at(take(cards.size)) }
  deck[15] = -1 if take(2) == 1
  state << deck
end
puts state.flatten.map { |field| "#{field};" }.join
