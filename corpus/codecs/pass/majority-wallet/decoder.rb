BITS = gets.chomp
def take(width) = BITS.slice!(0, width).to_i(2)
def choose(n, k) = (1..k).reduce(1) { |c, i| c * (n - i + 1) / i }

seats = take(3) + 1
turn = take(3)
typical = take(16)
players = Array.new(seats) do
  next if take(1) == 1

  size = take(5)
  rank = take((choose(16, size) - 1).bit_length)
  money = size.downto(1).reduce(typical) do |wallet, k|
    bit = 15.downto(0).find { |b| choose(b, k) <= rank }
    rank -= choose(bit, k)
    wallet ^ (1 << bit)
  end
  [money, take(2), take(6), take(2) - 1]
end
deeds = Array.new(28) { [take(4) - 1, take(1) == 1, take(3)] }
cards = Array.new(32) { take(5) - 1 }
puts [seats, turn, players.map { |p| p ? [false, p] : true }, deeds, cards].join(";") + ";"
