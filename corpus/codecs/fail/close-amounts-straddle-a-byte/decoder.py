import sys

bits = iter(bin(int.from_bytes(sys.stdin.buffer.read()))[3:])


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [None] * count
money = 0
for seat in range(count):
    if get(1):
        money = money & 0xFF00 | get(8) if get(1) else get(16)
        players[seat] = [money, get(2), get(6), get(2) - 1]
board = [(get(3), get(1), get(3)) if get(1) else (-1, 0, 0) for _ in range(28)]
decks = []
for _ in range(2):
    top = [get(4) for _ in range(15)]
    decks.append([*top, -1 if get(1) else 120 - sum(top)])

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
