# Move-to-front lists: one for owners, in unary, and one shared by both decks, in Elias gamma.
fields = gets.chomp.gsub("true", "1").split(";").map(&:to_i)
seats, turn = fields.shift(2)
players = Array.new(seats) { fields.shift == 1 ? nil : fields.shift(4) }
properties = Array.new(28) { fields.shift(3) }
decks = fields.each_slice(16).to_a

def promote(list, value)
  list.index(value).tap { |index| list.unshift(list.delete_at(index)) }
end

printf "%03b%03b", seats - 1, turn
players.each do |money, cards, position, jail|
  print money ? format("0%016b%02b%06b%02b", money, cards, position, jail + 1) : "1"
end
owners = [*-1..7]
properties.each do |owner, mortgaged, level|
  print "0" * promote(owners, owner), "1"
  printf "%03b", mortgaged * 6 + level if owner >= 0
end
recent = [*0..15]
decks.each do |deck|
  print deck.delete(-1) ? 1 : 0
  deck.each do |card|
    code = promote(recent, card) + 1
    printf "%0*b", 2 * code.bit_length - 1, code
  end
end
puts
