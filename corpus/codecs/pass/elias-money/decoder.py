bits = iter(input())


def get(width):
    return int("0" + "".join(next(bits) for _ in range(width)), 2)


def unary():
    zeros = 0
    while not get(1):
        zeros += 1
    return zeros


def gamma():
    zeros = unary()
    return 1 << zeros | get(zeros)


def read_player():
    money = gamma() - 1
    return [money, 0, 10, get(2)] if get(1) else [money, 0, get(6), -1]


def read_property():
    if not get(1):
        return -1, 0, 0
    owner = get(3)
    return (owner, 1, 0) if get(1) else (owner, 0, unary())


def read_deck():
    if not get(1):
        return [get(4) for _ in range(16)]
    players[get(3)][1] += 1
    return [get(4) for _ in range(15)] + [-1]


seats, turn = get(3) + 1, get(3)
players = [None if get(1) else read_player() for _ in range(seats)]
properties = [read_property() for _ in range(28)]
decks = [read_deck(), read_deck()]
out = [seats, turn]
for player in players:
    out += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    out += [owner, "true" if mortgaged else "false", level]
print(*out, *decks[0], *decks[1], sep=";")
