"""Stationary distribution as the leading eigenvector of the transition matrix."""

import numpy as np


def destination(square):
    v = np.zeros(40)
    if square == 30:
        v[10] = 1
    elif square in (2, 17, 33):
        v[[0, 10, square]] = np.array([1, 1, 14]) / 16
    elif square in (7, 22, 36):
        k = (7, 22, 36).index(square)
        v[[0, 10, 11, 24, 39, 5]] = 1
        v[(15, 25, 5)[k]] += 2
        v[(12, 28, 12)[k]] += 1
        v[square] += 6
        v = (v + destination(square - 3)) / 16
    else:
        v[square] = 1
    return v


def stationary(sides=4):
    die = np.full(sides, 1 / sides)
    totals = np.convolve(die, die)
    matrix = np.zeros((40, 40))
    for start in range(40):
        for total, weight in enumerate(totals, start=2):
            matrix[:, start] += weight * destination((start + total) % 40)
    values, vectors = np.linalg.eig(matrix)
    leading = vectors[:, values.real.argmax()].real
    return leading / leading.sum()


if __name__ == "__main__":
    print("".join(f"{s:02d}" for s in stationary().argsort()[::-1][:3]))
