import random
from collections import defaultdict

ROWS = (
    "GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3",
    "JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3",
    "FP E1 CH2 E2 E3 R3 F1 F2 U2 F3",
    "G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2",
)
SQUARES = [name for row in ROWS for name in row.split()]
INDEX = {name: i for i, name in enumerate(SQUARES)}


def next_railway(name):
    for other in SQUARES[INDEX[name] :]:
        if other[0] == "R":
            return other
    return name


def next_utility(name):
    return "U2" if INDEX["U1"] < INDEX[name] < INDEX["U2"] else "U1"


def shift(name, by):
    return SQUARES[(INDEX[name] + by) % len(SQUARES)]


def after_cards(name):
    if name[:2] == "CH":
        card = random.randrange(16)
        if card < 6:
            name = ("GO", "JAIL", "C1", "E3", "H2", "R1")[card]
        elif card < 8:
            name = next_railway(name)
        elif card == 8:
            name = next_utility(name)
        elif card == 9:
            name = shift(name, -3)
    if name[:2] == "CC":
        card = random.randrange(16)
        if card < 2:
            name = ("GO", "JAIL")[card]
    return "JAIL" if name == "G2J" else name


def popular_squares(rolls, sides):
    popularity = defaultdict(int)
    name, doubles = "GO", 0
    for _ in range(rolls):
        left = random.randrange(1, sides + 1)
        right = random.randrange(1, sides + 1)
        doubles = doubles + 1 if left == right else 0
        if doubles == 3:
            name, doubles = "JAIL", 0
        else:
            name = after_cards(shift(name, left + right))
        popularity[name] += 1
    return sorted(popularity, key=popularity.get, reverse=True)


if __name__ == "__main__":
    random.seed(0)
    print("".join(f"{INDEX[n]:02d}" for n in popular_squares(800_000, sides=4)[:3]))
