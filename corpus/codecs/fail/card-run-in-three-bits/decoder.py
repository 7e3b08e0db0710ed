import sys

bits = iter(sys.stdin.read().strip())


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [[get(16), get(2), get(6), get(2) - 1] if get(1) else None for _ in range(count)]
board = [(get(4) - 1, get(1), get(3)) for _ in range(28)]
decks = []
for _ in range(2):
    held, shuffled = get(1), get(1)
    deck = []
    while len(deck) < 16:
        first = get(4)
        length = get(3) + 1 if shuffled else 16
        deck += [(first + i) % 16 for i in range(length)]
    decks.append([*deck[:15], -1] if held else deck)

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
