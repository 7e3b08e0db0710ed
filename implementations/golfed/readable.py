"""encoder.rb, spelt out. It prints the same bits; README.md says why they are enough."""

from collections.abc import Iterator

PLACES = 43
PROPERTIES = 28
ANCHORS = (0, 4, 8, 12, 15, 19, 23, 26)  # one street of each colour block
ANCHOR_RADIX, PLAIN_RADIX = 57, 22
CARD_RUNS = (15, 17)  # the last Chance card is ranked with the Community Chest deck


def add_player(number: int, fields: Iterator[int]) -> int:
    if next(fields):  # bankrupt: the place digit of square 30, where nobody stands
        return number * PLACES
    money, cards, position, jail = (next(fields) for _ in range(4))
    number = (2 * number + 1) << cards  # a one, then a zero for each jail card
    number = (number << 16) + money
    return number * PLACES + (position + 13 if jail < 0 else 10 + jail)


def add_property(number: int, fields: Iterator[int], index: int) -> int:
    owner, mortgaged, level = (next(fields) for _ in range(3))
    if mortgaged:
        digit = 6 + owner
    elif level and index not in ANCHORS:
        digit = 22 + level  # the block's anchor has the same owner
    else:
        digit = 15 + owner + 8 * level
    return number * (ANCHOR_RADIX if index in ANCHORS else PLAIN_RADIX) + digit


def add_cards(number: int, fields: Iterator[int], count: int) -> int:
    seen: list[int] = []
    for _ in range(count):
        card = next(fields)
        seen.append(card)
        number = number * len(seen) + sum(other >= card for other in seen)
    return number


def encode(text: str) -> str:
    fields = map(int, text.replace("true", "1").replace("false", "0").split(";"))
    players, number = next(fields), next(fields)  # the number starts as whose turn it is
    for _ in range(players):
        number = add_player(number, fields)
    for index in range(PROPERTIES):
        number = add_property(number, fields, index)
    for count in CARD_RUNS:
        number = add_cards(number, fields, count)
    return f"{number:b}"


if __name__ == "__main__":
    print(encode(input()), end="")
