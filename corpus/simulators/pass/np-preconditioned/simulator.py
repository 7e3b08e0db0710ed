"""Solve the 120-state chain by refining the easy answer that ignores doubles."""

import sys

import numpy as np

sides = int(sys.argv[1]) if len(sys.argv) > 1 else 4
eye = np.eye(40)

chest = eye.copy()
for sq in (2, 17, 33):
    chest[sq] = (eye[0] + eye[10] + 14 * eye[sq]) / 16
chest[30] = eye[10]

chance = eye.copy()
for sq, rail, util in ((7, 15, 12), (22, 25, 28), (36, 5, 12)):
    chance[sq] = eye[[0, 10, 11, 24, 39, 5, rail, rail, util, sq - 3] + [sq] * 6].mean(axis=0)

plain, double = np.zeros((2, 40, 40))
for a, b in np.ndindex(sides, sides):
    move = np.roll(eye, a + b + 2, axis=1) @ chance @ chest / sides**2
    if a == b:
        double += move
    else:
        plain += move

# The coarse problem gives both the first guess and the preconditioner.
coarse_inverse = np.linalg.inv(eye - plain - double + 1 / 40)
rough = np.full(40, 1 / 40) @ coarse_inverse


def roll(x):
    calm = x.sum(axis=0) @ plain
    calm[10] += x[2].sum() / sides
    return np.array([calm, x[0] @ double, x[1] @ double])


streaks = float(sides) ** -np.arange(3)
streaks /= streaks.sum()
state = np.outer(streaks, rough)
for _ in range(200):
    state = roll(roll(roll(state)))
    residual = (roll(state) - state).sum(axis=0)
    if np.abs(residual).max() < 1e-14:
        break
    state += np.outer(streaks, residual @ coarse_inverse)

print("".join(f"{i:02d}" for i in np.argsort(-state.sum(axis=0))[:3]))
