import base64
import sys

number = int.from_bytes(base64.decodebytes(sys.stdin.buffer.readline()), "little")


def get(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


count = get(8) + 1
turn = get(count)
players = [None] * count
for seat in range(count):
    if (cards := get(4)) < 3:
        money, place = divmod(get(43 << 16), 43)
        players[seat] = [money, cards, *((place, -1) if place < 40 else (10, place - 40))]
board = []
for _ in range(28):
    owner, status = get(count + 1) - 1, get(3)
    board.append((owner, status == 1, get(5) + 1 if status == 2 else 0))
decks = []
for pool in list(range(16)), list(range(16)):
    decks.append([pool.pop(get(len(pool))) for _ in range(15)] + [-1 if get(2) else pool[0]])

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
