from itertools import cycle
from random import Random


def run(faces, steps):
    rnd = Random(42)
    cc = cycle(rnd.sample(range(16), 16))
    ch = cycle(rnd.sample(range(16), 16))
    jumps = {
        s: [0, 10, 11, 24, 39, 5, r, r, u, s - 3]
        for s, r, u in ((7, 15, 12), (22, 25, 28), (36, 5, 12))
    }
    hist = [0] * 40
    s = d = 0
    for _ in range(steps):
        a, b = rnd.randint(1, faces), rnd.randint(1, faces)
        s = (s + a + b) % 40
        if a == b:
            d += 1
        if d == 3 or s == 30:
            s, d = 10, 0
        if s in jumps and (k := next(ch)) < 10:
            s = jumps[s][k]
        if s in (2, 17, 33) and (k := next(cc)) < 2:
            s = (0, 10)[k]
        hist[s] += 1
    return sorted(range(40), key=hist.__getitem__, reverse=True)


print("{:02}{:02}{:02}".format(*run(4, 10**6)))
