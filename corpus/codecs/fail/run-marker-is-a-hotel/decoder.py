import io
import sys

RUN = ord("X")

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
codes = []
while byte := read(1):
    if byte[0] == RUN:
        length, code = read(2)
        codes += [code] * length
    else:
        codes += byte
board = [((code & 15) - 1, code >> 7, code >> 4 & 7) for code in codes]

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
