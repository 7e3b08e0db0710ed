FLAG = ["false", "true"]
n = int(input(), 2)


def take(radix):
    """Remove the lowest digit of the number."""
    global n
    n, digit = divmod(n, radix)
    return digit


def signed(radix):
    return (take(radix) + 1) % radix - 1


count, turn = take(8) or 8, take(8)
players = [None if take(2) else (take(65536), take(3), take(40), signed(4)) for _ in range(count)]
properties = [(signed(9), take(2), take(6)) for _ in range(28)]
decks = [[signed(17) for _ in range(16)] for _ in range(2)]

fields = [count, turn]
for player in players:
    fields += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    fields += [owner, FLAG[mortgaged], level]
print(*fields, *decks[0], *decks[1], sep=";", end=";\n")
