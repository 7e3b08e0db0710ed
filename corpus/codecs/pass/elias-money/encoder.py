"""Elias gamma money, unary levels, and no position for a player in jail."""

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


put(seats - 1, 3)
put(turn, 3)
for player in players:
    put(not player, 1)
    if player:
        money, _, position, jail = player
        gamma(money + 1)
        put(jail >= 0, 1)
        if jail >= 0:
            put(jail, 2)
        else:
            put(position, 6)
for owner, mortgaged, level in properties:
    put(owner >= 0, 1)
    if owner >= 0:
        put(owner, 3)
        put(mortgaged, 1)
        if not mortgaged:
            put(1, level + 1)
holders = [seat for seat, player in enumerate(players) if player for _ in range(player[1])]
for deck in decks:
    put(deck[-1] < 0, 1)
    if deck[-1] < 0:
        put(holders.pop(), 3)
        deck.pop()
    for card in deck:
        put(card, 4)
print("".join(bits))
