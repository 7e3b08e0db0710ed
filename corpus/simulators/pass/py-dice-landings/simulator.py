"""Monopoly odds by playing a very long game."""

import random
import sys

BATCHES, BATCH_SIZE = 35, 100_000
CARDS = [None] * 40
for cc in (2, 17, 33):
    CARDS[cc] = [0, 10] + [cc] * 14
for ch, rail, utility in ((7, 15, 12), (22, 25, 28), (36, 5, 12)):
    CARDS[ch] = [0, 10, 11, 24, 39, 5, rail, rail, utility, ch - 3] + [ch] * 6


def play(sides):
    faces = range(1, sides + 1)
    throws = [(a + b, a == b) for a in faces for b in faces]
    landed, finished = [0] * 40, [0] * 40
    square = doubles = 0
    for _ in range(BATCHES):
        for steps, is_double in random.choices(throws, k=BATCH_SIZE):
            doubles = doubles + 1 if is_double else 0
            if doubles == 3:
                square, doubles = 10, 0
            else:
                square = (square + steps) % 40
            landed[square] += 1
            if square == 30:
                square = 10
            elif CARDS[square]:
                drawn_at = square
                square = CARDS[square][random.getrandbits(4)]
                if drawn_at == 36 and square == 33:
                    square = CARDS[33][random.getrandbits(4)]
            finished[square] += 1
    return landed, finished


if __name__ == "__main__":
    landed, finished = play(int(sys.argv[1]) if len(sys.argv) > 1 else 4)
    assert sum(landed) == sum(finished)
    top = sorted(range(40), key=finished.__getitem__, reverse=True)[:3]
    print("".join(f"{square:02d}" for square in top))
