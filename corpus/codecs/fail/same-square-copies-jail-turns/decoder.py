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
        wallet = divmod(get(3 << 16), 3)
        if not get(2):
            place = get(40), get(4) - 1
        players[seat] = [*wallet, *place]
pairs = [(get(count + 1) - 1, get(7)) for _ in range(28)]
board = [(owner, status == 6, status % 6) for owner, status in pairs]
decks = [[get(17) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
