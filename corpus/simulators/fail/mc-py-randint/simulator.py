import random

SIDES = 4
ROLLS = 700_000


def chance(position):
    card = random.randint(1, 16)
    if card <= 6:
        return (0, 10, 11, 24, 39, 5)[card - 1]
    if card <= 8:
        return {7: 15, 22: 25, 36: 5}[position]
    if card == 9:
        return 28 if position == 22 else 12
    if card == 10:
        return position - 3
    return position


def community_chest(position):
    return {1: 0, 2: 10}.get(random.randint(1, 16), position)


def main():
    visits = [0] * 40
    position = 0
    for _ in range(ROLLS):
        doubles = 0
        first = random.randint(1, SIDES)
        second = random.randint(1, SIDES)
        if first == second:
            doubles += 1
        position = 10 if doubles == 3 else (position + first + second) % 40
        if position in (7, 22, 36):
            position = chance(position)
        if position in (2, 17, 33):
            position = community_chest(position)
        if position == 30:
            position = 10
        visits[position] += 1
    ranking = sorted(range(40), key=lambda square: -visits[square])
    print("".join(f"{square:02d}" for square in ranking[:3]))


main()
