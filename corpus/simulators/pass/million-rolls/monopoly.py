from collections import Counter
from random import Random

CHANCE = {7: (15, 12), 22: (25, 28), 36: (5, 12)}
CHEST = {2, 17, 33}


def walk(sides, steps, random):
    square = streak = 0
    for _ in range(steps):
        a, b = divmod(int(random() * sides * sides), sides)
        streak = streak + 1 if a == b else 0
        square = (square + a + b + 2) % 40
        if streak == 3 or square == 30:
            square, streak = 10, 0
        elif square in CHEST or square in CHANCE:
            moves = [0, 10]
            if square in CHANCE:
                rail, utility = CHANCE[square]
                moves += [11, 24, 39, 5, rail, rail, utility, square - 3]
            card = int(random() * 16)
            if card < len(moves):
                square = moves[card]
            if card == 1:
                streak = 0
        yield square


def popular(sides):
    return Counter(walk(sides, 10**6, Random(0).random))


if __name__ == "__main__":
    print(popular(4))
