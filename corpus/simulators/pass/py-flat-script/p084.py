import random

sides = 4
rolls = 1000000
visits = [0] * 40
pos = 0
doubles = 0

for _ in range(rolls):
    a = random.randrange(sides) + 1
    b = random.randrange(sides) + 1
    doubles = doubles + 1 if a == b else 0
    if doubles == 3:
        doubles = 0
        pos = 10
    else:
        pos = (pos + a + b) % 40
    if pos in (7, 22, 36):
        card = random.randrange(16)
        if card < 6:
            pos = (0, 10, 11, 24, 39, 5)[card]
        elif card < 8:
            pos = {7: 15, 22: 25, 36: 5}[pos]
        elif card == 8:
            pos = 28 if pos == 22 else 12
        elif card == 9:
            pos -= 3
    if pos in (2, 17, 33):
        card = random.randrange(16)
        if card == 0:
            pos = 0
        elif card == 1:
            pos = 10
    if pos == 30:
        pos = 10
    visits[pos] += 1

order = sorted(range(40), key=lambda s: -visits[s])
print("".join(f"{s:02d}" for s in order[:3]))
