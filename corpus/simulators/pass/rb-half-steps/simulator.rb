# Project Euler 84: alternate a "throw" half-step and a "read the card" half-step.
SIDES = (ARGV[0] || 4).to_i
THROWS = [*1..SIDES].product([*1..SIDES])

def fate(square)
  case square
  when 30 then [[10, 1.0]]
  when 2, 17, 33 then [[0, 0.0625], [10, 0.0625], [square, 0.875]]
  when 7, 22, 36
    rail = [5, 15, 25, 35].find { |r| r > square } || 5
    utility = [12, 28].find { |u| u > square } || 12
    [0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3]
      .flat_map { |s| fate(s).map { |to, pr| [to, pr / 16] } } << [square, 0.375]
  else [[square, 1.0]]
  end
end

FATES = Array.new(40) { |s| fate(s) }

def blank
  Array.new(3) { Array.new(40, 0.0) }
end

resting = blank
resting[0][0] = 1.0
thrown = nil

300.times do
  thrown = blank
  resting.each_with_index do |row, doubles|
    row.each_with_index do |mass, square|
      share = mass / THROWS.size
      THROWS.each do |a, b|
        if a != b then thrown[0][(square + a + b) % 40] += share
        elsif doubles == 2 then thrown[0][10] += share
        else thrown[doubles + 1][(square + a + b) % 40] += share
        end
      end
    end
  end
  resting = blank
  3.times do |d|
    40.times { |s| FATES[s].each { |to, pr| resting[d][to] += thrown[d][s] * pr } }
  end
end

touched = thrown.transpose.map(&:sum)
new_turn = resting[0].map { |x| x / resting[0].sum }
raise 'probability leaked' unless [touched, new_turn].all? { |v| (v.sum - 1).abs < 1e-9 }

puts (0...40).max_by(3) { |s| resting.sum { |row| row[s] } }.map { |s| format('%02d', s) }.join
