$n = STDIN.binmode.read.bytes.reverse.inject(0) { |n, byte| n * 256 + byte }

def take(radix)
  $n, digit = $n.divmod(radix)
  digit
end

def signed(radix)
  (take(radix) + 1) % radix - 1
end

def square(code)
  code < 40 ? [code, -1] : [10, code - 40]
end

players = take(8) + 1
turn = take(8)
decks = Array.new(2) do
  cards = [*-1..15]
  (2..17).map { |radix| take(radix) }.reverse.map { |digit| cards.delete_at(digit) }
end
board = []
blocks = (0...28).group_by { |i| "0081112922833344485595666877"[i] }.values
blocks.reverse_each do |places|
  plain = 17**places.size
  code = take(plain + players * 7**places.size)
  improved = code >= plain
  code -= plain if improved
  owner = code / 7**places.size
  places.reverse_each do |i|
    code, digit = code.divmod(improved ? 7 : 17)
    board[i] = improved ? [owner, digit == 6, digit % 6] : [(digit - 1) / 2, digit > 0 && digit.even?, 0]
  end
end
people = Array.new(players) { take(2) == 1 || [square(take(43)), take(3), take(65536), false].reverse }
state = [players, turn, people.reverse, board, decks.reverse]
puts state.flatten.map { |field| "#{field};" }.join
