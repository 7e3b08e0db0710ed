D = 4
CC = {2, 17, 33}
CH = {7: (15, 12), 22: (25, 28), 36: (5, 12)}


def spread(row, s, w):
    if s in CH:
        r, u = CH[s]
        for t in (0, 10, 11, 24, 39, 5, r, r, u, s - 3):
            spread(row, t, w / 16)
        row[s] += w * 6 / 16
    elif s in CC:
        row[0] += w / 16
        row[10] += w / 16
        row[s] += w * 14 / 16
    else:
        row[10 if s == 30 else s] += w


triple = 1 / D**3
T = []
for i in range(40):
    line = [0.0] * 40
    line[10] = triple
    for a in range(1, D + 1):
        for b in range(1, D + 1):
            spread(line, (i + a + b) % 40, (1 - triple) / D**2)
    T.append(line)

x = [1 / 40] * 40
for _ in range(2000):
    x = [sum(x[i] * T[i][j] for i in range(40)) for j in range(40)]

ranked = sorted(((p, i) for i, p in enumerate(x)), reverse=True)
print("".join(f"{i:02}" for _, i in ranked[:3]))
