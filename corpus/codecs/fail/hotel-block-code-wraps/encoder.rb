# A byte a property, group by group. A block of three hotels is one byte, from the top of the range.
GROUPS = "aaRbbbcUccRdddeeeRffUfgggRhh".chars
words = gets.chomp.split(";")
lots = words.slice!(-116, 84).each_slice(3).to_a
bytes = lots.group_by.with_index { |_, lot| GROUPS[lot] }.values.flat_map do |block|
  next 249 + block[0][0].to_i if block.map(&:last) == %w[5 5 5]
  block.map { |owner, mortgaged, level| 7 * (owner.to_i + 1) + (mortgaged == "true" ? 6 : level.to_i) }
end
$stdout.write(words.join(";"), "\n", bytes.pack("C*"))
