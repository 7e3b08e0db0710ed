import io
import struct
import sys

STREETS = [i for i in range(28) if i not in (2, 7, 10, 17, 20, 25)]

read = io.BytesIO(sys.stdin.buffer.read()).read

count, turn = divmod(read(1)[0], 8)
records = list(struct.iter_unpack(">HB", read(3 * count)))
board = [[code // 10 - 1, code // 5 % 2, code % 5] for code in read(28)]
decks = [[code - 1 for code in read(16)] for _ in range(2)]
trailer = read()
masks = []
for size in 3, 2, 1:
    used = size if len(trailer) >= size else 0
    masks.append(int.from_bytes(trailer[:used]))
    trailer = trailer[used:]
built, jailed, bankrupt = masks
for k, i in enumerate(STREETS):
    board[i][2] += built >> k & 1
players = []
for seat, (money, place) in enumerate(records):
    jail = (jailed >> 2 * seat & 3) - 1
    players.append(None if bankrupt >> seat & 1 else [money, *divmod(place, 64), jail])

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
