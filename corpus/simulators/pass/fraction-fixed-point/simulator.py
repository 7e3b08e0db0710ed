from collections import Counter
from fractions import Fraction

FACES = 4
ONE = 10**24
CARD = Fraction(1, 16)


def landing(n):
    odds = Counter()
    if n == 30:
        odds[10] = Fraction(1)
    elif n in (2, 17, 33):
        odds.update({0: CARD, 10: CARD, n: 14 * CARD})
    elif n in (7, 22, 36):
        railway = min((5, 15, 25, 35), key=lambda r: (r - n) % 40)
        utility = min((12, 28), key=lambda u: (u - n) % 40)
        odds[n] = 6 * CARD
        for card in (0, 10, 11, 24, 39, 5, railway, railway, utility, n - 3):
            for m, p in landing(card).items():
                odds[m] += p * CARD
    else:
        odds[n] = Fraction(1)
    return odds


# every card probability is a whole number of 256ths
weights = [{m: int(p * 256) for m, p in landing(n).items()} for n in range(40)]


def advance(mass):
    out = Counter()
    for (n, doubles), amount in mass.items():
        for red in range(1, FACES + 1):
            for blue in range(1, FACES + 1):
                count = doubles + 1 if red == blue else 0
                if count == 3:
                    out[10, 0] += amount * 256
                else:
                    for m, w in weights[(n + red + blue) % 40].items():
                        out[m, count] += amount * w
    return {key: amount // (256 * FACES**2) for key, amount in out.items()}


mass = {(0, 0): ONE}
for _ in range(300):
    mass = advance(mass)

layers = [[mass.get((n, d), 0) for n in range(40)] for d in range(3)]
layer_share = [Fraction(sum(layer), ONE) for layer in layers]
given_doubles = [[Fraction(x, sum(layer)) for x in layer] for layer in layers]

podium = []
for n in range(40):
    chance = sum(layer_share[d] * given_doubles[d][n] for d in range(3))
    podium = sorted([*podium, (chance, n)], reverse=True)[:3]

print("".join(str(n).zfill(2) for _, n in podium))
