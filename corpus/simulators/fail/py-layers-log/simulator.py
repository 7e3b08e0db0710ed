"""Problem 84 as a Markov chain on (doubles so far, square)."""

SIDES = 4


def next_railway(pos):
    for railway in (5, 15, 25, 35):
        if railway > pos:
            break
    return railway


def next_utility(pos):
    return 28 if 12 <= pos < 28 else 12


def apply_cards(row):
    for pos in (7, 22, 36):
        card = row[pos] / 16
        rail = next_railway(pos)
        for target in (0, 10, 11, 24, 39, 5, rail, rail, next_utility(pos), pos - 3):
            row[target] += card
            row[pos] -= card
    for pos in (2, 17, 33):
        card = row[pos] / 16
        for target in (0, 10):
            row[target] += card
            row[pos] -= card
    row[10] += row[30]
    row[30] = 0.0


layers = [[1 / 40] * 40, [0.0] * 40, [0.0] * 40]
log = []
for step in range(300):
    moved = [[0.0] * 40 for _ in range(3)]
    for doubles, row in enumerate(layers):
        for pos, p in enumerate(row):
            for x in range(1, SIDES + 1):
                for y in range(1, SIDES + 1):
                    if x == y and doubles == 2:
                        moved[0][10] += p / SIDES**2
                    else:
                        moved[doubles + 1 if x == y else 0][(pos + x + y) % 40] += p / SIDES**2
    for row in moved:
        apply_cards(row)
    layers = moved
    if step in (5, 10, 20, 40):
        log.append([sum(row[pos] for row in layers) for pos in range(40)])

turn_start = [p / sum(layers[0]) for p in layers[0]]
pairs = [(sum(row[pos] for row in layers), pos) for pos in range(40)]
pairs.sort(reverse=True)
print("".join(f"{pos:02d}" for _, pos in pairs[:3]))
