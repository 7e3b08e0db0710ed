"""Monopoly odds, solved one whole turn at a time.

A turn is up to three rolls. First find where turns begin in the long run, then
count how often each square is stopped on during such a turn.
"""

import sys
from collections import defaultdict
from itertools import product

GO, JAIL, G2J = 0, 10, 30
RAILWAY = {7: 15, 22: 25, 36: 5}
UTILITY = {7: 12, 22: 28, 36: 12}


def settle(square):
    if square == G2J:
        return [(JAIL, 1.0)]
    if square in (2, 17, 33):
        return [(GO, 1 / 16), (JAIL, 1 / 16), (square, 14 / 16)]
    if square in RAILWAY:
        rail = RAILWAY[square]
        cards = [GO, JAIL, 11, 24, 39, 5, rail, rail, UTILITY[square], square - 3]
        moved = [(end, p / 16) for card in cards for end, p in settle(card)]
        return [*moved, (square, 6 / 16)]
    return [(square, 1.0)]


def play_turn(start, sides):
    """Return (where the turn ends, expected stops on each square)."""
    ends, stops = defaultdict(float), defaultdict(float)
    rolling = {start: 1.0}
    for roll in (1, 2, 3):
        again = defaultdict(float)
        for square, weight in rolling.items():
            for a, b in product(range(1, sides + 1), repeat=2):
                speeding = a == b and roll == 3
                for end, p in settle(G2J if speeding else (square + a + b) % 40):
                    mass = weight * p / sides**2
                    stops[end] += mass
                    (again if a == b and not speeding else ends)[end] += mass
        rolling = again
    return ends, stops


def main():
    sides = int(sys.argv[1]) if len(sys.argv) > 1 else 4
    turns = [play_turn(square, sides) for square in range(40)]
    opening = [1 / 40] * 40
    for _ in range(400):
        following = [0.0] * 40
        for weight, (ends, _stops) in zip(opening, turns, strict=True):
            for end, p in ends.items():
                following[end] += weight * p
        opening = following

    def popularity(square):
        return sum(opening[s] * turns[s][1].get(square, 0.0) for s in range(40))

    print("".join(f"{s:02d}" for s in sorted(range(40), key=popularity, reverse=True)[:3]))


if __name__ == "__main__":
    main()
