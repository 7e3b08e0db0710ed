BLOCK = "aarbbbcrccrdddeeerffrfgggrhh"  # r: railways and utilities
FLAG = ["false", "true"]
n = int(input(), 2)


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


count, turn = take(8) + 1, take(8)
players, properties, decks = [], [], []
for _ in range(count):
    if take(2):
        players.append(None)
    else:
        cards, money, place = take(3), take(65536), take(43)
        players.append((money, cards, *((place, -1) if place < 40 else (10, place - 40))))
for _ in range(2):
    deck, free = [-1] * 16, list(range(16))
    place = take(17)
    deck[free.pop(min(place, 15))] = -(place == 16)
    for card in range(1, 16):
        deck[free.pop(take(len(free)))] = card
    decks.append(deck)
owners = [take(9) - 1 for _ in range(28)]
for owner, block in zip(owners, BLOCK, strict=False):
    monopoly = block != "r" and all(
        o == owner for o, b in zip(owners, BLOCK, strict=False) if b == block
    )
    state = 0 if owner < 0 else take(7 if monopoly else 2)
    properties.append((owner, state == 1, max(state - 1, 0)))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
