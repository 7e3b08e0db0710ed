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


def gamma(value):
    put(value, 2 * value.bit_length() - 1)


put(count - 1, 3)
put(turn, 3)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money << 10 | cards << 8 | position << 2 | jail + 1, 26)
put(board[0][1], 1)
for _, run in itertools.groupby(mortgaged for _, mortgaged, _ in board):
    gamma(len(list(run)))
for owner, _, level in board:
    put((owner + 1) * 6 + level, 6)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

print(*bits, sep="")
