BLOCK = "aarbbbcrccrdddeeerffrfgggrhh"  # r: railways and utilities
FLAG = ["false", "true"]
n = int(input(), 2)


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


count, turn = [(p, t) for p in range(1, 9) for t in range(p)][take(36)]
players, decks, properties = [], [], [None] * 28
for _ in range(count):
    value = take(8454145)
    money, rest = divmod(value - 1, 129)
    cards, place = divmod(rest, 43)
    players.insert(0, value and (money, cards, *((place, -1) if place < 40 else (10, place - 40))))
for block in "rhgfedcba":
    members = [i for i in range(28) if BLOCK[i] == block][::-1]
    plain = 17 ** len(members)
    value = take(plain + 8 * 7 ** len(members))
    if value < plain:
        for i in members:
            value, digit = divmod(value, 17)
            properties[i] = ((digit - 1) % 8, (digit - 1) // 8, 0) if digit else (-1, 0, 0)
    else:
        value, owner = divmod(value - plain, 8)
        for i in members:
            value, digit = divmod(value, 7)
            properties[i] = (owner, *divmod(digit, 6))
for _ in range(2):
    ranks = [take(radix) for radix in range(1, 16)][::-1]
    left = list(range(1, 16))
    deck = [left.pop(rank) for rank in ranks]
    place = take(17)
    deck.insert(place, -(place == 16))
    decks.insert(0, deck)

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
