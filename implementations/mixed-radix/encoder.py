"""Write a Monopoly state as one number, each of whose digits has a radix of its own."""

JAIL = 10
# (position, jail turns): free anywhere but on Go To Jail, or in jail.
PLACES = [(square, -1) for square in range(40) if square != 30] + [(JAIL, t) for t in range(3)]
MORTGAGED = 6  # one more than a hotel: a mortgaged property has no buildings


def digits(fields):
    """Each (digit, radix), in the order that the decoder needs them."""
    players = int(next(fields))
    yield players - 1, 8
    yield int(next(fields)), players

    for _ in range(players):
        solvent = next(fields) == "false"
        yield solvent, 2
        if solvent:
            money, cards, position, jail = (int(next(fields)) for _ in range(4))
            yield money, 2**16
            yield cards, 3
            yield PLACES.index((position, jail)), len(PLACES)

    for _ in range(28):
        owner, mortgaged, level = int(next(fields)), next(fields) == "true", int(next(fields))
        yield owner + 1, players + 1
        if owner >= 0:
            yield MORTGAGED if mortgaged else level, 7

    for _ in range(2):
        deck = [int(next(fields)) for _ in range(16)]
        yield deck[-1] == -1, 2
        unseen = sorted(deck)
        for card in deck:
            yield unseen.index(card), len(unseen)
            unseen.remove(card)


number, weight = 0, 1
for digit, radix in digits(iter(input().split(";"))):
    number += digit * weight
    weight *= radix
print(f"{number:b}")
