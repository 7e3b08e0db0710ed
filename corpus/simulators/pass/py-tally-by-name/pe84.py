from random import choice, randint, seed

layout = (
    "GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3 JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3 "
    "FP E1 CH2 E2 E3 R3 F1 F2 U2 F3 G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2"
)
names = layout.split()
number = {name: i for i, name in enumerate(names)}

fixed = ["GO", "JAIL", "C1", "E3", "H2", "R1"]
cards = {
    "CH1": [*fixed, "R2", "R2", "U1", "T1"] + ["CH1"] * 6,
    "CH2": [*fixed, "R3", "R3", "U2", "D3"] + ["CH2"] * 6,
    "CH3": [*fixed, "R1", "R1", "U1", "CC3"] + ["CH3"] * 6,
}
for cc in ("CC1", "CC2", "CC3"):
    cards[cc] = ["GO", "JAIL"] + [cc] * 14

seed(2011)
tally = {}
here = "GO"
pairs = 0
for _ in range(800000):
    d1 = randint(1, 4)
    d2 = randint(1, 4)
    if d1 != d2:
        pairs = 0
    else:
        pairs += 1
    here = names[(number[here] + d1 + d2) % 40]
    if pairs == 3 or here == "G2J":
        here = "JAIL"
        pairs = 0
    elif here in cards:
        here = choice(cards[here])
    tally[here] = tally.get(here, 0) + 1

answer = ""
for name in sorted(tally, key=tally.get, reverse=True)[:3]:
    answer += f"{number[name]:02d}"
print("The answer is", answer)
