"""Write any `literal` Monopoly state as one number whose radices never change."""

SEATS = 8
# A seat is empty, or bankrupt, or has money, a position and jail turns in any combination.
EMPTY, BANKRUPT, SOLVENT = 0, 1, 2
SEAT_RADIX = SOLVENT + 2**16 * 40 * 4
# Properties by their index in the input: eight colour blocks, then the railways and utilities.
BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2,), (7,), (10,), (17,), (20,), (25,)]
TITLES = 1 + 2 * SEATS  # of an unimproved property: unowned, or owned and maybe mortgaged
STATUSES = 7  # of an owned street: bare, mortgaged, or one of five levels
BLOCK_RADIX = {1: TITLES} | {n: TITLES**n + SEATS * (STATUSES**n - 1) for n in (2, 3)}
DECK = 16

fields = iter(input().replace("true", "1").replace("false", "0").split(";"))


def read(count):
    return [int(next(fields)) for _ in range(count)]


def block_digit(block):
    titles = statuses = 0
    for owner, mortgaged, level in reversed(block):
        titles = titles * TITLES + (1 + 2 * owner + mortgaged if owner >= 0 else 0)
        statuses = statuses * STATUSES + (level + 1 if level else mortgaged)
    if any(level for _, _, level in block):
        return TITLES ** len(block) + (statuses - 1) * SEATS + owner
    return titles


def digits():
    """Each (digit, radix), the lowest first."""
    players, turn = read(2)
    yield turn, SEATS

    holders = []
    for seat in range(SEATS):
        if seat >= players:
            yield EMPTY, SEAT_RADIX
        elif read(1) == [1]:
            yield BANKRUPT, SEAT_RADIX
        else:
            money, cards, position, jail = read(4)
            holders += [seat] * cards
            yield SOLVENT + (money * 40 + position) * 4 + jail + 1, SEAT_RADIX

    properties = [read(3) for _ in range(28)]
    for block in BLOCKS:
        yield block_digit([properties[index] for index in block]), BLOCK_RADIX[len(block)]

    for deck in read(DECK), read(DECK):
        # The jail card is at some depth in its deck, or in some seat's hand.
        yield deck.index(0) if 0 in deck else DECK + holders.pop(), DECK + SEATS
        unseen = list(range(1, DECK))
        for card in deck:
            if card > 0:
                yield unseen.index(card), len(unseen)
                unseen.remove(card)


number, weight = 0, 1
for digit, radix in digits():
    number += digit * weight
    weight *= radix
print(f"{number + 1:b}"[1:])  # the leading 1 goes without saying
