import itertools
import json
import sys

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


put(count - 1, 3)
put(turn, 3)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money << 10 | cards << 8 | position << 2 | jail + 1, 26)
for owner, mortgaged, level in board:
    put((owner + 1) * 16 + mortgaged * 8 + level, 8)
for deck in decks:
    order = [max(card, 0) for card in deck]
    shuffled = any((b - a) % 16 != 1 for a, b in itertools.pairwise(order))
    put((deck[-1] < 0) * 2 + shuffled, 2)
    if not shuffled:
        put(order[0], 4)
        continue
    for _, group in itertools.groupby(enumerate(order), lambda pair: pair[1] - pair[0]):
        run = [card for _, card in group]
        put(run[0], 4)
        put(len(run) - 1, 3)

print(*bits, sep="")
