import sys

bits = iter(sys.stdin.read().strip())


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


def gamma():
    zeros = 0
    while not get(1):
        zeros += 1
    return (1 << zeros) + get(zeros)


count, turn = get(3) + 1, get(3)
players = [[get(16), get(2), get(6), get(2) - 1] if get(1) else None for _ in range(count)]
board = [(get(3), get(1), get(3)) if get(1) else (-1, 0, 0) for _ in range(28)]
decks = []
for _ in range(2):
    pool = list(range(16))
    top = [pool.pop(gamma() - 1) for _ in range(15)]
    decks.append([*top, -1 if get(1) else pool[0]])

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
