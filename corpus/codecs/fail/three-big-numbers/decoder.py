import sys


def show(turn, players, deeds, cards):
    parts = [len(players), turn]
    for player in players:
        parts += [True] if player is None else [False, *player]
    for owner, mortgaged, level in deeds:
        parts += [owner, bool(mortgaged), level]
    print("".join(f"{part};" for part in [*parts, *cards]).lower())


def digits(section, base):
    n, found = int.from_bytes(section, "big"), []
    while n > 1:
        n, digit = divmod(n, base)
        found.append(digit)
    return found[::-1]


def player(code):
    if code == 0:
        return None
    code -= 1
    return code // 480, code // 160 % 3, code // 4 % 40, code % 4 - 1


table, board, decks = sys.stdin.buffer.read().split(b"<|>")
turn, *seats = digits(table, 65536 * 480 + 1)
deeds = [(d // 7 - 1, d % 7 == 6, d % 7 % 6) for d in digits(board, 63)]
show(turn, [player(code) for code in seats], deeds, [d - 1 for d in digits(decks, 17)])
