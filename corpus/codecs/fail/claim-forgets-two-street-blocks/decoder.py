import sys

BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2, 10, 17, 25), (7, 20)]

bits = iter(sys.stdin.read().strip())


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [[get(get(5)), get(2), get(6), get(2) - 1] if get(1) else None for _ in range(count)]
board = [(-1, 0, 0)] * 28
for block in BLOCKS:
    landlord = get(3) if get(1) else None
    for i in block:
        if landlord is not None:
            board[i] = (landlord, get(1), get(3))
        elif get(1):
            board[i] = (get(3), get(1), 0)
decks = [[get(5) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
