import random
import sys
from collections import Counter

CHEST = ["GO"] + [None] * 15
CHANCE = ["GO", "JAIL", "C1", "E3", "H2", "R1", "R", "R", "U", "BACK"] + [None] * 6
SQUARES = {"GO": 0, "JAIL": 10, "C1": 11, "E3": 24, "H2": 39, "R1": 5}


def obey(card, here):
    if card == "R":
        return ((here + 5) // 10 * 10 + 5) % 40
    if card == "U":
        return 28 if 12 <= here < 28 else 12
    if card == "BACK":
        return here - 3
    return SQUARES.get(card, here)


def walk(sides, rolls):
    pairs = [(a, b) for a in range(1, sides + 1) for b in range(1, sides + 1)]
    here = streak = 0
    for _ in range(rolls):
        a, b = random.choice(pairs)
        streak = streak + 1 if a == b else 0
        here = (here + a + b) % 40
        if streak == 3:
            here, streak = 10, 0
        if here in {7, 22, 36}:
            here = obey(random.choice(CHANCE), here)
        if here in {2, 17, 33}:
            here = obey(random.choice(CHEST), here)
        elif here == 30:
            here = 10
        yield here


if __name__ == "__main__":
    tally = Counter(walk(int(sys.argv[1]) if len(sys.argv) > 1 else 4, 1_500_000))
    print("".join(f"{square:02d}" for square, _ in tally.most_common(3)))
