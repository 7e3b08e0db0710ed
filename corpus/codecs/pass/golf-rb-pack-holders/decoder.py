import sys

FLAG = ["false", "true"]
n = int.from_bytes(sys.stdin.buffer.read(), "little")


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


def deed(value):
    """0 is unowned; otherwise 1 + owner + 8 * state, where state 6 is mortgaged."""
    if not value:
        return -1, 0, 0
    state, owner = divmod(value - 1, 8)
    return owner, state // 6, state % 6


turn, count = take(8), take(8) or 8
holders, decks, players = [take(8), take(8)], [], []
for _ in range(2):
    held = take(2)
    ranks = [*[take(radix) for radix in range(2, 17)][::-1], 0]
    left = [-held, *range(1, 16)]
    decks.insert(0, [left.pop(rank) for rank in ranks])
holders = holders[: sum(-1 in deck for deck in decks)]
properties = [deed(take(57)) for _ in range(28)][::-1]
for i in reversed(range(count)):
    if take(2):
        players.insert(0, None)
    else:
        place, money = take(42), take(65536)
        where = {30: (10, 0), 40: (10, 1), 41: (10, 2)}.get(place, (place, -1))
        players.insert(0, (money, holders.count(i), *where))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
