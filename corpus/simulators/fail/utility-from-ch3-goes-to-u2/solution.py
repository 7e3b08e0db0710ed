import time
from collections import defaultdict
from functools import cache

RAILWAYS = [5, 15, 25, 35]
UTILITIES = [12, 28]


@cache
def settle(square):
    result = defaultdict(float)
    if square in (7, 22, 36):
        railway = min(RAILWAYS, key=lambda r: (r - square) % 40)
        utility = min(UTILITIES, key=lambda u: abs(u - square))
        cards = [0, 10, 11, 24, 39, 5, railway, railway, utility, square - 3]
    elif square in (2, 17, 33):
        cards = [0, 10]
    else:
        return {10 if square == 30 else square: 1}
    result[square] = 1 - len(cards) / 16
    for card in cards:
        for end, p in settle(card).items():
            result[end] += p / 16
    return result


def solve(sides):
    throws = [(a + b, a == b) for a in range(1, sides + 1) for b in range(1, sides + 1)]
    now = {(0, 0): 1.0}
    for _ in range(120):
        after = defaultdict(float)
        for (square, streak), p in now.items():
            for total, double in throws:
                if double and streak == 2:
                    after[10, 0] += p / len(throws)
                    continue
                for end, q in settle((square + total) % 40).items():
                    after[end, streak + 1 if double else 0] += p * q / len(throws)
        now = after
    return {s: round(sum(now[s, k] for k in range(3)), 6) for s in range(40)}


start = time.time()
odds = solve(4)
print(odds)
print("Answer: {:02}{:02}{:02}".format(*sorted(odds, key=odds.get, reverse=True)))
print(f"Took {time.time() - start:.3f} seconds")
