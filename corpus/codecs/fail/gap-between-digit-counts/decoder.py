import string
import sys

DIGITS = string.digits + string.ascii_letters
BASE = len(DIGITS)

turn, *seats, deeds, piles = sys.stdin.read().split()
count = len(seats)
players = [None] * count
for seat, word in enumerate(seats):
    if word != "-":
        status, position, *digits = map(DIGITS.index, word)
        money = sum(digit * BASE**k for k, digit in enumerate(digits))
        money += sum(BASE**k for k in range(1, len(digits)))
        players[seat] = [money, status // 4, position, status % 4 - 1]
codes = [divmod(ord(char) - 48, 7) for char in deeds]
board = [(owner - 1, status == 6, status % 6) for owner, status in codes]
decks = [[ord(char) - 98 for char in half] for half in (piles[:16], piles[16:])]

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
