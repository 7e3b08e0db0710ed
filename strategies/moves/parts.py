"""The parts of a state whose costs are mostly independent, and edits that set a whole part."""

from collections.abc import Iterator
from typing import Literal, get_args

from monocheck.spec.compression.state import MONOPOLY, NOBODY
from monocheck.strategies.moves import columns, decks, seats
from monocheck.strategies.moves.draft import BARE, Draft, Edit
from monocheck.strategies.moves.money import PLAIN_SUMS

Part = Literal["seats", "cards", "money", "places", "properties", "chance", "chest"]
PARTS: tuple[Part, ...] = get_args(Part)
DECK_PARTS: tuple[Part, Part] = ("chance", "chest")

Plan = tuple[Part, tuple[Edit, ...]]

_COLUMNS = {
    "money": [columns.MONEY],
    "places": [columns.POSITION, columns.JAIL],
    "properties": [columns.DEED],
}
# Go, Jail, and the squares at which a code is likeliest to grow or to wrap round.
_PLAIN_SQUARES = (0, 10, 20, 31, MONOPOLY.squares - 1)


def graft(part: Part, donor: Draft) -> Plan:
    """Gives a state this part of another."""
    if part == "seats":
        seating = seats.seating_of(donor.players)
        return part, (seats.seated(seating), Edit(Draft.set_turn, (donor.turn,)))
    if part == "cards":
        return part, (Edit(Draft.deal, (tuple(donor.holders()),)),)
    if part in DECK_PARTS:
        which = DECK_PARTS.index(part)
        return part, (Edit(decks.replace, (which, donor.decks[which], donor.holders()[which])),)
    edits = []
    for column in _COLUMNS[part]:
        slots = tuple(column.slots(donor))
        values = tuple(column.get(donor, slot) for slot in slots)
        edits.append(Edit(columns.write, (column, slots, values)))
    return part, tuple(edits)


def openings(draft: Draft) -> Iterator[Plan]:
    """Each part all of one kind, or by turns. Most codes have their worst case among these."""
    last = len(draft.players) - 1
    for seat in (0, last):
        yield "seats", (Edit(Draft.set_turn, (seat,)),)
    for holders in ((NOBODY, NOBODY), (last, last), (0, last)):
        yield "cards", (Edit(Draft.deal, (holders,)),)
    for money in PLAIN_SUMS:
        yield "money", (columns.fill(columns.MONEY, money),)
    for square in _PLAIN_SQUARES:
        yield "places", (columns.fill(columns.JAIL, 0), columns.fill(columns.POSITION, square))
    for jail in range(1, columns.JAIL.size(draft)):
        yield "places", (columns.fill(columns.JAIL, jail),)
    owned = columns.fill(columns.LANDLORD, last - NOBODY)
    for status in range(columns.STATUS.size(draft)):
        yield "properties", (owned, columns.fill(columns.STATUS, status))
    everyone = range(last, NOBODY, -1)
    for owners in (everyone, (*everyone, NOBODY), everyone[:2]):
        yield "properties", (columns.fill(columns.STATUS, BARE), Edit(seats.share_round, (owners,)))
    for which, part in enumerate(DECK_PARTS):
        for order in decks.PLAIN_ORDERS:
            yield part, (Edit(decks.rearrange, (which, decks.PLAIN, *order)),)
