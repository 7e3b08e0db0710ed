import math
import sys

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


put(count - 1, 3)
put(turn, 3)
richest = max(player[0] for player in players if player)
width = math.ceil(math.log2(richest)) if richest > 1 else 1
put(width - 1, 4)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money, width)
        put(cards * 64 + position, 8)
        put(jail + 1, 2)
for owner, mortgaged, level in board:
    put(owner >= 0, 1)
    if owner >= 0:
        put(owner * 16 + mortgaged * 8 + level, 7)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

print(*bits, sep="")
