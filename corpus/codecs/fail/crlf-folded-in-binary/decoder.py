import sys

data = sys.stdin.buffer.read()[:-1].replace(b"\r\n", b"\n")
number = int.from_bytes(data)


def get(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


count = get(8) + 1
turn = get(count)
decks = []
for _ in range(2):
    pool = list(range(-1, 16))
    decks.append([pool.pop(get(len(pool))) for _ in range(16)])
pairs = [(get(count + 1) - 1, get(7)) for _ in range(28)]
board = [(owner, status == 6, status % 6) for owner, status in pairs]
players = [[get(65536), get(3), get(40), get(4) - 1] if get(2) else None for _ in range(count)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
