import sys

chars = iter(sys.stdin.read())


def get(size=1):
    return sum((ord(next(chars)) - 40) * 80**k for k in range(size))


count, turn = divmod(get(), 8)
players = [None] * count
before = 0
for seat in range(count):
    if square := get():
        total, status = get(3), get()
        players[seat] = [total - before, status // 4, square - 1, status % 4 - 1]
        before = total
pairs = [divmod(get(), 7) for _ in range(28)]
board = [(owner - 1, status == 6, status % 6) for owner, status in pairs]
decks = [[get() - 1 for _ in range(16)] for _ in range(2)]

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
