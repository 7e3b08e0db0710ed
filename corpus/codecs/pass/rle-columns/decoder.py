"""Expand the three columns of runs, and interleave them again."""

import sys

data = iter(sys.stdin.buffer.read())


def column():
    values = []
    while len(values) < 28:
        value, extra = divmod(next(data), 16)
        values += [value] * (extra + 1)
    return values


header = next(data)
fields = [(header >> 3 & 7) + 1, header & 7]
for _ in range(fields[0]):
    held, square = divmod(next(data), 64)
    if held == 3:
        fields.append("true")
    else:
        fields += ["false", next(data) << 8 | next(data), held]
        fields += [square, -1] if square < 40 else [10, square - 40]
for owner, mortgaged, level in zip(column(), column(), column(), strict=True):
    fields += [owner - 1, "true" if mortgaged else "false", level]
cards = [card for byte in data for card in divmod(byte, 16)]
cards[15] -= header >> 7
cards[31] -= header >> 6 & 1
print(*fields, *cards, sep=";", end=";\n")
