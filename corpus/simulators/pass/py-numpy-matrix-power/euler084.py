# State = 40 * (doubles rolled so far) + square
import numpy as np

N_FACES = 4

chance = np.eye(40)
for sq, rail, utility in [(7, 15, 12), (22, 25, 28), (36, 5, 12)]:
    chance[sq, sq] = 6 / 16
    for dest in [0, 10, 11, 24, 39, 5, rail, rail, utility, sq - 3]:
        chance[sq, dest] += 1 / 16

other = np.eye(40)
for sq in [2, 17, 33]:
    other[sq, sq] = 14 / 16
    other[sq, [0, 10]] = 1 / 16
other[30, 30] = 0
other[30, 10] = 1

landing = chance @ other

plain = np.zeros((40, 40))
double = np.zeros((40, 40))
for i in range(1, N_FACES + 1):
    for j in range(1, N_FACES + 1):
        step = np.roll(np.eye(40), i + j, axis=1) @ landing / N_FACES**2
        if i == j:
            double += step
        else:
            plain += step

P = np.zeros((120, 120))
P[:, :40] = np.vstack([plain] * 3)
P[:40, 40:80] = double
P[40:80, 80:] = double
P[80:, 10] += 1 / N_FACES

steady = np.linalg.matrix_power(P, 1024)[0].reshape(3, 40).sum(axis=0)
print("".join(f"{k:02d}" for k in np.argsort(-steady)[:3]))
