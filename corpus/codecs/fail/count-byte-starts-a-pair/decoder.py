import sys

stream = iter(sys.stdin.buffer.read())
data = bytearray()
last = None
for byte in stream:
    data.append(byte)
    if byte == last:
        last = next(stream)
        data.extend([byte] * last)
    else:
        last = byte
bits = iter(bin(int.from_bytes(data))[3:])


def get(width):
    return sum(int(next(bits)) << i for i in reversed(range(width)))


count, turn = get(3) + 1, get(3)
players = [[get(16), get(2), get(6), get(2) - 1] if get(1) else None for _ in range(count)]
board = [(get(3), get(1), get(3)) if get(1) else (-1, 0, 0) for _ in range(28)]
decks = [[get(5) - 1 for _ in range(16)] for _ in range(2)]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
