import sys

bits = iter(sys.stdin.read().strip())


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [
    [get(16), get(1) and get(1) + 1, get(6), get(2) - 1] if get(1) else None for _ in range(count)
]
board = []
for _ in range(28):
    owner = get(4) - 1
    board.append((owner, 0, get(3)) if get(1) else (owner, get(1), 0))
decks = []
for _ in range(2):
    top = [get(4) for _ in range(15)]
    decks.append([*top, -1 if get(1) else 120 - sum(top)])

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
