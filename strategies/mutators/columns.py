"""Columns, by which every mutator, solver and dictionary names the fields of a state.

A column is one kind of number, such as money, in each of its slots: the seats, the properties or
the places in a deck. It may also be another view of some fields, such as their bits or their sum.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from monocheck.spec.compression.fields import DECK_FIELDS, field_ranges
from monocheck.spec.compression.state import DECKS, MONOPOLY, NOBODY, Player, State
from monocheck.strategies.fields.properties import STREETS
from monocheck.strategies.mutators.draft import LOTS, STATUSES, Draft, Edit, status_of

SEATS, BOARD = range(MONOPOLY.max_players), range(MONOPOLY.properties)

_RANGES = field_ranges(MONOPOLY.max_players)
# Properties that a code is likely to treat alike.
_BOARD_GROUPS = (
    *MONOPOLY.blocks,
    MONOPOLY.unimprovable,
    sorted(STREETS),
    *([block[place] for block in MONOPOLY.blocks] for place in (0, 1, -1)),
)

Put = Callable[[Draft, int, int], None]  # takes a slot and a value
Get = Callable[[Draft | State, int], int]  # takes a slot


def _write_only(state: Draft | State, slot: int) -> int:
    raise TypeError("this column can only be written")


@dataclass(frozen=True, eq=False)
class Column:
    values: range  # at a full table
    slots: range  # at a full table. A number that a state has only once has none
    put: Put
    get: Get = _write_only
    groups: Sequence[Sequence[int]] = ()  # slots that a code is likely to treat alike
    in_use: Callable[[Draft], Sequence[int]] | None = None  # if not every slot is
    values_per_seat: int = 0  # if its values name a seat, as an owner does
    put_anywhere: Callable[[Draft, int], None] | None = None  # if a value cannot fill every slot

    def slots_in(self, draft: Draft) -> Sequence[int]:
        return self.in_use(draft) if self.in_use else self.slots

    def values_in(self, draft: Draft) -> range:
        stop = len(draft.players) * self.values_per_seat or self.values.stop
        return range(self.values.start, stop)

    def force(self, draft: Draft, slot: int | None, value: int) -> None:
        """Like `put`, but first adds any player that it needs. With no slot, it sets them all."""
        if self.values_per_seat and value >= 0:
            draft.make_solvent(value // self.values_per_seat)
        if not self.slots:
            self.put(draft, 0, value)
        elif slot is not None:
            slot = draft.make_solvent(slot) if self.slots == SEATS else slot % len(self.slots)
            self.put(draft, slot, value)
        elif self.put_anywhere:
            self.put_anywhere(draft, value)
        else:
            for each in self.slots_in(draft):
                self.put(draft, each, value)

    def writing(self, slots: Iterable[int], values: Iterable[int]) -> Edit:
        return Edit(write, (self, tuple(slots), tuple(values)))

    def filling(self, value: int) -> Edit:
        return self.writing(self.slots, [value] * len(self.slots))

    def copying(self, donor: Draft | State, slots: Sequence[int]) -> Edit:
        return self.writing(slots, [self.get(donor, slot) for slot in slots])


def write(draft: Draft, column: Column, slots: Sequence[int], values: Sequence[int]) -> None:
    put = column.put
    for slot, value in zip(slots, values, strict=True):
        put(draft, slot, value)


def in_similar_slots(edit: Edit) -> list[Edit]:
    """If an edit writes one value, the edits that write it in the similar slots too."""
    match edit.args:
        case (Column() as column, tuple(slots), tuple(values)) if len(set(values)) == 1:
            own_groups = (group for group in column.groups if slots[0] in group)
            groups = [column.slots, column.slots[slots[0] % 2 :: 2], *own_groups]
            return [column.writing(group, values[:1] * len(group)) for group in groups]
    return []


def single(values: range) -> Callable[[Callable[[Draft, int], None]], Column]:
    """Turns a function that sets a number, which a state has only once, into a column."""
    return lambda put: Column(values, range(0), lambda draft, _, value: put(draft, value))


def _of_players(name: str, put: Put) -> Column:
    field = Player._fields.index(name)

    def get(state: Draft | State, seat: int) -> int:
        player = state.players[seat] if seat < len(state.players) else None
        return (player or Player())[field]

    return Column(_RANGES[name], SEATS, put, get, in_use=Draft.solvent)


def _money_in_pieces(width: int) -> Column:
    """All the amounts in a row, cut into pieces of so many bits, the highest first."""
    each, mask = MONOPOLY.max_money.bit_length() // width, (1 << width) - 1

    def get(state: Draft | State, slot: int) -> int:
        return MONEY.get(state, slot // each) >> width * (~slot % each) & mask

    def put(draft: Draft, slot: int, value: int) -> None:
        change = (value ^ get(draft, slot)) << width * (~slot % each)
        draft.set_money(slot // each, MONEY.get(draft, slot // each) ^ change)

    def in_use(draft: Draft) -> list[int]:
        return [seat * each + place for seat in draft.solvent() for place in range(each)]

    return Column(range(mask + 1), range(len(SEATS) * each), put, get, in_use=in_use)


def _set_bankrupt(draft: Draft, seat: int, flag: int) -> None:
    if flag:
        draft.make_bankrupt([seat])


def _set_any_bankrupt(draft: Draft, flag: int) -> None:
    BANKRUPT.force(draft, draft.draws.below(len(draft.players)), flag)


def _set_cards(draft: Draft, seat: int | None, cards: int) -> None:
    """The other jail cards go back. With no seat named, the mover often gets these."""
    seats = (draft.solvent() or [0]) if seat is None else [seat]
    holder = draft.turn if seat is None and draft.draws.chance(0.4) else draft.draws.among(seats)
    draft.deal(draft.draws.shuffled([holder] * cards + [NOBODY] * (DECKS - cards)))


def _owner(state: Draft | State, index: int) -> int:
    return state.properties[index].owner


def _status(state: Draft | State, index: int) -> int:
    return status_of(state.properties[index])


def deed(owner: int, status: int) -> int:
    """A value of `DEED`."""
    return owner * STATUSES + status


def _of_a_deck(which: int) -> Column:
    def get(state: Draft | State, place: int) -> int:
        decks = state.decks if isinstance(state, Draft) else (state.chance, state.chest)
        return decks[which][place]

    put = partial(Draft.set_card, which=which)
    return Column(_RANGES[DECK_FIELDS[which]], range(MONOPOLY.deck_size), put, get)


PLAYERS = single(_RANGES["players"])(Draft.set_player_count)
TURN = Column(SEATS, range(0), lambda draft, _, seat: draft.set_turn(seat), values_per_seat=1)
BANKRUPT = Column(_RANGES["bankrupt"], SEATS, _set_bankrupt, put_anywhere=_set_any_bankrupt)
CARDS = Column(
    _RANGES["cards"], SEATS, _set_cards, put_anywhere=lambda draft, n: _set_cards(draft, None, n)
)
MONEY = _of_players("money", Draft.set_money)
MONEY_PIECES = tuple(map(_money_in_pieces, (1, 4, 8)))
POSITION = _of_players("position", Draft.set_position)
JAIL = _of_players("jail", Draft.set_jail)
OWNER = Column(_RANGES["owner"], BOARD, Draft.set_owner, _owner, _BOARD_GROUPS, values_per_seat=1)
# The owner of a whole lot, which keeps its buildings.
LANDLORD = Column(
    OWNER.values,
    BOARD,
    Draft.set_landlord,
    _owner,
    groups=(MONOPOLY.unimprovable, [block[0] for block in MONOPOLY.blocks]),
    in_use=lambda _: [lot[0] for lot in LOTS],
    values_per_seat=1,
)
STATUS = Column(range(STATUSES), BOARD, Draft.set_status, _status, _BOARD_GROUPS)
MORTGAGE = Column(
    _RANGES["mortgaged"],
    BOARD,
    Draft.set_status,
    lambda state, index: int(state.properties[index].mortgaged),
    _BOARD_GROUPS,
)
LEVEL = Column(_RANGES["level"], BOARD, Draft.set_level)
# A property's owner and status together.
DEED = Column(
    range(deed(NOBODY, 0), deed(len(SEATS), 0)),
    BOARD,
    lambda draft, index, value: draft.set_deed(index, *divmod(value, STATUSES)),
    lambda state, index: deed(_owner(state, index), _status(state, index)),
    _BOARD_GROUPS,
    values_per_seat=STATUSES,
)
CHANCE, CHEST = DECK_COLUMNS = tuple(map(_of_a_deck, range(DECKS)))

# By the `kind` of the spec's fields, whose ranges are listed in the order of the text.
_IN_THE_TEXT = (PLAYERS, TURN, BANKRUPT, MONEY, CARDS, POSITION, JAIL, LANDLORD, MORTGAGE, LEVEL)
BY_KIND = dict(zip(_RANGES, (*_IN_THE_TEXT, *DECK_COLUMNS), strict=True))
