class Board
  NAMES = %w[GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3 JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3
             FP E1 CH2 E2 E3 R3 F1 F2 U2 F3 G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2].freeze

  def self.following(name, letter)
    NAMES.rotate(NAMES.index(name)).find { |other| other.start_with?(letter) }
  end

  def self.moves(name)
    case name
    when "G2J" then ["JAIL"] * 16
    when /CC/ then %w[GO JAIL]
    when /CH/
      %w[GO JAIL C1 E3 H2 R1] + %w[R U].map { |l| following(name, l) } + [NAMES[NAMES.index(name) - 3]]
    else []
    end
  end

  def self.ends(name, weight)
    cards = moves(name)
    [[NAMES.index(name), weight * (16 - cards.size) / 16]] + cards.flat_map { |c| ends(c, weight / 16) }
  end
end

sides = (ARGV.first || 4).to_i
throws = (1..sides).to_a.repeated_permutation(2).to_a
links = Array.new(120) do |state|
  run, square = state.divmod(40)
  throws.each_with_object(Hash.new(0)) do |(a, b), row|
    streak = a == b ? run + 1 : 0
    name = streak == 3 ? "JAIL" : Board::NAMES[(square + a + b) % 40]
    Board.ends(name, 1.0 / throws.size).each { |to, w| row[streak % 3 * 40 + to] += w }
  end
end

odds = 150.times.reduce([1.0 / 120] * 120) do |now, _|
  links.each_with_index.with_object([0.0] * 120) { |(row, i), out| row.each { |j, w| out[j] += now[i] * w } }
end

puts "| square | name | probability |", "|---|---|---|"
odds.each_slice(40).to_a.transpose.each_with_index do |parts, i|
  puts format("| %02d | %s | %.5f |", i, Board::NAMES[i], parts.sum)
end
