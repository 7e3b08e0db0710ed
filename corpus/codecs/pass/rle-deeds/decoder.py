"""Expand the runs of equal deeds."""

from itertools import islice

bits = iter(input())


def read(width):
    return int("".join(islice(bits, width)) or "0", 2)


players = read(3) + 1
out = [players, read(3)]
for _ in range(players):
    if read(1):
        out.append("true")
    else:
        wallet, square = divmod(read(18), 3), read(6)
        out += ["false", *wallet, *((square, -1) if square < 40 else (10, square - 40))]
deeds = []
while len(deeds) < 84:
    owner, status = divmod(read(6), 7)
    zeros = 0
    while not read(1):
        zeros += 1
    run = 1 << zeros | read(zeros)
    deeds += [owner - 1, "true" if status == 6 else "false", status % 6] * run
cards = [read(4) for _ in range(32)]
cards[15] -= read(1)
cards[31] -= read(1)
print(*out, *deeds, *cards, sep=";", end=";\n")
