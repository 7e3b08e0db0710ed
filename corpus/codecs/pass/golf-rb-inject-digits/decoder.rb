$n = STDIN.binmode.read.bytes.reverse.inject(0) { |n, byte| n * 256 + byte }

def take(radix)
  $n, digit = $n.divmod(radix)
  digit
end

def signed(radix)
  (take(radix) + 1) % radix - 1
end

players = (take(8) - 1) % 8 + 1
state = [players, take(8)]
players.times { state << (take(2) == 1 || [false, take(65536), take(3), take(40), signed(4)]) }
28.times { state << [signed(9), take(2) == 1, take(6)] }
32.times { state << signed(17) }
puts state.flatten.map { |field| "#{field};" }.join
