"""The parts of a state whose costs are mostly independent, and edits that set a whole part."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, get_args

from monocheck.spec.compression.state import FREE, MONOPOLY, NOBODY, SORTED_DECK
from monocheck.strategies.mutators import decks, seats
from monocheck.strategies.mutators.columns import (
    BOARD,
    DEED,
    JAIL,
    LANDLORD,
    MONEY,
    POSITION,
    STATUS,
)
from monocheck.strategies.mutators.draft import BARE, LOTS, Draft, Edit
from monocheck.strategies.mutators.money import PLAIN_AMOUNTS
from monocheck.strategies.repair import with_jail_card

StatePart = Literal["seats", "cards", "money", "places", "properties", "chance", "chest"]
PARTS: tuple[StatePart, ...] = get_args(StatePart)
DECK_PARTS: tuple[StatePart, StatePart] = ("chance", "chest")

PartEdits = tuple[StatePart, tuple[Edit, ...]]

_COLUMNS = {"money": [MONEY], "places": [POSITION, JAIL], "properties": [DEED]}
# Go, Jail, and the squares at which a code is likeliest to grow or to wrap round.
_PLAIN_SQUARES = (0, 10, 20, 31, MONOPOLY.squares - 1)


def graft(part: StatePart, donor: Draft) -> PartEdits:
    """Edits that copy this part from the donor."""
    if part == "seats":
        table = seats.table_of(donor.players)
        return part, (seats.seated(table), Edit(Draft.set_turn, (donor.turn,)))
    if part == "cards":
        return part, (Edit(Draft.deal, (tuple(donor.holders()),)),)
    if part in DECK_PARTS:
        which = DECK_PARTS.index(part)
        return part, (Edit(decks.replace, (which, donor.decks[which], donor.holders()[which])),)
    return part, tuple(column.copying(donor, column.slots_in(donor)) for column in _COLUMNS[part])


def splices(donor: Draft) -> Iterator[PartEdits]:
    """Edits that copy one lot from the donor, or all its properties on one side of a block."""
    cuts = [block[0] for block in MONOPOLY.blocks[1:]]
    for slots in (*LOTS, *(BOARD[:cut] for cut in cuts), *(BOARD[cut:] for cut in cuts)):
        yield "properties", (DEED.copying(donor, slots),)


def table_changes(draft: Draft) -> Iterator[PartEdits]:
    """Changes of seats, turn and jail cards. Their costs depend on all the other parts."""
    size, bankrupt = seats.table_of(draft.players)
    last = size - 1
    for seat in range(size):
        yield "seats", (Edit(Draft.set_turn, (seat,)),)
    sizes = {max(size - 1, 1), size, min(size + 1, MONOPOLY.max_players), MONOPOLY.max_players}
    for other in sorted(sizes):
        yield "seats", (seats.seated((other, 0)),)
    for seat in (0, last):
        yield "seats", (seats.seated((size, bankrupt ^ 1 << seat)),)
    for holders in (*product((NOBODY, last), repeat=2), (0, 0), (0, last)):
        yield "cards", (Edit(Draft.deal, (holders,)),)


def plain_fillings(draft: Draft) -> Iterator[PartEdits]:
    """Each part filled with one value, or alternating ones. Most worst cases are among these."""
    last = len(draft.players) - 1
    for money in PLAIN_AMOUNTS:
        yield "money", (MONEY.filling(money),)
    for square in _PLAIN_SQUARES:
        yield "places", (JAIL.filling(FREE), POSITION.filling(square))
    for jail in JAIL.values[1:]:
        yield "places", (JAIL.filling(jail),)
    owned = LANDLORD.filling(last)
    for status in STATUS.values:
        yield "properties", (owned, STATUS.filling(status))
    everyone = range(last, NOBODY, -1)
    for owners in (everyone, (*everyone, NOBODY), everyone[:2]):
        yield "properties", (STATUS.filling(BARE), Edit(seats.share_round, (owners,)))
    for (which, part), holder in product(enumerate(DECK_PARTS), (NOBODY, last)):
        dealt = Edit(decks.replace, (which, with_jail_card(SORTED_DECK, holder != NOBODY), holder))
        for order in decks.PLAIN_ORDERS:
            yield part, (dealt, Edit(decks.rearrange, (which, decks.PLAIN, *order)))
