cards, codes, rest = $stdin.binmode.read.unpack("a32 a28 A*")
clear = rest[-4..].unpack1("N")
lots = codes.bytes.each_with_index.map { |code, lot| [code / 6 - 1, clear[27 - lot].zero?, code % 6] }
puts [rest[...-4], lots, cards.bytes.map(&:pred)].join(";")
