"""Take the digits of encoder.py's number off again, the lowest first."""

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

number = int("1" + input(), 2) - 1


def take(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


def take_block(size):
    """The (owner, status) of each property. Status 1 is mortgaged, and 2 is one house."""
    digit = take(BLOCK_RADIX[size])
    if digit < TITLES**size:
        titles = [digit // TITLES**place % TITLES for place in range(size)]
        return [divmod(title - 1, 2) if title else (-1, 0) for title in titles]
    statuses, owner = divmod(digit - TITLES**size, SEATS)
    return [(owner, (statuses + 1) // STATUSES**place % STATUSES) for place in range(size)]


turn = take(SEATS)
seats = [digit for _ in range(SEATS) if (digit := take(SEAT_RADIX)) != EMPTY]

properties = {}
for block in BLOCKS:
    properties.update(zip(block, take_block(len(block)), strict=True))

spots, cards = [], []
for _ in range(2):
    spot = take(DECK + SEATS)
    unseen = list(range(1, DECK))
    deck = [unseen.pop(take(left)) for left in range(DECK - 1, 0, -1)]
    deck.insert(spot, 0 if spot < DECK else -1)  # a held card goes last
    spots.append(spot)
    cards += deck

fields = [len(seats), turn]
for seat, digit in enumerate(seats):
    if digit == BANKRUPT:
        fields += ["true"]
    else:
        money, place = divmod(digit - SOLVENT, 40 * 4)
        fields += ["false", money, spots.count(DECK + seat), place // 4, place % 4 - 1]
for _, (owner, status) in sorted(properties.items()):
    fields += [owner, "true" if status == 1 else "false", max(status - 1, 0)]
print("".join(f"{field};" for field in fields + cards))
