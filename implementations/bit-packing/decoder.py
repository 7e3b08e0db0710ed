"""Read back the fixed-width fields that encoder.py writes."""

from itertools import islice

DECK_CARDS = 2 * 16
PROPERTIES = 28

bits = iter(input())


def copy_number(width, lowest=0):
    value = int("".join(islice(bits, width)), 2) + lowest
    print(value, end=";")
    return value


def copy_flag():
    value = next(bits) == "1"
    print("true" if value else "false", end=";")
    return value


players = copy_number(3, lowest=1)
copy_number(3)  # whose turn
for _ in range(players):
    bankrupt = copy_flag()
    if not bankrupt:
        copy_number(16)  # money
        copy_number(2)  # jail cards
        copy_number(6)  # position
        copy_number(2, lowest=-1)  # jail turns
for _ in range(PROPERTIES):
    copy_number(4, lowest=-1)  # owner
    copy_flag()  # mortgaged
    copy_number(3)  # improvement level
for _ in range(DECK_CARDS):
    copy_number(5, lowest=-1)
print()
