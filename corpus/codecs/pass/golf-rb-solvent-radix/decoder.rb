$n = STDIN.read.to_i(2)

def take(radix)
  $n, digit = $n.divmod(radix)
  digit
end

def signed(radix)
  (take(radix) + 1) % radix - 1
end

def property(code)
  return [-1, false, 0] if code == 0
  owner, kind = (code - 1).divmod(7)
  [owner, kind == 6, kind % 6]
end

def square(code)
  code < 40 ? [code, -1] : [10, code - 40]
end

players = (take(8) - 1) % 8 + 1
people = Array.new(players) { take(2) == 1 || [false, take(65536), take(3), square(take(43))] }
solvent = (0...players).reject { |i| people[i] == true }
state = [players, solvent[take(solvent.size)], people]
28.times do
  owner, *rest = property(take(solvent.size * 7 + 1))
  state << [owner < 0 ? -1 : solvent[owner], rest]
end
2.times do
  cards = [-take(2), *1..15]
  state << cards.delete_at(take(cards.size)) until cards.empty?
end
puts state.flatten.map { |field| "#{field};" }.join
