"""Edits to a column, in the patterns that change the size of common codes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from monocheck.strategies.mutators.columns import Column
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.random import Draws

_END_SHARE = 0.2


class ColumnValues(NamedTuple):
    """A column of one state, with its values counted from 0, whatever its own range."""

    column: Column
    slots: Sequence[int]
    values: list[int]
    size: int
    draws: Draws
    near: Callable[[int], int]  # a value worth trying in place of this one

    def place(self) -> int:
        """A random index, often near an end: the best value there is often an exception."""
        size = len(self.slots)
        if self.draws.chance(_END_SHARE):
            return self.draws.pick((0, -1, -2, -2, -3)) % size
        return self.draws.below(size)

    def stretch(self) -> tuple[int, int]:
        first, last = sorted((self.place(), self.place()))
        return first, last + 1

    def value(self) -> int:
        return self.near(self.draws.pick(self.values))

    def writing(self, slots: Sequence[int], values: Sequence[int]) -> Edit:
        least = self.column.values.start
        return self.column.writing(slots, [least + value for value in values])

    def tiling(self, slots: Sequence[int], tile: Sequence[int]) -> Edit:
        return self.writing(slots, (list(tile) * len(slots))[: len(slots)])

    def becoming(self, values: Sequence[int]) -> Edit:
        changed = [at for at, value in enumerate(values) if value != self.values[at]]
        return self.writing([self.slots[at] for at in changed], [values[at] for at in changed])


def one(view: ColumnValues) -> Edit:
    at = view.place()
    value = view.draws.pick(view.values) if view.draws.chance(1 / 5) else view.near(view.values[at])
    return view.writing([view.slots[at]], [value])


def few(view: ColumnValues) -> Edit:
    """Several at once, where a code of differences hides the gain from each alone."""
    at = view.place()
    slots = view.slots[at : at + 2 + view.draws.below(2)]
    return view.writing(slots, [view.value() for _ in slots])


def every(view: ColumnValues) -> Edit:
    return view.tiling(view.slots, [view.value()])


def some(view: ColumnValues) -> Edit:
    """One value for a group, a stretch, or every other slot."""
    draws, slots = view.draws, view.slots
    if view.column.groups and draws.chance(1 / 2):
        slots = draws.pick(view.column.groups)
    else:
        slots = slots[draws.below(2) :: 2] if draws.chance(1 / 2) else slots[slice(*view.stretch())]
    return view.tiling(slots, [view.value()])


def alternate(view: ColumnValues) -> Edit:
    ends = (0, 1, view.size - 1)
    tile = [
        view.draws.pick(ends) if view.draws.chance(1 / 3) else view.value()
        for _ in range(view.draws.pick((2, 2, 2, 3)))
    ]
    return view.tiling(view.slots, tile)


def repeat(view: ColumnValues) -> Edit:
    """Repeat a short piece of the column all along it."""
    at, width = view.place(), view.draws.pick((1, 1, 2, 2, 3))
    tile = view.values[at : at + width]
    turn = -at % len(tile) if view.draws.below(3) else 0
    return view.tiling(view.slots, tile[turn:] + tile[:turn])


def runs(view: ColumnValues) -> Edit:
    """Short runs of a few lengths in turn. A run costs most where it has only just formed."""
    draws, size = view.draws, len(view.slots)
    lengths = draws.picks((1, 1, 2, 2, 2, 3, 4), draws.pick((1, 1, 2, 2, 3)))
    kinds = [first := view.value(), view.value()]
    if kinds[1] == first:
        kinds[1] = (first + 1) % view.size
    values = [kinds[run % 2] for run in range(2 * size) for _ in range(lengths[run % len(lengths)])]
    start, end = draws.pick(((0, size), (0, size), (view.place(), size), view.stretch()))
    return view.writing(view.slots[start:end], values[: end - start])


def move(view: ColumnValues) -> Edit:
    """Move one value to another slot. An adaptive code meets the same ones in a new order."""
    values = list(view.values)
    moved = values.pop(view.place())
    values.insert(view.place(), moved)
    return view.becoming(values)


def rotate_bits(view: ColumnValues) -> Edit:
    """Of every value. That doubles or halves them, or moves a pattern of bits along."""
    width = (view.size - 1).bit_length()
    by = view.draws.pick((1, width - 1))
    return view.becoming([(each << by | each >> width - by) % view.size for each in view.values])


def stride(view: ColumnValues) -> Edit:
    """Equal steps that wrap round, with or without the lowest value (no owner, for one)."""
    draws, values, at = view.draws, view.values, view.place()
    low = int(draws.chance(1 / 4))
    step = draws.pick((values[at] - values[at - 1], draws.pick((1, -1)), view.value()))
    start = draws.pick((values[0], values[at] - at * step, step, view.value())) - low
    span = view.size - low
    return view.writing(view.slots, [low + (start + k * step) % span for k in range(len(values))])


def shift(view: ColumnValues) -> Edit:
    """Change one value and carry others with it, so that few differences change."""
    draws, values = view.draws, list(view.values)
    first, end = view.stretch()
    first, end = draws.pick(((first, len(values)), (0, end), (0, len(values)), (first, end)))
    old = values[first]
    new = view.near(old)
    bitwise = draws.chance(1 / 4)
    for at in range(first, end):
        values[at] = (values[at] ^ old ^ new if bitwise else values[at] - old + new) % view.size
    return view.becoming(values)


def rename(view: ColumnValues) -> Edit:
    """Replace one value by another wherever it is, or exchange the two."""
    old = view.draws.pick(view.values)
    new = view.near(old)
    names = {new: old, old: new} if view.draws.chance(1 / 2) else {old: new}
    return view.becoming([names.get(value, value) for value in view.values])


def recency(view: ColumnValues) -> Edit:
    """From some slot on, always the value that is so far down a move-to-front list."""
    draws = view.draws
    first = view.place()
    rank = draws.pick((-1, -2, -2, draws.below(view.size))) % view.size
    end = first + 1 if draws.chance(1 / 4) else len(view.values)
    old_list, new_list, values = list(range(view.size)), list(range(view.size)), []
    for at, value in enumerate(view.values):
        old_rank = old_list.index(value)
        old_list.insert(0, old_list.pop(old_rank))
        new_list.insert(0, new_list.pop(rank if first <= at < end else old_rank))
        values.append(new_list[0])
    return view.becoming(values)


def reorder(view: ColumnValues) -> Edit:
    values = list(view.values)
    first, end = view.stretch()
    if view.draws.chance(1 / 2):
        values[first], values[end - 1] = values[end - 1], values[first]
        return view.becoming(values)
    first, end = view.draws.pick(((first, end), (0, end), (first, len(values)), (0, len(values))))
    piece = values[first:end]
    values[first:end] = view.draws.pick(
        (piece[::-1], piece[1:] + piece[:1], piece[-1:] + piece[:-1])
    )
    return view.becoming(values)


def scatter(view: ColumnValues) -> Edit:
    return view.writing(view.slots, [view.draws.below(view.size) for _ in view.slots])


def rename_the_rest(view: ColumnValues) -> Edit:
    """Exchange two values from some slot on. Later runs and recency ranks stay as they are."""
    at = view.place()
    old, new = view.values[at], view.draws.below(view.size)
    rest = [{old: new, new: old}.get(value, value) for value in view.values[at:]]
    return view.becoming([*view.values[:at], *rest])
