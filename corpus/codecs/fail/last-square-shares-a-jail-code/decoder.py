import sys

number = int.from_bytes(sys.stdin.buffer.read())


def get(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


count = get(8) + 1
turn = get(count)
players = [None] * count
for seat in range(count):
    if get(2):
        place = get(41)
        where = (place + (place >= 30), -1) if place < 38 else (10, place - 38)
        players[seat] = [*divmod(get(3 << 16), 3), *where]
pairs = [(get(count + 1) - 1, get(7)) for _ in range(28)]
board = [(owner, status == 6, status % 6) for owner, status in pairs]
decks = []
for _ in range(2):
    pool = list(range(-1, 16))
    decks.append([pool.pop(get(len(pool))) for _ in range(16)])

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
