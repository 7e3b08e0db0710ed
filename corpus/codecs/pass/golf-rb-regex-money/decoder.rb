$bits = STDIN.read.strip

def read(count)
  $bits.slice!(0, count).to_i(2)
end

def property(code)
  return [-1, false, 0] if code == 0
  owner, kind = (code - 1).divmod(7)
  [owner, kind == 6, kind % 6]
end

players = read(3) + 1
state = [players, read(3)]
players.times do
  code = read(7)
  next state << true if code == 127
  held, square = code.divmod(42)
  jail = [30, 40, 41].index(square)
  state << [false, read(read(1) == 1 ? 16 : 11), held, jail ? [10, jail] : [square, -1]]
end
n = $bits.to_i(2)
digits = ([17] * 32 + [57] * 28).map do |radix|
  n, digit = n.divmod(radix)
  digit
end.reverse
state << digits.shift(28).map { |code| property(code) } << digits.map { |digit| digit - 1 }
puts state.flatten.map { |field| "#{field};" }.join
