import numpy as np

N_SIDES = 4
STEPS = 500


def resolve(v):
    """Apply Chance, Community Chest and Go To Jail along the last axis."""
    v = v.copy()
    for ch, r, u in [(7, 15, 12), (22, 25, 28), (36, 5, 12)]:
        card = v[..., ch] / 16
        for dest in [0, 10, 11, 24, 39, 5, r, r, u, ch - 3]:
            v[..., dest] += card
        v[..., ch] = 6 * card
    for cc in [2, 17, 33]:
        card = v[..., cc] / 16
        v[..., 0] += card
        v[..., 10] += card
        v[..., cc] = 14 * card
    v[..., 10] += v[..., 30]
    v[..., 30] = 0
    return v


def step(p):
    q = np.zeros_like(p)
    for d1 in range(1, N_SIDES + 1):
        for d2 in range(1, N_SIDES + 1):
            moved = np.roll(p, d1 + d2, axis=1)
            if d1 == d2:
                q[1:] += moved[:2]
                q[0, 10] += moved[2].sum()
            else:
                q[0] += moved.sum(axis=0)
    return resolve(q / N_SIDES**2)


p = np.zeros((3, 40))
p[0, 0] = 1
game_average = np.zeros(40)  # share of the rolls so far, as a finite game would see it
averages = {}
for t in range(1, STEPS + 1):
    p = step(p)
    game_average += (p.sum(axis=0) - game_average) / t
    if t in (30, 60, 120, 250):
        averages[t] = game_average.copy()

limit = p.sum(axis=0)
assert np.allclose(limit, game_average, atol=0.01)

answer = ""
for _ in range(3):
    best = int(limit.argmax())
    answer += f"{best:02d}"
    limit[best] = 0
print(answer)
