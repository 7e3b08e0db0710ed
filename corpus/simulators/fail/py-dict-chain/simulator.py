import heapq
import sys
from collections import defaultdict

CHEST = {2, 17, 33}
CHANCE = {7: (15, 12), 22: (25, 28), 36: (5, 12)}


def destinations(square):
    if square == 30:
        return {10: 1.0}
    moves = []
    if square in CHEST:
        moves = [0, 10]
    elif square in CHANCE:
        railway, utility = CHANCE[square]
        moves = [0, 10, 11, 24, 39, 5, railway, railway, utility]
    spread = defaultdict(float, {square: (16 - len(moves)) / 16})
    for move in moves:
        spread[move] += 1 / 16
    return spread


def solve(sides):
    table = [destinations(square) for square in range(40)]
    dice = [(a, b) for a in range(1, sides + 1) for b in range(1, sides + 1)]
    current = {(0, 0): 1.0}
    for _ in range(300):
        upcoming = defaultdict(float)
        for (square, doubles), p in current.items():
            for a, b in dice:
                streak = doubles + 1 if a == b else 0
                if streak == 3:
                    upcoming[10, 0] += p / len(dice)
                    continue
                for end, q in table[(square + a + b) % 40].items():
                    upcoming[end, streak] += p * q / len(dice)
        current = upcoming
    odds = [0.0] * 40
    for (square, _), p in current.items():
        odds[square] += p
    return odds


if __name__ == "__main__":
    odds = solve(int(sys.argv[1]) if len(sys.argv) > 1 else 4)
    print("".join(f"{s:02d}" for s in heapq.nlargest(3, range(40), key=odds.__getitem__)))
