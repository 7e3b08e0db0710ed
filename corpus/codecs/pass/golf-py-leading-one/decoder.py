FLAG = ["false", "true"]
n = int("1" + input(), 2) - 1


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


turn, count = take(8), take(8) + 1
decks, players = [], []
for _ in range(2):
    held = take(2)
    ranks = [*[take(radix) for radix in range(2, 17)][::-1], 0]
    left = [-held, *range(1, 16)]
    decks.insert(0, [left.pop(rank) for rank in ranks])
properties = [deed(take(57)) for _ in range(28)][::-1]
for _ in range(count):
    if take(2):
        players.insert(0, None)
    else:
        place, cards, money = take(43), take(3), take(65536)
        players.insert(0, (money, cards, *((place, -1) if place < 40 else (10, place - 40))))

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
