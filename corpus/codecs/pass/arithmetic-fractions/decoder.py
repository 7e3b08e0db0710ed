"""The output is a binary fraction. Zoom in on it, one choice at a time."""

from bisect import bisect_right
from fractions import Fraction
from itertools import accumulate
from math import floor

BANKRUPT = [5, 1]
PURSE = [40, 12, 6, 3, 2, 2] + [1] * 26  # money, in steps of 2048
CARDS = [20, 4, 1]
SQUARE = [5] * 30 + [0] + [5] * 9 + [6, 4, 3]  # then the three turns in jail
DEED = [12, 16, 5, 2, 2, 3, 1, 2]  # unowned, bare, mortgaged, levels 1 to 5


def readers(point):
    def weighted(weights):
        nonlocal point
        starts = [0, *accumulate(weights)]
        point *= starts[-1]
        symbol = bisect_right(starts, floor(point)) - 1
        point = (point - starts[symbol]) / weights[symbol]
        return symbol

    def uniform(count):
        nonlocal point
        symbol, point = divmod(point * count, 1)
        return symbol

    return weighted, uniform


def decode(bits):
    weighted, uniform = readers(Fraction(int(bits, 2), 2 ** len(bits)))
    players = uniform(8) + 1
    yield from (players, uniform(players))
    for _ in range(players):
        if weighted(BANKRUPT):
            yield "true"
            continue
        yield from ("false", 2048 * weighted(PURSE) + uniform(2048), weighted(CARDS))
        square = weighted(SQUARE)
        yield from (square, -1) if square < 40 else (10, square - 40)
    for _ in range(28):
        deed = weighted(DEED)
        yield uniform(players) if deed else -1
        yield from ("true" if deed == 2 else "false", max(deed - 2, 0))
    for _ in range(2):
        held, left = uniform(2), list(range(16))
        yield from [left.pop(uniform(16 - i)) for i in range(15)]
        yield -1 if held else left[0]


print("".join(f"{field};" for field in decode(input())))
