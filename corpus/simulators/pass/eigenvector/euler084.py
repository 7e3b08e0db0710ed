import sys

import numpy as np


def arrivals(square):
    row = np.zeros(40)
    if square == 30:
        row[10] = 1
    elif square in {2, 17, 33}:
        row[[0, 10, square]] = 1 / 16, 1 / 16, 14 / 16
    elif square in {7, 22, 36}:
        railway = (square + 5) // 10 % 4 * 10 + 5
        utility = 28 if 12 < square < 28 else 12
        row[square] = 6 / 16
        for target in (0, 10, 11, 24, 39, 5, railway, railway, utility, square - 3):
            row += arrivals(target) / 16
    else:
        row[square] = 1
    return row


def main(sides):
    cards = np.array([arrivals(square) for square in range(40)])
    plain, double, jail = np.zeros((3, 40, 40))
    for a in range(1, sides + 1):
        for b in range(1, sides + 1):
            (double if a == b else plain)[:] += np.roll(cards, -a - b, axis=0) / sides**2
    jail[:, 10] = 1 / sides
    zero = np.zeros((40, 40))
    chain = np.block([[plain, double, zero], [plain, zero, double], [plain + jail, zero, zero]])
    values, vectors = np.linalg.eig(chain.T)
    odds = np.abs(vectors[:, values.real.argmax()]).reshape(3, 40).sum(axis=0)
    for square, p in enumerate(odds / odds.sum()):
        print(square, p)


main(int(sys.argv[1]) if sys.argv[1:] else 4)
