import io
import struct
import sys

ACTIVE = 11

read = io.BytesIO(sys.stdin.buffer.read()).read

board = [(code // 12 - 1, code // 6 % 2, code % 6) for code in read(28)]
decks = [[code - 1 for code in read(16)] for _ in range(2)]
players = []
while status := read(1):
    if status[0] == 255:
        players.append(None)
        continue
    code = status[0]
    if code >= ACTIVE:
        turn = len(players)
        code -= ACTIVE
    position, money = struct.unpack("<BH", read(3))
    players.append([money, code // 4, position, code % 4 - 1])
count = len(players)

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
