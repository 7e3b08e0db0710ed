import io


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


count, turn = take(3) + 1, take(3)
players = []
while len(players) < count:
    if not take(1):
        players.append((take(16), take(2), take(6), take(2) - 1))
    else:
        players.append(None if take(1) else players[take(3)])
deeds = [(take(4) - 1, take(1), take(3)) for _ in range(28)]
show(turn, players, deeds, [take(5) - 1 for _ in range(32)])
