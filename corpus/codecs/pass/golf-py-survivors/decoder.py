FLAG = ["false", "true"]
n = int("1" + input(), 2)


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


count = take(8) + 1
players, properties, decks, solvent, spare = [], [], [], [], 2
for i in range(count):
    if take(2):
        players.append(None)
    else:
        money, cards, place = take(65536), take(spare + 1), take(43)
        spare -= cards
        solvent.append(i)
        players.append((money, cards, *((place, -1) if place < 40 else (10, place - 40))))
turn = solvent[take(len(solvent))]
for _ in range(28):
    value = take(7 * len(solvent) + 1)
    state, owner = divmod(value - 1, len(solvent))
    properties.append((solvent[owner], *divmod(state, 6)) if value else (-1, 0, 0))
for _ in range(2):
    deck, free = [-1] * 16, list(range(16))
    place = take(17)
    deck[free.pop(min(place, 15))] = -(place == 16)
    for card in range(1, 16):
        deck[free.pop(take(len(free)))] = card
    decks.append(deck)

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
