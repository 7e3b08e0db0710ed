import io
import sys

GONE = -9999

read = io.BytesIO(sys.stdin.buffer.read()).read


def get():
    value = shift = 0
    while (byte := read(1)[0]) >= 128:
        value |= (byte & 127) << shift
        shift += 7
    value |= byte << shift
    return ~(value >> 1) if value & 1 else value >> 1


count, turn = divmod(read(1)[0], 8)
players = []
money = 0
for _ in range(count):
    step = get()
    if step == GONE:
        players.append(None)
    else:
        money += step
        players.append([money, get(), get(), get()])
board = [(code // 12 - 1, code // 6 % 2, code % 6) for code in read(28)]
decks = [[code - 1 for code in read(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
