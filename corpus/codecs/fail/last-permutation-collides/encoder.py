"""Each deck is its rank among all orders. Decks without their jail card follow the full ones."""

from math import factorial

LAST = factorial(16) - 1


def rank(deck):
    number = 0
    for place, card in enumerate(deck):
        number = number * (len(deck) - place) + sum(other < card for other in deck[place:])
    return number


words = input().split(";")[:-1]
for deck in ([*map(int, words[-32:-16])], [*map(int, words[-16:])]):
    print(f"{LAST + rank(deck[:15]) if deck[15] < 0 else rank(deck):012x}", end="")
print(";".join(words[:-32]).replace(";false;", "f").replace(";true", "T"), end="")
