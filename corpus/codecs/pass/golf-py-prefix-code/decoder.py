FLAG = ["false", "true"]
bits = input()


def read(width):
    global bits
    head, bits = bits[:width], bits[width:]
    return int(head or "0", 2)


count, turn = read(3) + 1, read(3)
players, properties, decks = [], [], []
for _ in range(count):
    if read(1):
        players.append(None)
    else:
        money, cards = divmod(read(18), 3)
        players.append((money, cards, *((10, read(2) - 1) if read(1) else (read(6), -1))))
for _ in range(28):
    value = read(5)
    if value == 0:
        properties.append((-1, 0, 0))
    elif value <= 16:
        properties.append(((value - 1) % 8, (value - 1) // 8, 0))
    else:
        level, owner = divmod(value * 4 + read(2) - 80, 8)
        properties.append((owner, 0, level))
for _ in range(2):
    left = list(range(16))
    deck = [left.pop(read((len(left) - 1).bit_length())) for _ in range(15)]
    decks.append(deck + ([-1] if read(1) else left))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
