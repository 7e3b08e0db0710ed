"""The bit after the players says which form the board has."""

import io

stream = io.StringIO(input())


def read(width):
    return int(stream.read(width), 2)


players = read(3) + 1
fields = [players, read(3)]
for _ in range(players):
    if read(1):
        fields.append("true")
    else:
        fields += ["false", read(16), read(2)]
        square = read(6)
        fields += [square, -1] if square < 40 else [10, square - 40]

if read(1):
    board = [(-1, 0)] * 28
    for _ in range(read(5)):
        index = read(5)
        board[index] = (read(3), read(3) if read(1) else 0)
else:
    board = [(read(4) - 1, read(3)) for _ in range(28)]
for owner, status in board:
    fields += [owner, "true" if status == 6 else "false", status % 6]

for _ in range(2):
    held = read(1)
    deck = [read(4) for _ in range(15)]
    fields += [*deck, -1 if held else 120 - sum(deck)]
print(*fields, "", sep=";")
