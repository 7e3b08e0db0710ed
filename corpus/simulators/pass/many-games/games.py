import sys

import numpy as np

SIDES = int(sys.argv[1]) if len(sys.argv) == 2 else 4
GAMES, LENGTH = 1000, 3000

rng = np.random.default_rng(84)
stay = np.tile(np.arange(40), (16, 1))
chance, chest = stay.copy(), stay.copy()
chance[:10, 7] = 0, 10, 11, 24, 39, 5, 15, 15, 12, 4
chance[:10, 22] = 0, 10, 11, 24, 39, 5, 25, 25, 28, 19
chance[:10, 36] = 0, 10, 11, 24, 39, 5, 5, 5, 12, 33
chest[:2, [2, 17, 33]] = [[0], [10]]

piles = [
    {
        "effect": effect,
        "draws": (effect != stay).any(axis=0),
        "order": rng.permuted(np.tile(np.arange(16), (GAMES, 1)), axis=1),
        "top": np.zeros(GAMES, int),
    }
    for effect in (chance, chest)
]
position, doubles = np.zeros((2, GAMES), int)
visits = np.zeros(40)

for _ in range(LENGTH):
    a, b = rng.integers(1, SIDES + 1, (2, GAMES))
    doubles = (doubles + 1) * (a == b)
    position = (position + a + b) % 40
    position[(doubles == 3) | (position == 30)] = 10
    doubles[doubles == 3] = 0
    for pile in piles:
        who = np.flatnonzero(pile["draws"][position])
        position[who] = pile["effect"][pile["order"][who, pile["top"][who] % 16], position[who]]
        pile["top"][who] += 1
    visits += np.bincount(position, minlength=40)

print(f"{GAMES} games of {LENGTH} rolls with {SIDES}-sided dice")
for rank, square in enumerate(np.argsort(-visits), 1):
    print(f"#{rank:<2}  {square:02}  {visits[square] / visits.sum():.3%}")
