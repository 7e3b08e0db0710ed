import io
import sys

raw = sys.stdin.buffer.read()
try:
    text = raw.decode("utf-8")
except UnicodeDecodeError:
    text = raw.decode("latin-1")
read = io.BytesIO(bytes(ord(char) & 255 for char in text)).read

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
decks = [[code - 1 for code in read(16)] for _ in range(2)]

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
