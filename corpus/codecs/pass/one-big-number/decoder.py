number = int(input(), 2)


def pop(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


def read_player():
    digit = pop(1 + 65536 * 42)
    if not digit:
        return None
    money, place = divmod(digit - 1, 42)
    return [money, 0, 10, place - 39] if place >= 39 else [money, 0, place + (place >= 30), -1]


def read_deck():
    holder = pop(seats + 1)
    if holder:
        players[holder - 1][1] += 1
    cards = list(range(holder > 0, 16))
    return [cards.pop(pop(size)) for size in range(len(cards), 0, -1)] + [-1] * (holder > 0)


def read_property(index):
    if index in (2, 7, 10, 17, 20, 25):
        digit = pop(1 + 2 * seats)
        return (*divmod(digit - 1, 2), 0) if digit else (-1, 0, 0)
    status = pop(7)
    return pop(seats + 1) - 1, status == 0, max(status - 1, 0)


seats = pop(8) + 1
turn = pop(seats)
players = [read_player() for _ in range(seats)][::-1]
decks = [read_deck(), read_deck()][::-1]
properties = [read_property(index) for index in reversed(range(28))][::-1]
out = [seats, turn]
for player in players:
    out += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    out += [owner, "true" if mortgaged else "false", level]
print(*out, *decks[0], *decks[1], sep=";")
