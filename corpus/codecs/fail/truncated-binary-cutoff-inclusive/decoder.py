import sys

WALLETS = 3 * 2**16 + 1
WIDTH = WALLETS.bit_length()
SPARE = 2**WIDTH - WALLETS

bits = iter(bin(int.from_bytes(sys.stdin.buffer.read()))[3:])


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = []
for _ in range(count):
    wallet = get(WIDTH - 1)
    if wallet >= SPARE:
        wallet = wallet * 2 + get(1) - SPARE
    players.append([*divmod(wallet, 3), get(6), get(2) - 1] if wallet < WALLETS - 1 else None)
board = [(get(4) - 1, get(1), get(3)) for _ in range(28)]
decks = [[get(5) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
