SQUARES = %i[go a1 cc1 a2 t1 r1 b1 ch1 b2 b3 jail c1 u1 c2 c3 r2 d1 cc2 d2 d3
             fp e1 ch2 e2 e3 r3 f1 f2 u2 f3 g2j g1 g2 cc3 g3 r4 ch3 h1 t2 h2]
ANYWHERE = %i[go jail c1 e3 h2 r1]
CARDS = {
  cc1: %i[go jail], cc2: %i[go jail], cc3: %i[go jail], g2j: [:jail] * 16,
  ch1: ANYWHERE + %i[r2 r2 u1 t1], ch2: ANYWHERE + %i[r3 r3 u2 d3], ch3: ANYWHERE + %i[r1 r1 u1 cc3]
}

die = 1..Integer(ARGV.fetch(0, 4))
throws = die.flat_map { |a| die.map { |b| [a + b, a == b] } }.tally
odds = Array.new(3) { [1.0 / 120] * 40 }

120.times do
  after = Array.new(3) { [0.0] * 40 }
  odds.each_with_index do |layer, run|
    throws.each do |(steps, double), ways|
      share = ways.fdiv(die.size**2)
      next after[0][10] += layer.sum * share if double && run == 2

      target = after[double ? run + 1 : 0]
      40.times { |i| target[(i + steps) % 40] += layer[i] * share }
    end
  end
  after.each do |layer|
    CARDS.each do |name, cards|
      sixteenth = layer[SQUARES.index(name)] / 16
      layer[SQUARES.index(name)] -= sixteenth * cards.size
      cards.each { |card| layer[SQUARES.index(card)] += sixteenth }
    end
  end
  odds = after
end

SQUARES.zip(odds.transpose.map(&:sum)).sort_by { |_, p| -p }.each do |name, p|
  puts "#{name.upcase}: #{'%.2f' % (p * 100)}%"
end
