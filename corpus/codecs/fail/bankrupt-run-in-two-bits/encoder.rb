# Bits. Bankrupt players in a row share one record.
words = gets.gsub("true", "1").gsub("false", "0").chomp.split(";").map(&:to_i)
put = ->(value, width) { print "%0#{width}b" % (value % 2**width) }
seats, turn = words.shift(2)
put[seats * 8 + turn, 7]
players = Array.new(seats) { words.shift == 1 ? nil : words.shift(4) }
players.chunk_while { !_1 && !_2 }.each do |run|
  put[run[0] ? 0 : 1, 1]
  run[0] ? run[0].zip([16, 2, 6, 2]) { |field| put[*field] } : put[run.size - 1, 2]
end
words.each { put[_1 + 1, 5] }
