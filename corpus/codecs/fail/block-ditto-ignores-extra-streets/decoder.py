import io
import sys

BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2, 10, 17, 25), (7, 20)]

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
decks = [[code - 1 for code in read(16)] for _ in range(2)]
board = [None] * 28
codes = b""
for block in BLOCKS:
    first = read(1)
    codes = (codes * 2)[: len(block)] if first == b"\xff" else first + read(len(block) - 1)
    for i, code in zip(block, codes, strict=True):
        board[i] = (code // 12 - 1, code // 6 % 2, code % 6)

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
