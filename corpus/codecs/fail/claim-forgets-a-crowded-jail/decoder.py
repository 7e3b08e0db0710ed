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
players = [[get(16), get(2), get(6), -1] if get(1) else None for _ in range(count)]
for _ in range(gamma() - 1):
    seat = get(3)
    players[seat][3] = get(2)
board = [(get(3), get(1), get(3)) if get(1) else (-1, 0, 0) for _ in range(28)]
decks = [[get(5) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
