import json
import string
import sys

DIGITS = string.digits + string.ascii_letters
BASE = len(DIGITS)

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]


def numeral(value):
    size = 1 if value < BASE else 2 if value < BASE**2 else 3
    value -= sum(BASE**k for k in range(1, size))
    return "".join(DIGITS[value // BASE**k % BASE] for k in range(size))


words = [str(turn)]
for player in players:
    if player:
        money, cards, position, jail = player
        words.append(DIGITS[cards * 4 + jail + 1] + DIGITS[position] + numeral(money))
    else:
        words.append("-")
words.append(
    "".join(
        chr(48 + (owner + 1) * 7 + (6 if mortgaged else level)) for owner, mortgaged, level in board
    )
)
words.append("".join(chr(98 + card) for deck in decks for card in deck))
print(*words)
