"""Give each valid Monopoly state its own number, with no gaps, and print the bit string of it.

States are sorted by how many players are solvent. Once that is known the rest is a list of
independent choices, so it is one mixed-radix number. README.md has the arithmetic.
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


def read_state(text):
    """The solvent players are a dict by seat; a property is (owner's seat, status)."""
    fields = iter(text.replace("true", "1").replace("false", "0").split(";"))

    def read(count):
        return [int(next(fields)) for _ in range(count)]

    seats, turn = read(2)
    players = {seat: read(4) for seat in range(seats) if read(1) == [0]}
    properties = []
    for _ in range(28):
        owner, mortgaged, level = read(3)
        properties.append((owner, level + 1 if level else mortgaged))
    return seats, turn, players, properties, [read(DECK), read(DECK)]


def join(digits):
    """The number that has these (digit, radix) pairs, the lowest first."""
    number, weight = 0, 1
    for digit, radix in digits:
        number += digit * weight
        weight *= radix
    return number


def one_of(choices, chosen):
    return choices.index(chosen), len(choices)


def block_digit(block, owners):
    """Layouts without buildings come first: each property is free, or owned and maybe mortgaged.

    Then come those with buildings, where one player owns the whole block.
    """
    bare, built = block_layouts(len(block), len(owners))
    statuses = tuple(status for _, status in block)
    if max(statuses) <= MORTGAGED:
        titles = [(-1, 0), *product(owners, (0, MORTGAGED))]
        digit = join(one_of(titles, title) for title in block)
    else:
        digit = bare + join([one_of(owners, block[0][0]), one_of(BUILT[len(block)], statuses)])
    return digit, bare + built


def deck_digits(decks, hands):
    """Where the jail cards are, then the order of each deck's other 15 cards."""
    holders = (player for player, cards in enumerate(hands) for _ in range(cards))
    spots = tuple(deck.index(0) if 0 in deck else DECK + next(holders) for deck in decks)
    yield one_of(jail_card_spots(len(hands)), spots)
    for deck in decks:
        unseen = list(range(1, DECK))
        for card in deck:
            if card > 0:
                yield one_of(unseen, card)
                unseen.remove(card)


def state_digits(seats, turn, players, properties, decks):
    solvent = list(players)
    yield one_of(seatings(len(solvent)), (*solvent, seats))
    yield one_of(solvent, turn)
    for money, _, position, jail in players.values():
        yield money, PURSES
        yield one_of(PLACES, (position, jail))
    for block in BLOCKS:
        yield block_digit([properties[index] for index in block], solvent)
    yield from deck_digits(decks, [cards for _, cards, _, _ in players.values()])


def main():
    seats, turn, players, properties, decks = read_state(input())
    earlier = sum(states_with(solvent) for solvent in range(1, len(players)))
    number = earlier + join(state_digits(seats, turn, players, properties, decks))
    # Counting from 1, every number starts with a 1, which need not be written. So 0, 1, 2, 3, ...
    # become "", "0", "1", "00", ...: the shorter strings are used too, and that saves a bit.
    print(f"{number + 1:b}"[1:])


if __name__ == "__main__":
    main()
