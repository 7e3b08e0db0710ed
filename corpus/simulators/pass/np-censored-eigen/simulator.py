"""Watch the chain only while no doubles are pending, then add the pending rolls back."""

import itertools
import sys

import numpy as np


def card_matrix():
    counts = 16 * np.identity(40)
    counts[30, [30, 10]] = 0, 16
    for cc in (2, 17, 33):
        counts[cc, [cc, 0, 10]] = 14, 1, 1
    for ch in (7, 22, 36):
        rail = next((r for r in (5, 15, 25, 35) if r > ch), 5)
        utility = next((u for u in (12, 28) if u > ch), 12)
        counts[ch, ch] = 6
        for dest in (0, 10, 11, 24, 39, 5, rail, rail, utility, ch - 3):
            counts[ch] += counts[dest] / 16
    return counts / 16


def leading_vector(matrix):
    values, vectors = np.linalg.eig(matrix.T)
    vector = vectors[:, values.real.argmax()].real
    return vector / vector.sum()


class Monopoly:
    def __init__(self, sides):
        cards = card_matrix()
        throw = np.zeros((2, 40, 40))
        for square, a, b in itertools.product(range(40), range(sides), range(sides)):
            throw[int(a == b), square] += cards[(square + a + b + 2) % 40] / sides**2
        mixed, pair = throw
        self.reach = np.identity(40) + pair + pair @ pair
        censored = self.reach @ mixed
        censored[:, 10] += sides**-3
        self.no_doubles = leading_vector(censored)
        self.after_one = self.no_doubles @ pair * sides
        self.after_two = self.after_one @ pair * sides
        self.mix = np.array([sides**2, sides, 1]) / (sides**2 + sides + 1)

    def probability(self, square):
        return self.mix @ (self.no_doubles[square], self.after_one[square], self.after_two[square])


if __name__ == "__main__":
    game = Monopoly(int(sys.argv[1]) if len(sys.argv) == 2 else 4)
    print(*sorted(range(40), key=game.probability, reverse=True)[:3])
