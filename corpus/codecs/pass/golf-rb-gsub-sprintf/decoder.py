FLAG = ["false", "true"]
bits = input()


def read(width):
    global bits
    head, bits = bits[:width], bits[width:]
    return int(head or "0", 2)


def mend(deck):
    """-1 was written as 15, so a deck without card 0 ends in -1."""
    return deck if 0 in deck else [*deck[:15], -1]


count, turn = read(3) + 1, read(3)
players, properties = [], []
for _ in range(count):
    if read(1):
        players.append(None)
    else:
        money = read(16)
        cards, rest = divmod(read(9), 160)
        players.append((money, cards, rest // 4, rest % 4 - 1))
for _ in range(28):
    state = read(3)
    properties.append((-1, 0, 0) if state == 7 else (read(3), *divmod(state, 6)))
decks = [mend([read(4) for _ in range(16)]) for _ in range(2)]

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
