"""A state as columns of like fields, such as every player's money."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from monocheck.spec.compression.state import FREE, MONOPOLY, NOBODY, Player
from monocheck.strategies.mutators.draft import LOTS, STATUSES, Draft, Edit, status_of


@dataclass(frozen=True, eq=False)
class Column:
    """Its values count from 0, whatever the field's own range."""

    slots: Callable[[Draft], Sequence[int]]
    size: Callable[[Draft], int]
    get: Callable[[Draft, int], int]
    put: Callable[[Draft, int, int], None]
    groups: Sequence[Sequence[int]] = ()  # slots that a code is likely to treat alike


def _player(draft: Draft, seat: int) -> Player:
    return draft.player(seat) or Player()


def _owners(draft: Draft) -> int:
    return len(draft.players) + 1


def _owner(draft: Draft, index: int) -> int:
    return draft.properties[index].owner - NOBODY


def _status(draft: Draft, index: int) -> int:
    return status_of(draft.properties[index])


_BOARD = range(MONOPOLY.properties)
_FIRST_OF_LOTS = [lot[0] for lot in LOTS]
_BOARD_GROUPS = (
    *MONOPOLY.blocks,
    MONOPOLY.unimprovable,
    sorted(index for block in MONOPOLY.blocks for index in block),
    *([block[place] for block in MONOPOLY.blocks] for place in (0, 1, -1)),
)

MONEY = Column(
    Draft.solvent,
    lambda _: MONOPOLY.max_money + 1,
    lambda draft, seat: _player(draft, seat).money,
    Draft.set_money,
)


def _pieces_of_money(width: int) -> Column:
    """All the amounts in a row, cut into pieces of so many bits, the highest first."""
    each, mask = MONOPOLY.max_money.bit_length() // width, (1 << width) - 1

    def get(draft: Draft, slot: int) -> int:
        return _player(draft, slot // each).money >> width * (~slot % each) & mask

    def put(draft: Draft, slot: int, value: int) -> None:
        change = (value ^ get(draft, slot)) << width * (~slot % each)
        draft.set_money(slot // each, _player(draft, slot // each).money ^ change)

    def slots(draft: Draft) -> list[int]:
        return [seat * each + place for seat in draft.solvent() for place in range(each)]

    return Column(slots, lambda _: mask + 1, get, put)


MONEY_PIECES = tuple(map(_pieces_of_money, (1, 4, 8)))
POSITION = Column(
    Draft.solvent,
    lambda _: MONOPOLY.squares,
    lambda draft, seat: _player(draft, seat).position,
    Draft.set_position,
)
JAIL = Column(
    Draft.solvent,
    lambda _: MONOPOLY.max_jail_turns + 1 - FREE,
    lambda draft, seat: _player(draft, seat).jail - FREE,
    lambda draft, seat, value: draft.set_jail(seat, value + FREE),
)
OWNER = Column(
    lambda _: _BOARD,
    _owners,
    _owner,
    lambda draft, index, value: draft.set_owner(index, value + NOBODY),
    _BOARD_GROUPS,
)
LANDLORD = Column(
    lambda _: _FIRST_OF_LOTS,
    _owners,
    _owner,
    lambda draft, index, value: draft.set_landlord(index, value + NOBODY),
    (MONOPOLY.unimprovable, [block[0] for block in MONOPOLY.blocks]),
)
STATUS = Column(lambda _: _BOARD, lambda _: STATUSES, _status, Draft.set_status, _BOARD_GROUPS)
MORTGAGE = Column(
    lambda _: _BOARD,
    lambda _: 2,
    lambda draft, index: int(draft.properties[index].mortgaged),
    Draft.set_status,
    _BOARD_GROUPS,
)
DEED = Column(
    lambda _: _BOARD,
    lambda draft: _owners(draft) * STATUSES,
    lambda draft, index: _owner(draft, index) * STATUSES + _status(draft, index),
    lambda draft, index, value: draft.set_deed(index, value // STATUSES + NOBODY, value % STATUSES),
    _BOARD_GROUPS,
)


def write(draft: Draft, column: Column, slots: Sequence[int], values: Sequence[int]) -> None:
    put = column.put
    for slot, value in zip(slots, values, strict=True):
        put(draft, slot, value)


def fill(column: Column, value: int) -> Edit:
    """This value in every slot."""
    slots = tuple(_all_slots(column))
    return Edit(write, (column, slots, (value,) * len(slots)))


def _all_slots(column: Column) -> range:
    return range(MONOPOLY.properties if column.groups else MONOPOLY.max_players)


def echoes(edit: Edit) -> list[Edit]:
    """A gain in one slot, offered to the slots like it."""
    if edit.change is not write:
        return []
    column, slots, values = edit.args
    assert isinstance(column, Column)
    if not isinstance(slots, tuple) or not isinstance(values, tuple) or len(set(values)) != 1:
        return []
    whole = _all_slots(column)
    groups = [whole, whole[slots[0] % 2 :: 2], *(g for g in column.groups if slots[0] in g)]
    return [Edit(write, (column, tuple(group), values[:1] * len(group))) for group in groups]
