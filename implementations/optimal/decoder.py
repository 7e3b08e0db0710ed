"""Turn a bit string into its number, and the number into its Monopoly state.

This is encoder.py backwards: the tables are the same, and the digits come off in the same order.
"""

from itertools import combinations, product
from math import comb, factorial, prod

MAX_SEATS = 8
PURSES = 2**16
JAIL, GO_TO_JAIL = 10, 30
# (position, jail turns): free anywhere but on Go To Jail, or in jail.
PLACES = [(square, -1) for square in range(40) if square != GO_TO_JAIL]
PLACES += [(JAIL, turns) for turns in range(3)]

# Properties by their index in the input: eight colour blocks, then the railways and utilities.
BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2,), (7,), (10,), (17,), (20,), (25,)]
# A property's status is 0 (bare), 1 (mortgaged), or 2 to 6 (one house up to a hotel).
MORTGAGED = 1
# By block size: the statuses that a block with at least one building can have.
BUILT = {
    size: [each for each in product(range(7), repeat=size) if max(each) > MORTGAGED]
    for size in (2, 3)
} | {1: []}

DECK = 16


def seatings(solvent):
    """Each way to seat this many solvent players: their seats, and then the number of seats."""
    return list(combinations(range(MAX_SEATS + 1), solvent + 1))


def jail_card_spots(solvent):
    """Where the two jail cards can be: 0 to 15 is a depth in the deck, 16 + p is player p's hand.

    Held cards look alike, so of two orders of the same hands only the rising one is listed.
    """
    spots = product(range(DECK + solvent), repeat=2)
    return [(chance, chest) for chance, chest in spots if not DECK <= chest < chance]


def block_layouts(size, solvent):
    """How many layouts a block has without buildings, and how many with."""
    return (1 + 2 * solvent) ** size, solvent * len(BUILT[size])


def states_with(solvent):
    """How many states have this many solvent players: the product of the digits' radices."""
    return (
        comb(MAX_SEATS + 1, solvent + 1)  # seatings
        * solvent  # the mover
        * (PURSES * len(PLACES)) ** solvent
        * prod(sum(block_layouts(len(block), solvent)) for block in BLOCKS)
        * ((DECK + solvent) ** 2 - comb(solvent, 2))  # jail card spots
        * factorial(DECK - 1) ** 2  # the orders of the other cards
    )


class Digits:
    """A mixed-radix number, used up from its lowest digit."""

    def __init__(self, number):
        self.number = number

    def below(self, radix):
        self.number, digit = divmod(self.number, radix)
        return digit

    def one_of(self, choices):
        return choices[self.below(len(choices))]


def take_block(digits, size, owners):
    """The (owner, status) of each property of a block."""
    bare, built = block_layouts(size, len(owners))
    digit = digits.below(bare + built)
    if digit < bare:
        layout = Digits(digit)
        titles = [(-1, 0), *product(owners, (0, MORTGAGED))]
        return [layout.one_of(titles) for _ in range(size)]
    layout = Digits(digit - bare)
    owner = layout.one_of(owners)
    return [(owner, status) for status in layout.one_of(BUILT[size])]


def take_deck(digits, jail_card_spot):
    unseen = list(range(1, DECK))
    deck = [unseen.pop(digits.below(left)) for left in range(DECK - 1, 0, -1)]
    deck.insert(jail_card_spot, 0 if jail_card_spot < DECK else -1)  # a held card goes last
    return deck


def state_fields(digits, solvent_count):
    *solvent, seats = digits.one_of(seatings(solvent_count))
    turn = digits.one_of(solvent)
    players = {seat: (digits.below(PURSES), digits.one_of(PLACES)) for seat in solvent}
    properties = {}
    for block in BLOCKS:
        properties.update(zip(block, take_block(digits, len(block), solvent), strict=True))
    spots = digits.one_of(jail_card_spots(solvent_count))

    yield from (seats, turn)
    for seat in range(seats):
        if seat in players:
            money, place = players[seat]
            yield from ("false", money, spots.count(DECK + solvent.index(seat)), *place)
        else:
            yield "true"
    for _, (owner, status) in sorted(properties.items()):
        yield from (owner, "true" if status == MORTGAGED else "false", max(status - 1, 0))
    for spot in spots:
        yield from take_deck(digits, spot)


def main():
    number = int("1" + input(), 2) - 1
    solvent = 1
    while number >= (skipped := states_with(solvent)):
        number -= skipped
        solvent += 1
    print("".join(f"{field};" for field in state_fields(Digits(number), solvent)))


if __name__ == "__main__":
    main()
