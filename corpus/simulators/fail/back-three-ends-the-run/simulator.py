import random
import sys
from itertools import cycle

ROLLS = 1_000_000


def play(rolls, chance, chest):
    square = run = 0
    chance, chest = cycle(chance), cycle(chest)
    for a, b in rolls:
        run = run + 1 if a == b else 0
        square = reached = (square + a + b) % 40
        if run == 3 or square == 30:
            square, run = 10, 0
        if square in (7, 22, 36) and (card := next(chance)) < 10:
            rail, utility = {7: (15, 12), 22: (25, 28), 36: (5, 12)}[square]
            square = (0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3)[card]
            run *= card != 1
        if square in (2, 17, 33) and (card := next(chest)) < 2:
            square = (0, 10)[card]
            run *= card != 1 and reached != 36
        yield square


if sys.argv[1] == "trace":
    for line in sys.stdin:
        numbers = list(map(int, line.split()))
        rolls = zip(numbers[32::2], numbers[33::2], strict=True)
        print(*play(rolls, numbers[:16], numbers[16:32]))
else:
    random.seed(84)
    faces = range(1, int(sys.argv[1]) + 1)
    rolls = random.choices([(a, b) for a in faces for b in faces], k=ROLLS)
    visits = [0] * 40
    for square in play(rolls, random.sample(range(16), 16), random.sample(range(16), 16)):
        visits[square] += 1
    print(visits)
