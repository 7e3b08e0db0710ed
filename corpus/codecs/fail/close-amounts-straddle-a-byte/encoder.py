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
previous = 0
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        close = abs(money - previous) < 128
        put(close, 1)
        put(money, 8 if close else 16)
        put(cards << 8 | position << 2 | jail + 1, 10)
        previous = money
for owner, mortgaged, level in board:
    put(owner >= 0, 1)
    if owner >= 0:
        put(owner * 16 + mortgaged * 8 + level, 7)
for deck in decks:
    for card in deck[:15]:
        put(card, 4)
    put(deck[15] < 0, 1)

number = int("1" + "".join(map(str, bits)), 2)
sys.stdout.buffer.write(number.to_bytes((number.bit_length() + 7) // 8))
