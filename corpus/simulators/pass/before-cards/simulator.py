# Euler 84. The chain follows the square the dice put the token on, *before* any card
# is read. A third double counts as hitting Go To Jail.
import heapq

SIDES = 4
BOARD = [
    "GO",
    "A1",
    "CC1",
    "A2",
    "T1",
    "R1",
    "B1",
    "CH1",
    "B2",
    "B3",
    "JAIL",
    "C1",
    "U1",
    "C2",
    "C3",
    "R2",
    "D1",
    "CC2",
    "D2",
    "D3",
    "FP",
    "E1",
    "CH2",
    "E2",
    "E3",
    "R3",
    "F1",
    "F2",
    "U2",
    "F3",
    "G2J",
    "G1",
    "G2",
    "CC3",
    "G3",
    "R4",
    "CH3",
    "H1",
    "T2",
    "H2",
]


def upcoming(i, letter):
    while not BOARD[i].startswith(letter):
        i = (i + 1) % 40
    return i


def effect(i):
    name = BOARD[i]
    if name == "G2J":
        return {10: 1}
    deck = []
    if name[:2] in ("CC", "CH"):
        deck += [0, 10]
    if name[:2] == "CH":
        deck += [BOARD.index(n) for n in ("C1", "E3", "H2", "R1")]
        deck += [upcoming(i, "R"), upcoming(i, "R"), upcoming(i, "U"), i - 3]
    result = {i: 1 - len(deck) / 16}
    for target in deck:
        for j, p in effect(target).items():
            result[j] = result.get(j, 0) + p / 16
    return result


EFFECTS = [effect(i) for i in range(40)]
THROWS = [(a + b, a == b) for a in range(1, SIDES + 1) for b in range(1, SIDES + 1)]

hit = [[0.0] * 40 for _ in range(3)]
hit[0][0] = 1.0
change = 1.0
while change > 1e-13:
    fresh = [[0.0] * 40 for _ in range(3)]
    for run in range(3):
        for i in range(40):
            for j, p in EFFECTS[i].items():
                share = hit[run][i] * p / len(THROWS)
                for steps, double in THROWS:
                    if not double:
                        fresh[0][(j + steps) % 40] += share
                    elif run < 2:
                        fresh[run + 1][(j + steps) % 40] += share
                    else:
                        fresh[0][30] += share
    change = max(abs(fresh[r][i] - hit[r][i]) for r in range(3) for i in range(40))
    hit = fresh

arrivals = [sum(column) for column in zip(*hit, strict=True)]
finishes = ((sum(arrivals[i] * EFFECTS[i].get(j, 0) for i in range(40)), j) for j in range(40))
print(" ".join(BOARD[j] for _, j in heapq.nlargest(3, finishes)))
