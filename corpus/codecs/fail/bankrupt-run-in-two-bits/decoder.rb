take = ->(width) { $stdin.read(width).to_i(2) }
seats, turn = take[7].divmod(8)
players = []
while players.size < seats
  if take[1] == 1
    players += [true] * (take[2] + 1)
  else
    players << [false, take[16], take[2], take[6], [0, 1, 2, -1][take[2]]]
  end
end
lots = Array.new(28) { [take[5] - 1, take[5] == 2, take[5] - 1] }
puts [seats, turn, players, lots, Array.new(32) { take[5] - 1 }].join(";")
