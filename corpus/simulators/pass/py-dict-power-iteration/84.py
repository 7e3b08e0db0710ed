from collections import defaultdict
from itertools import product

GO, JAIL, G2J = 0, 10, 30


def outcomes(square):
    """Equally likely places to finish after arriving on a square."""
    if square == G2J:
        return [JAIL]
    if square in (2, 17, 33):
        return [GO, JAIL] + [square] * 14
    if square in (7, 22, 36):
        railway = ((square + 5) // 10 * 10 + 5) % 40
        utility = 28 if 12 <= square < 28 else 12
        return [GO, JAIL, 11, 24, 39, 5, railway, railway, utility, square - 3] + [square] * 6
    return [square]


def step(dist, n):
    new = defaultdict(float)
    for (square, doubles), p in dist.items():
        for a, b in product(range(1, n + 1), repeat=2):
            run = doubles + 1 if a == b else 0
            if run == 3:
                new[JAIL, 0] += p / n**2
                continue
            ends = outcomes((square + a + b) % 40)
            for end in ends:
                new[end, run] += p / n**2 / len(ends)
    return new


def main(n):
    dist = {(GO, 0): 1.0}
    for _ in range(200):
        dist = step(dist, n)
    totals = defaultdict(float)
    for (square, _), p in dist.items():
        totals[square] += p
    best = sorted(totals, key=totals.get, reverse=True)
    print(f"{best[0]:02}{best[1]:02}{best[2]:02}")


main(4)
