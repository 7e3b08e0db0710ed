"""Long-run Monopoly odds for the official rules and a few house rules."""

import sys
from typing import NamedTuple


class Rules(NamedTuple):
    speeding: bool = True
    chest: bool = True
    go_back: bool = True


VARIANTS = {
    "no speeding": Rules(speeding=False),
    "official": Rules(),
    "no chest": Rules(chest=False),
    "never backwards": Rules(go_back=False),
}


def deposit(row, base, square, p, rules):
    match square:
        case 30:
            row[base + 10] += p
        case 2 | 17 | 33 if rules.chest:
            row[base] += p / 16
            row[base + 10] += p / 16
            row[base + square] += p * 14 / 16
        case 7 | 22 | 36:
            rail, works = {7: (15, 12), 22: (25, 28), 36: (5, 12)}[square]
            cards = [0, 10, 11, 24, 39, 5, rail, rail, works]
            if rules.go_back:
                cards.append(square - 3)
            for card in cards:
                deposit(row, base, card, p / 16, rules)
            row[base + square] += p * (16 - len(cards)) / 16
        case _:
            row[base + square] += p


def transition_matrix(sides, rules):
    matrix = [[0.0] * 120 for _ in range(120)]
    for state, row in enumerate(matrix):
        doubles, square = divmod(state, 40)
        for i in range(1, sides + 1):
            for j in range(1, sides + 1):
                run = doubles + 1 if i == j and rules.speeding else 0
                target = 30 if run == 3 else (square + i + j) % 40
                deposit(row, run % 3 * 40, target, sides**-2, rules)
    return matrix


def stationary(matrix):
    """Grassmann-Taksar-Heyman state reduction."""
    size = len(matrix)
    for k in range(size - 1, 0, -1):
        leaving = sum(matrix[k][:k])
        for i in range(k):
            matrix[i][k] /= leaving
            if factor := matrix[i][k]:
                for j in range(k):
                    matrix[i][j] += factor * matrix[k][j]
    weights = [1.0]
    for k in range(1, size):
        weights.append(sum(weights[i] * matrix[i][k] for i in range(k)))
    total = sum(weights)
    return [sum(weights[square::40]) / total for square in range(40)]


def modal_string(odds):
    ranked = sorted(enumerate(odds), key=lambda item: item[1], reverse=True)
    return "".join(f"{square:02d}" for square, _ in ranked[:3])


if __name__ == "__main__":
    dice = int(sys.argv[1]) if sys.argv[1:] else 4
    study = {name: stationary(transition_matrix(dice, r)) for name, r in VARIANTS.items()}
    print(modal_string(study["official"]))
