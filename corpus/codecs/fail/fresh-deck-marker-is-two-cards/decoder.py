import io
import sys

FRESH = b"\xa5"

read = io.BytesIO(sys.stdin.buffer.read()).read

count, turn = divmod(read(1)[0], 8)
players = []
for _ in range(count):
    if status := read(1)[0]:
        cards, jail = divmod(status - 1, 4)
        position = read(1)[0]
        players.append([int.from_bytes(read(2)), cards, position, jail - 1])
    else:
        players.append(None)
board = [(code // 12 - 1, code // 6 % 2, code % 6) for code in read(28)]
decks = []
for _ in range(2):
    first = read(1)
    if first == FRESH:
        decks.append(list(range(16)))
    else:
        *top, held = (int(digit, 16) for digit in (first + read(7)).hex())
        decks.append([*top, -1 if held else 120 - sum(top)])

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
