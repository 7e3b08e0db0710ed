from itertools import accumulate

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


def step():
    code = gamma()
    return code // 2 if code % 2 else -code // 2


seats, turn = get(3) + 1, get(3)
players, properties = [], []
money, position = 1500, 0
for _ in range(seats):
    if get(1):
        players.append(None)
        continue
    money += step()
    cards = get(2)
    position += step()
    players.append([money, cards, position, unary() - 1])
for _ in range(28):
    owner, status = get(4) - 1, get(3)
    properties.append((owner, status == 6, status % 6))
decks = [list(accumulate(step() for _ in range(16))) for _ in range(2)]
out = [seats, turn]
for player in players:
    out += ["false", *player] if player else ["true"]
for owner, mortgaged, level in properties:
    out += [owner, "true" if mortgaged else "false", level]
print(*out, *decks[0], *decks[1], sep=";")
