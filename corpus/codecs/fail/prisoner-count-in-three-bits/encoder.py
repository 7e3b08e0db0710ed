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
        put(money, 16)
        put(cards * 64 + position, 8)
for owner, mortgaged, level in board:
    put((owner + 1) * 16 + mortgaged * 8 + level, 8)
for deck in decks:
    for card in deck[:15]:
        put(card, 4)
    put(deck[15] < 0, 1)
prisoners = [(seat, p[3]) for seat, p in enumerate(players) if p and p[3] >= 0]
put(len(prisoners), 3)
for seat, turns in prisoners:
    put(seat * 4 + turns, 5)

number = int("1" + "".join(map(str, bits)), 2)
sys.stdout.buffer.write(number.to_bytes((number.bit_length() + 7) // 8))
