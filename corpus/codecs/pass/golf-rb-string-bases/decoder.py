FLAG = ["false", "true"]
n = int(input(), 2)


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


def mend(deck):
    """-1 was written as 15, so a deck without card 0 ends in -1."""
    return deck if 0 in deck else [*deck[:15], -1]


count, turn = take(8) or 8, take(8)
decks = [mend([take(16) for _ in range(16)][::-1]) for _ in range(2)][::-1]
states = [take(7) for _ in range(28)][::-1]
owners = [take(9) - 1 for _ in range(28)][::-1]
properties = [(owner, *divmod(state, 6)) for owner, state in zip(owners, states, strict=False)]
players = []
for _ in range(count):
    value = take(31457281)
    money, rest = divmod(value - 1, 480)
    players.insert(0, value and (money, rest // 160, rest % 160 // 4, rest % 4 - 1))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
