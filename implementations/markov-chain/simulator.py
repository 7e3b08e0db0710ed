"""The long-run odds of each Monopoly square, from an exact Markov chain.

Usage: simulator.py [SIDES]
"""

import sys
from collections.abc import Iterator
from itertools import product

ROWS = (
    "GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3",
    "JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3",
    "FP E1 CH2 E2 E3 R3 F1 F2 U2 F3",
    "G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2",
)
BOARD = [name for row in ROWS for name in row.split()]
JAIL = BOARD.index("JAIL")

CHANCE = ["GO", "JAIL", "C1", "E3", "H2", "R1", "next R", "next R", "next U", "back"] + ["stay"] * 6
CHEST = ["GO", "JAIL"] + ["stay"] * 14

# A state is a square and the number of doubles just rolled.
STATES = list(product(range(len(BOARD)), range(3)))
NUMBER = {state: number for number, state in enumerate(STATES)}


def destination(card: str, square: int) -> int:
    if card == "stay":
        return square
    if card == "back":
        return square - 3
    if card.startswith("next "):
        while not BOARD[square].startswith(card[-1]):
            square = (square + 1) % len(BOARD)
        return square
    return BOARD.index(card)


def endings(square: int) -> Iterator[tuple[int, float]]:
    """Where a token that lands on `square` comes to rest, and how likely each way is."""
    deck = {"CH": CHANCE, "CC": CHEST}.get(BOARD[square][:2])
    if deck is None:
        yield (JAIL if BOARD[square] == "G2J" else square), 1.0
        return
    for card in deck:
        moved = destination(card, square)
        # Going back from CH3 lands on CC3, where another card is drawn.
        for end, chance in [(square, 1.0)] if moved == square else endings(moved):
            yield end, chance / len(deck)


def transitions(sides: int) -> list[list[float]]:
    """`matrix[to][start]` is the chance that one roll leads from `start` to `to`."""
    ends = [list(endings(square)) for square in range(len(BOARD))]
    matrix = [[0.0] * len(STATES) for _ in STATES]
    for start, (square, doubles) in enumerate(STATES):
        for first, second in product(range(1, sides + 1), repeat=2):
            run = doubles + 1 if first == second else 0
            landing = JAIL if run == 3 else (square + first + second) % len(BOARD)
            for end, chance in ends[landing]:
                matrix[NUMBER[end, run % 3]][start] += chance / sides**2
    return matrix


def stationary(matrix: list[list[float]]) -> list[float]:
    """The odds that a roll leaves unchanged, by Gauss-Jordan elimination."""
    size = len(matrix)
    rows = [[*row, 0.0] for row in matrix]
    for index, row in enumerate(rows):
        row[index] -= 1
    # One equation follows from the others, so "the odds sum to one" takes its place.
    rows[0] = [1.0] * (size + 1)
    for column in range(size):
        largest = max(range(column, size), key=lambda index: abs(rows[index][column]))
        pivot = [value / rows[largest][column] for value in rows[largest]]
        rows[largest] = rows[column]
        rows[column] = pivot
        for row in rows:
            if row is not pivot and (factor := row[column]):
                pairs = zip(row[column:], pivot[column:], strict=True)
                row[column:] = [value - factor * lead for value, lead in pairs]
    # Rounding can leave an impossible state a hair under zero.
    return [max(0.0, row[-1]) for row in rows]


def main() -> None:
    argument = sys.argv[1] if len(sys.argv) > 1 else "4"
    if not argument.isdecimal() or not 2 <= int(argument) <= 40:
        sys.exit("usage: simulator.py [SIDES], with 2 to 40 sides")

    odds = [0.0] * len(BOARD)
    for (square, _), chance in zip(STATES, stationary(transitions(int(argument))), strict=True):
        odds[square] += chance

    for square, name in enumerate(BOARD):
        print(f"{square:02d} {name:<4} {odds[square]:13.10%}")
    popular = sorted(range(len(BOARD)), key=lambda square: -odds[square])
    print("Modal string:", "".join(f"{square:02d}" for square in popular[:3]))


if __name__ == "__main__":
    main()
