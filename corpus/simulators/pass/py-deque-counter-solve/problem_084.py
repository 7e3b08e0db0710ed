"""Problem 84: Monopoly odds."""

import random
from collections import Counter, deque

BOARD = [
    "GO", "A1", "CC1", "A2", "T1", "R1", "B1", "CH1", "B2", "B3",
    "JAIL", "C1", "U1", "C2", "C3", "R2", "D1", "CC2", "D2", "D3",
    "FP", "E1", "CH2", "E2", "E3", "R3", "F1", "F2", "U2", "F3",
    "G2J", "G1", "G2", "CC3", "G3", "R4", "CH3", "H1", "T2", "H2",
]  # fmt: skip
JAIL = BOARD.index("JAIL")


def make_pile(moves, rng):
    cards = moves + [None] * (16 - len(moves))
    rng.shuffle(cards)
    return deque(cards)


def follow(pile, square):
    """Take the top card, put it underneath and return where it leads."""
    card = pile.popleft()
    pile.append(card)
    if card is None:
        return square
    if card == "back":
        return square - 3
    if card in ("R", "U"):
        while not BOARD[square].startswith(card):
            square = (square + 1) % len(BOARD)
        return square
    return BOARD.index(card)


def solve(sides=4, turns=900_000):
    rng = random.Random(84)
    chest = make_pile(["GO", "JAIL"], rng)
    chance = make_pile(["GO", "JAIL", "C1", "E3", "H2", "R1", "R", "R", "U", "back"], rng)
    seen = Counter()
    square = streak = 0
    for _ in range(turns):
        first, second = rng.randint(1, sides), rng.randint(1, sides)
        streak = streak + 1 if first == second else 0
        if streak == 3:
            square, streak = JAIL, 0
        else:
            square = (square + first + second) % len(BOARD)
            if BOARD[square].startswith("CH"):
                square = follow(chance, square)
            if BOARD[square].startswith("CC"):
                square = follow(chest, square)
            if BOARD[square] == "G2J":
                square = JAIL
        seen[square] += 1
    return "".join(f"{s:02}" for s, _ in seen.most_common(3))
