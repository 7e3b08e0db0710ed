# A string of bit fields, decks first, turned into a number and then into bytes.
words = gets.gsub("true", "1").gsub("false", "0").chomp.split(";").map(&:to_i)
bits = +""
words.pop(32).each_slice(16) do |deck|
  left = [*0..15].reverse
  deck.each { |card| bits << "%04b" % left.index([card, 0].max).tap { left.delete_at(_1) } }
  bits << "%08b" % (deck.last < 0 ? 1 : 0)
end
words.each { bits << "%024b" % (_1 + 1) }
$stdout.write(bits.to_i(2).digits(256).reverse.pack("C*"))
