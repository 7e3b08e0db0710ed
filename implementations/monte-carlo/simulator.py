"""The odds of each Monopoly square, from one long game played by the problem's own rules.

Usage: simulator.py [SIDES [SEED]]
       simulator.py trace
"""

import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, product

# With four sides E3 leads D1 by only 0.06 points: over four standard errors at this many rolls.
ROLLS = 3_000_000
# Dice are drawn in batches, which is faster than one by one and takes little memory.
BATCH = 10_000

ROWS = (
    "GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3",
    "JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3",
    "FP E1 CH2 E2 E3 R3 F1 F2 U2 F3",
    "G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2",
)
BOARD = [name for row in ROWS for name in row.split()]
GO, JAIL, GO_TO_JAIL = map(BOARD.index, ("GO", "JAIL", "G2J"))
CHANCE_SQUARES = {square for square, name in enumerate(BOARD) if name.startswith("CH")}
CHEST_SQUARES = {square for square, name in enumerate(BOARD) if name.startswith("CC")}

CHANCE = ["GO", "JAIL", "C1", "E3", "H2", "R1", "next R", "next R", "next U", "back"] + ["stay"] * 6
CHEST = ["GO", "JAIL"] + ["stay"] * 14

Roll = tuple[int, int]


def destination(card: str, square: int) -> int:
    if card == "stay":
        return square
    if card == "back":
        return square - 3
    if card.startswith("next "):
        while BOARD[square][0] != card[-1]:
            square = (square + 1) % 40
        return square
    return BOARD.index(card)


def play(rolls: Iterable[Roll], chance: list[str], chest: list[str]) -> Iterator[int]:
    """The square on which each roll ends. A drawn card goes to the bottom of its pile."""
    chance_pile, chest_pile = cycle(chance), cycle(chest)
    square, doubles = GO, 0
    for first, second in rolls:
        doubles = doubles + 1 if first == second else 0
        if doubles == 3:
            square, doubles = JAIL, 0
        else:
            square = (square + first + second) % 40
        if square in CHANCE_SQUARES:
            square = destination(next(chance_pile), square)
        # Not `elif`: going back from CH3 lands on CC3.
        if square in CHEST_SQUARES:
            square = destination(next(chest_pile), square)
        if square == GO_TO_JAIL:
            square = JAIL
        yield square


def simulate(sides: int, generator: random.Random) -> None:
    faces = range(1, sides + 1)
    throws = list(product(faces, faces))
    rolls = chain.from_iterable(generator.choices(throws, k=BATCH) for _ in range(ROLLS // BATCH))
    chance, chest = generator.sample(CHANCE, len(CHANCE)), generator.sample(CHEST, len(CHEST))
    visits = Counter(play(rolls, chance, chest))

    for square, name in enumerate(BOARD):
        print(f"{square:02d} {name:<4} {visits[square] / ROLLS:8.5%}")
    print("Modal string:", "".join(f"{square:02d}" for square, _ in visits.most_common(3)))


def trace() -> None:
    """Play the scripted games on stdin: two decks, then the dice."""
    for line in sys.stdin:
        numbers = [int(word) for word in line.split()]
        chance = [CHANCE[card] for card in numbers[:16]]
        chest = [CHEST[card] for card in numbers[16:32]]
        print(*play(zip(numbers[32::2], numbers[33::2], strict=True), chance, chest))


def main() -> None:
    first, *rest = sys.argv[1:] or ["4"]
    if first == "trace":
        trace()
    elif first.isdecimal() and 2 <= int(first) <= 40 and len(rest) <= 1:
        simulate(int(first), random.Random(*rest))
    else:
        sys.exit("usage: simulator.py [SIDES [SEED]], with 2 to 40 sides; or simulator.py trace")


if __name__ == "__main__":
    main()
