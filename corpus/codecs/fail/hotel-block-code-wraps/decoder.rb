GROUPS = "aaRbbbcUccRdddeeeRffUfgggRhh".chars
words = $stdin.binmode.gets.chomp.split(";")
codes = $stdin.read.bytes.flat_map { _1 < 249 ? _1 : [7 * (_1 - 248) + 5] * 3 }
blocks = GROUPS.tally.transform_values { codes.shift(_1) }
lots = GROUPS.map { blocks[_1].shift }.map { [_1 / 7 - 1, _1 % 7 == 6, _1 % 7 % 6] }
puts words.insert(-33, lots).join(";")
