"""Regions: a few slots of one column. A change there alters only a few bits of most outputs."""

from typing import NamedTuple

from monocheck.spec.compression.state import HELD, MONOPOLY, NOBODY, State
from monocheck.strategies.fields.properties import GROUPS
from monocheck.strategies.mutators import columns
from monocheck.strategies.mutators.columns import DECK_COLUMNS, DEED, MONEY, POSITION, SEATS, Column
from monocheck.strategies.mutators.draft import LOTS, STATUSES, Draft, Edit
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import solvent_seats

_MONEY_BITS = MONOPOLY.max_money.bit_length()
_CARDS_IN_A_BYTE = 5  # the orders of so many cards fill about one byte
_CARDS_TO_SOLVE = 4  # the orders of so many cards are few enough to try
_DEED_FIELDS = (columns.LANDLORD, columns.MORTGAGE, columns.LEVEL)
_PLACE_FIELDS = (POSITION, POSITION, POSITION, columns.JAIL, columns.BANKRUPT)


class Region(NamedTuple):
    column: Column
    slots: tuple[int, ...] = (0,)
    nudged: tuple[Column, ...] = ()  # the columns that `nudge` picks among, if not its own

    def nudge(self, draft: Draft) -> None:
        """A mutator: a random value in one slot, or for money a few flipped bits."""
        draws = draft.draws
        column, slot = draws.pick(self.nudged or [self.column]), draws.pick(self.slots)
        if column is MONEY:
            width = draws.pick((1, 1, 2, 4, 8))
            flipped = draws.between(1, 2**width - 1) << draws.between(0, _MONEY_BITS - width)
            MONEY.put(draft, slot, MONEY.get(draft, slot) ^ flipped)
        else:
            column.force(draft, slot, draws.pick(column.values))

    @property
    def is_number(self) -> bool:
        """Whether it is one slot that takes any value from 0 to `top`."""
        return self.column in (MONEY, POSITION)

    @property
    def top(self) -> int:
        return self.column.values[-1]

    def value(self, state: State) -> int:
        return self.column.get(state, self.slots[0])

    def writing(self, *values: int) -> Edit:
        return self.column.writing(self.slots, values)

    def redrawing(self, state: State, draws: Draws) -> Edit:
        """Random values for one of `independent_regions`. Cards only change their order."""
        if self.is_number:
            return self.writing(draws.between(0, self.top))
        if self.column is DEED:
            owners, statuses = [NOBODY, *solvent_seats(state.players)], draws.pick((2, STATUSES))
            deeds = (columns.deed(draws.pick(owners), draws.below(statuses)) for _ in self.slots)
            return self.writing(*deeds)
        cards = [self.column.get(state, place) for place in self.slots]
        order = draws.shuffled(cards)
        return self.writing(*(cards[::-1] if order == cards else order))


# Between them these cover any state.
REGIONS = (
    Region(columns.PLAYERS),
    Region(columns.TURN),
    Region(columns.CARDS, tuple(SEATS)),
    *(Region(MONEY, (seat,)) for seat in SEATS),
    *(Region(POSITION, (seat,), _PLACE_FIELDS) for seat in SEATS),
    *(Region(DEED, group, _DEED_FIELDS) for group in GROUPS),
    *(
        Region(deck, tuple(range(at, at + _CARDS_IN_A_BYTE)))
        for deck in DECK_COLUMNS
        for at in (0, 4, 8, 11)
    ),
)


def independent_regions(state: State) -> list[Region]:
    """Regions that can be redrawn without touching any other. Money, the freest, comes first."""
    seats = solvent_seats(state.players)
    regions = [Region(column, (seat,)) for column in (MONEY, POSITION) for seat in seats]
    for deck in DECK_COLUMNS:
        places = tuple(place for place in deck.slots if deck.get(state, place) != HELD)
        regions += [
            Region(deck, places[at : at + _CARDS_TO_SOLVE]) for at in places[::_CARDS_TO_SOLVE]
        ]
    return regions + [Region(DEED, lot, _DEED_FIELDS) for lot in LOTS]
