sides = int(input("How many sides? "))
totals = [a + b + 2 for a in range(sides) for b in range(sides)]
DOUBLE = 1 / 6

CARDS = {s: [0, 10] + [s] * 14 for s in (2, 17, 33)}
CARDS[7] = [0, 10, 11, 24, 39, 5, 15, 15, 12, 4] + [7] * 6
CARDS[22] = [0, 10, 11, 24, 39, 5, 25, 25, 28, 19] + [22] * 6
CARDS[36] = [0, 10, 11, 24, 39, 5, 5, 5, 12, 33] + [36] * 6
CARDS[30] = [10]

prob = [[1 / 40] * 40, [0] * 40, [0] * 40]
for _ in range(100):
    moved = [
        [sum(layer[(s - t) % 40] for t in totals) / len(totals) for s in range(40)]
        for layer in prob
    ]
    prob = [[sum(column) * (1 - DOUBLE) for column in zip(*moved, strict=True)]]
    prob += [[p * DOUBLE for p in layer] for layer in moved[:2]]
    prob[0][10] += sum(moved[2]) * DOUBLE
    for layer in prob:
        for s, cards in CARDS.items():
            share, layer[s] = layer[s] / len(cards), 0
            for target in cards:
                layer[target] += share

print()
for s in range(40):
    print("P(", s, ") =", prob[0][s] + prob[1][s] + prob[2][s])
