"""Average the square frequencies of several games, each with its own shuffle."""

import itertools
import random

GAMES = 20
ROLLS_PER_GAME = 50_000
CHANCE_TARGETS = {1: 0, 2: 10, 3: 11, 4: 24, 5: 39, 6: 5}


def new_deck():
    return itertools.cycle(random.sample(range(1, 17), 16))


def take_chance(card: int, at: int) -> int:
    if card in CHANCE_TARGETS:
        return CHANCE_TARGETS[card]
    if card in (7, 8):
        return (at + (5 - at) % 10) % 40
    if card == 9:
        return min((12, 28), key=lambda u: (u - at) % 40)
    return at - 3 if card == 10 else at


def play(die_size: int = 4) -> list[float]:
    chance, chest = new_deck(), new_deck()
    hits = [0] * 40
    at = in_a_row = 0
    for _ in range(ROLLS_PER_GAME):
        red = int(random.random() * die_size) + 1
        blue = int(random.random() * die_size) + 1
        in_a_row = in_a_row + 1 if red == blue else 0
        at = (at + red + blue) % 40
        if in_a_row > 2:
            at, in_a_row = 10, 0
        if at in (7, 22, 36):
            at = take_chance(next(chance), at)
        if at in (2, 17, 33):
            at = {1: 0, 2: 10}.get(next(chest), at)
        if at == 30:
            at = 10
        hits[at] += 1
    return [h / ROLLS_PER_GAME for h in hits]


def main() -> None:
    games = [play() for _ in range(GAMES)]
    mean = [sum(g[i] for g in games) / GAMES for i in range(40)]
    podium = sorted(range(40), key=mean.__getitem__)[:-4:-1]
    print("".join(format(i, "02") for i in podium))


if __name__ == "__main__":
    main()
