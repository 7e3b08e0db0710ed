import io

BLOCKS = [
    (0, 1),
    (3, 4, 5),
    (6, 8, 9),
    (11, 12, 13),
    (14, 15, 16),
    (18, 19, 21),
    (22, 23, 24),
    (26, 27),
]


def show(turn, players, deeds, cards):
    parts = [len(players), turn]
    for player in players:
        parts += [True] if player is None else [False, *player]
    for owner, mortgaged, level in deeds:
        parts += [owner, bool(mortgaged), level]
    print("".join(f"{part};" for part in [*parts, *cards]).lower())


source = io.StringIO(input())


def take(n):
    return int(source.read(n), 2)


def gamma(width=0):
    while not take(1):
        width += 1
    return int("1" + source.read(width), 2)


count, turn = take(3) + 1, take(3)
players = [None if take(1) else (take(16), take(2), take(6), take(2) - 1) for _ in range(count)]
recent, deeds = list(range(-1, count)), []
for _ in range(28):
    recent.insert(0, recent.pop(gamma() - 1))
    deeds.append([recent[0], recent[0] >= 0 and take(1), 0])
for block in BLOCKS:
    owners = {deeds[i][0] for i in block}
    if len(owners) == 1 and -1 not in owners:
        for i in block:
            deeds[i][2] = take(3)
show(turn, players, deeds, [take(5) - 1 for _ in range(32)])
