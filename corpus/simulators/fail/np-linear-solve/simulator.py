import sys

import numpy as np

n = int(sys.argv[1]) if len(sys.argv) > 1 else 4

cards = np.eye(40)
cards[30] = cards[10]
for s in (2, 17, 33):
    cards[s] = (14 * cards[s] + cards[0] + cards[10]) / 16
for s, rail, util in ((7, 15, 12), (22, 25, 28), (36, 5, 12)):
    moves = [0, 10, 11, 24, 39, 5, rail, util, s - 3]
    cards[s] = (cards[moves].sum(axis=0) + (16 - len(moves)) * cards[s]) / 16

T = np.zeros((3, 40, 3, 40))
for d, s, i, j in np.ndindex(3, 40, n, n):
    if i == j and d == 2:
        T[d, s, 0, 10] += 1
    else:
        T[d, s, d + 1 if i == j else 0] += cards[(s + i + j + 2) % 40]

A = T.reshape(120, 120).T / n**2 - np.eye(120)
A[0] = 1
pi = np.linalg.solve(A, np.eye(120)[0]).reshape(3, 40)
by_streak = pi / pi.sum(axis=1, keepdims=True)
odds = pi.sum(axis=0)
print("".join(f"{s:02d}" for s in odds.argsort()[::-1][:3]))
