import sys

FLAG = ["false", "true"]
n = int.from_bytes(sys.stdin.buffer.read(), "big")


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


def mend(deck):
    """-1 was written as 15, so a deck without card 0 ends in -1."""
    return deck if 0 in deck else [*deck[:15], -1]


turn, count = take(8), take(8) or 8
players = [None if take(2) else (take(65536), take(3), take(40), take(4) - 1) for _ in range(count)]
properties = [(take(9) - 1, *divmod(take(7), 6)) for _ in range(28)]
decks = [mend([take(16) for _ in range(16)]) for _ in range(2)]

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
