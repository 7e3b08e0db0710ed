"""Edits to a column of like fields, such as every player's money, in the shapes that codes use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from monocheck.spec.compression.state import FREE, MONOPOLY, NOBODY, Player
from monocheck.strategies.climb_draft import LOTS, STATUSES, Dice, Draft, Edit, status_of


@dataclass(frozen=True, eq=False)
class Column:
    """Its values count from 0, whatever the field's own range."""

    slots: Callable[[Draft], Sequence[int]]
    size: Callable[[Draft], int]
    get: Callable[[Draft, int], int]
    put: Callable[[Draft, int, int], None]
    groups: Sequence[Sequence[int]] = ()  # slots that a code is likely to treat alike


def _player(draft: Draft, seat: int) -> Player:
    return draft.players[seat] or Player()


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


class View(NamedTuple):
    """A column of one state, with the means to choose new values for it."""

    column: Column
    slots: Sequence[int]
    values: list[int]
    size: int
    dice: Dice
    near: Callable[[int], int]  # a value worth trying in place of this one

    def place(self) -> int:
        return self.dice.below(len(self.slots))

    def stretch(self) -> tuple[int, int]:
        first, last = sorted((self.place(), self.place()))
        return first, last + 1

    def value(self) -> int:
        return self.near(self.dice.pick(self.values))

    def writing(self, slots: Sequence[int], values: Sequence[int]) -> Edit:
        return Edit(write, (self.column, tuple(slots), tuple(values)))

    def tiling(self, slots: Sequence[int], tile: Sequence[int]) -> Edit:
        return self.writing(slots, (list(tile) * len(slots))[: len(slots)])

    def becoming(self, values: Sequence[int]) -> Edit:
        changed = [at for at, value in enumerate(values) if value != self.values[at]]
        return self.writing([self.slots[at] for at in changed], [values[at] for at in changed])


def one(view: View) -> Edit:
    at = view.place()
    value = view.dice.pick(view.values) if view.dice.one_in(5) else view.near(view.values[at])
    return view.writing([view.slots[at]], [value])


def few(view: View) -> Edit:
    """Neighbours at once, where a code of differences hides the gain from each alone."""
    at = view.place()
    slots = view.slots[at : at + 2 + view.dice.below(2)]
    return view.writing(slots, [view.value() for _ in slots])


def every(view: View) -> Edit:
    return view.tiling(view.slots, [view.value()])


def some(view: View) -> Edit:
    """One value for a group, a stretch, or every other slot."""
    dice, slots = view.dice, view.slots
    if view.column.groups and dice.one_in(2):
        slots = dice.pick(view.column.groups)
    else:
        slots = slots[dice.below(2) :: 2] if dice.one_in(2) else slots[slice(*view.stretch())]
    return view.tiling(slots, [view.value()])


def alternate(view: View) -> Edit:
    ends = (0, 1, view.size - 1)
    tile = [
        view.dice.pick(ends) if view.dice.one_in(3) else view.value()
        for _ in range(view.dice.pick((2, 2, 2, 3)))
    ]
    return view.tiling(view.slots, tile)


def repeat(view: View) -> Edit:
    """Repeat a short piece of the column all along it."""
    at, width = view.place(), view.dice.pick((1, 1, 2, 2, 3))
    tile = view.values[at : at + width]
    turn = -at % len(tile) if view.dice.below(3) else 0
    return view.tiling(view.slots, tile[turn:] + tile[:turn])


def stride(view: View) -> Edit:
    """Equal steps that wrap round, with or without the lowest value (no owner, for one)."""
    dice, values, at = view.dice, view.values, view.place()
    low = int(dice.one_in(4))
    step = dice.pick((values[at] - values[at - 1], dice.pick((1, -1)), view.value()))
    start = dice.pick((values[0], values[at] - at * step, step, view.value())) - low
    span = view.size - low
    return view.writing(view.slots, [low + (start + k * step) % span for k in range(len(values))])


def shift(view: View) -> Edit:
    """Change one value and carry others with it, so that few differences change."""
    dice, values = view.dice, list(view.values)
    first, end = view.stretch()
    first, end = dice.pick(((first, len(values)), (0, end), (0, len(values)), (first, end)))
    old = values[first]
    new = view.near(old)
    bitwise = dice.one_in(4)
    for at in range(first, end):
        values[at] = (values[at] ^ old ^ new if bitwise else values[at] - old + new) % view.size
    return view.becoming(values)


def rename(view: View) -> Edit:
    """Replace one value by another wherever it is, or exchange the two."""
    old = view.dice.pick(view.values)
    new = view.near(old)
    names = {new: old, old: new} if view.dice.one_in(2) else {old: new}
    return view.becoming([names.get(value, value) for value in view.values])


def reorder(view: View) -> Edit:
    values = list(view.values)
    first, end = view.stretch()
    if view.dice.one_in(2):
        values[first], values[end - 1] = values[end - 1], values[first]
        return view.becoming(values)
    first, end = view.dice.pick(((first, end), (0, end), (first, len(values)), (0, len(values))))
    piece = values[first:end]
    values[first:end] = view.dice.pick(
        (piece[::-1], piece[1:] + piece[:1], piece[-1:] + piece[:-1])
    )
    return view.becoming(values)


def scatter(view: View) -> Edit:
    return view.writing(view.slots, [view.dice.below(view.size) for _ in view.slots])


def echoes(edit: Edit) -> list[Edit]:
    """A gain in one slot, offered to the slots like it."""
    if edit.change is not write:
        return []
    column, slots, values = edit.args
    assert isinstance(column, Column)
    if not isinstance(slots, tuple) or not isinstance(values, tuple) or len(set(values)) != 1:
        return []
    whole = range(MONOPOLY.properties if column.groups else MONOPOLY.max_players)
    groups = [whole, whole[slots[0] % 2 :: 2], *(g for g in column.groups if slots[0] in g)]
    return [Edit(write, (column, tuple(group), values[:1] * len(group))) for group in groups]
