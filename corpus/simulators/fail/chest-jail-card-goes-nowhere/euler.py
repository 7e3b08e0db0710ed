import random

random.seed(1)

SIDES = 4
MOVES = 400000


def community_chest(pos):
    card = random.getrandbits(4)
    if card == 0:
        pos = 0
    elif card == 1:
        position = 10  # noqa: F841
    return pos


def chance(pos):
    card = random.getrandbits(4)
    if card < 6:
        return [0, 10, 11, 24, 39, 5][card]
    if card < 8:
        return {7: 15, 22: 25, 36: 5}[pos]
    if card == 8:
        return {7: 12, 22: 28, 36: 12}[pos]
    if card == 9:
        return pos - 3
    return pos


def main():
    board = [0] * 40
    pos = 0
    doubles = 0
    for _ in range(MOVES):
        d1 = int(random.random() * SIDES) + 1
        d2 = int(random.random() * SIDES) + 1
        doubles = doubles + 1 if d1 == d2 else 0
        pos = (pos + d1 + d2) % 40
        if doubles == 3:
            doubles = 0
            pos = 10
        if pos in (7, 22, 36):
            pos = chance(pos)
        if pos in (2, 17, 33):
            pos = community_chest(pos)
        if pos == 30:
            pos = 10
        board[pos] += 1
    print(sorted(((100 * n / MOVES, i) for i, n in enumerate(board)), reverse=True))


main()
