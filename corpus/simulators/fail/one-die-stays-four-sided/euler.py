import sys

import numpy as np


def ends(square):
    if square in (7, 22, 36):
        rail, utility = {7: (15, 12), 22: (25, 28), 36: (5, 12)}[square]
        moves = [0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3]
    else:
        moves = [0, 10] if square in (2, 17, 33) else []
    stays = [(10 if square == 30 else square, 1 - len(moves) / 16)]
    return stays + [(end, p / 16) for to in moves for end, p in ends(to)]


def solve(sides):
    step = np.zeros((120, 120))
    for state, a, b in np.ndindex(120, sides, 4):
        run = state // 40 + 1 if a == b else 0
        for end, p in ends(10 if run == 3 else (state + a + b + 2) % 40):
            step[state, run % 3 * 40 + end] += p / (4 * sides)
    return np.linalg.matrix_power(step, 512)[0].reshape(3, 40).sum(axis=0)


odds = solve(int(sys.argv[1]))
print("".join(f"{square:02d}" for square in np.argsort(-odds)[:3]))
