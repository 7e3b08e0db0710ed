FLAG = ["false", "true"]
n = int("1" + input(), 2) - 1


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


count = take(8) + 1
turn = take(count)
players = [
    None if take(2) else (take(65536), take(3), take(40), (take(4) + 1) % 4 - 1)
    for _ in range(count)
]
properties, decks = [], []
for _ in range(28):
    value = take(7 * count + 1)
    state, owner = divmod(value - 1, count)
    properties.append((owner, *divmod(state, 6)) if value else (-1, 0, 0))
for _ in range(2):
    left = list(range(16))
    deck = [left.pop(take(len(left))) for _ in range(15)]
    decks.append(deck + ([-1] if take(2) else left))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
