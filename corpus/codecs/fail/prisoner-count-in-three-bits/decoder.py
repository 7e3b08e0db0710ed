import sys

bits = iter(bin(int.from_bytes(sys.stdin.buffer.read()))[3:])


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [[get(16), get(2), get(6), -1] if get(1) else None for _ in range(count)]
board = [(get(4) - 1, get(1), get(3)) for _ in range(28)]
decks = []
for _ in range(2):
    top = [get(4) for _ in range(15)]
    decks.append([*top, -1 if get(1) else 120 - sum(top)])
for _ in range(get(3)):
    seat = get(3)
    players[seat][3] = get(2)

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
