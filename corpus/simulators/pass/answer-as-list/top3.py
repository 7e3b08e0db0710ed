import heapq
import sys

n = int(sys.argv[1])
piles = {2: [0, 10], 17: [0, 10], 33: [0, 10], 30: [10] * 16}
for at, rest in (7, [15, 15, 12]), (22, [25, 25, 28]), (36, [5, 5, 12]):
    piles[at] = [0, 10, 11, 24, 39, 5, at - 3, *rest]

mass = [1 / 120] * 120
for _ in range(100):
    flow = [0] * 120
    for total in range(2, 2 * n + 1):
        doubles = total % 2 == 0
        others = min(total - 1, 2 * n + 1 - total) - doubles
        for state, p in enumerate(mass):
            to = (state + total) % 40
            flow[to] += p * others / n**2
            flow[10 if state >= 80 else state // 40 * 40 + 40 + to] += p * doubles / n**2
    for base in 0, 40, 80:
        for at, cards in piles.items():
            share = flow[base + at] / 16
            flow[base + at] = share * (16 - len(cards))
            for card in cards:
                flow[base + card] += share
    mass = flow

print(heapq.nlargest(3, range(40), key=lambda square: sum(mass[square::40])))
