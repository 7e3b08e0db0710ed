"""Money, positions and cards as zigzag gamma differences from the one before."""

fields = iter(input().replace("false", "0").replace("true", "1").split(";"))


def take(count):
    return [int(next(fields)) for _ in range(count)]


seats, turn = take(2)
players = [None if take(1)[0] else take(4) for _ in range(seats)]
properties = [take(3) for _ in range(28)]
decks = [take(16), take(16)]
bits = []


def put(value, width):
    bits.append(format(value, f"0{width}b"))


def gamma(value):
    put(value, 2 * value.bit_length() - 1)


def delta(value, before):
    step = value - before
    gamma(2 * step + 1 if step >= 0 else -2 * step)
    return value


put(seats - 1, 3)
put(turn, 3)
money, position = 1500, 0
for player in players:
    put(not player, 1)
    if player:
        money = delta(player[0], money)
        put(player[1], 2)
        position = delta(player[2], position)
        put(1, player[3] + 2)
for owner, mortgaged, level in properties:
    put(owner + 1, 4)
    put(6 if mortgaged else level, 3)
for deck in decks:
    before = 0
    for card in deck:
        before = delta(card, before)
print("".join(bits))
