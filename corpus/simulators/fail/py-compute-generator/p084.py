import collections
import itertools
import random

TRIALS = 1000000
FACES = 4


def walk():
    place = 0
    matched = 0
    while True:
        x = random.randint(1, FACES)
        y = random.randint(1, FACES)
        if x != y:
            matched = 0
        elif matched < 3:
            matched += 1
        else:
            matched = 0
            place = 10
            yield place
            continue
        place = (place + x + y) % 40
        if place in (7, 22, 36):
            rail = (place + 5) // 10 % 4 * 10 + 5
            util = 28 if place == 22 else 12
            place = random.choice([0, 10, 11, 24, 39, 5, rail, rail, util, place - 3] + [place] * 6)
        if place in (2, 17, 33):
            place = random.choice([0, 10] + [place] * 14)
        if place == 30:
            place = 10
        yield place


def compute():
    counts = collections.Counter(itertools.islice(walk(), TRIALS))
    return "".join(f"{place:02d}" for place, _ in counts.most_common(3))
