import argparse
import itertools

import numpy as np

parser = argparse.ArgumentParser()
parser.add_argument("sides", type=int, nargs="?", default=4)
sides = parser.parse_args().sides


def following(square, candidates):
    return next((c for c in candidates if c > square), candidates[0])


redirect = np.identity(40)
redirect[30] = redirect[10]
for cc in 2, 17, 33:
    redirect[cc] = (14 * redirect[cc] + redirect[0] + redirect[10]) / 16
for ch in 7, 22, 36:
    rail = following(ch, [5, 15, 25, 35])
    utility = following(ch, [12, 18])
    targets = [0, 10, 11, 24, 39, 5, rail, rail, utility, ch - 3]
    redirect[ch] = (6 * redirect[ch] + redirect[targets].sum(0)) / 16

P = np.zeros((3, 40, 3, 40))
for k, s, a, b in itertools.product(range(3), range(40), range(sides), range(sides)):
    if a != b:
        P[k, s, 0] += redirect[(s + a + b + 2) % 40]
    elif k < 2:
        P[k, s, k + 1] += redirect[(s + a + b + 2) % 40]
    else:
        P[k, s, 0, 10] += 1

steady = np.linalg.matrix_power(P.reshape(120, 120) / sides**2, 512)[0].reshape(3, 40).sum(0)
print(steady)
print(steady.argsort()[::-1][:3])
