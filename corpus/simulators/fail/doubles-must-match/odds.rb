SIDES = 4
rng = Random.new(5)

CHANCE = { 7 => [15, 12], 22 => [25, 28], 36 => [5, 12] }.to_h do |square, (rail, utility)|
  [square, [0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3].fill(square, 10, 6)]
end
CHEST = [2, 17, 33].to_h { |square| [square, [0, 10].fill(square, 2, 14)] }

seen = Hash.new(0)
square = 0
last = before = nil
500_000.times do
  a = rng.rand(SIDES) + 1
  b = rng.rand(SIDES) + 1
  double = a == b ? a : nil
  if double && double == last && double == before
    square = 10
    double = nil
  else
    square = (square + a + b) % 40
    square = CHANCE[square][rng.rand(16)] if CHANCE.key?(square)
    square = CHEST[square][rng.rand(16)] if CHEST.key?(square)
    square = 10 if square == 30
  end
  before = last
  last = double
  seen[square] += 1
end

ranking = seen.sort_by { |_, count| -count }
p ranking
puts ranking.first(3).map { |s, _| s.to_s.rjust(2, "0") }.join
