import sys

bits = iter(sys.stdin.read().strip())


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


def gamma():
    zeros = 0
    while not get(1):
        zeros += 1
    return (1 << zeros) + get(zeros)


count, turn = get(3) + 1, get(3)
players = [[get(16), get(2), get(6), get(2) - 1] if get(1) else None for _ in range(count)]
flag = get(1)
flags = []
while len(flags) < 28:
    flags += [flag] * gamma()
    flag ^= 1
codes = [get(6) for _ in range(28)]
board = [(code // 6 - 1, flags[i], code % 6) for i, code in enumerate(codes)]
decks = [[get(5) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
