"""Sequences whose items, length and order may all depend on the state."""

import operator
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from monocheck.prover.machine.merging import merge, merge_items
from monocheck.prover.machine.text import slice_ends, slice_length
from monocheck.prover.machine.values import ABSENT, Items, Maybe, guarded, unguarded
from monocheck.prover.terms.arithmetic import as_int, divide, multiply
from monocheck.prover.terms.logic import (
    any_of,
    at_most,
    both,
    choose,
    either,
    greater,
    less,
    negate,
    same,
)
from monocheck.prover.terms.sums import add, subtract, total
from monocheck.prover.terms.tables import TooManyRows, is_plain, tabulate, values_of
from monocheck.prover.terms.term import (
    Condition,
    Hazard,
    Integer,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    memoised,
)

MOST_ITEMS = 4_000  # of a sequence whose length depends on the state
Predicate = Callable[[Value, Value], Value]


def is_certain(items: Items) -> bool:
    return Maybe not in map(type, items)


def present(items: Sequence[Value]) -> Items:
    return tuple(item for item in items if item is not ABSENT)


def count(items: Items) -> Integer:
    if is_certain(items):
        return len(items)
    guards = [item.guard for item in items if type(item) is Maybe]
    return total([len(items) - len(guards), *guards])


def raises_unless(condition: Condition, error: type[BaseException]) -> None:
    if condition is False:
        raise Raised(error)
    if condition is not True:
        hazards.append(Hazard(error, negate(condition)))


def first_of(values: Sequence[Value], size: Value) -> Items:
    """The first `size` of these."""
    return present([guarded(less(at, size), value) for at, value in enumerate(values)])


def places(size: Value) -> range:
    """Those that a sequence of this length may have."""
    if type(size) is Term and size.high > MOST_ITEMS:
        raise Refusal(f"a sequence of up to {size.high:,} items")
    return range(interval(size)[1])


def has_gaps(items: Items) -> bool:
    """Whether an item may be there when one before it is not."""
    guards = [unguarded(item)[0] for item in items]
    return any(both(later, negate(earlier)) is not False for earlier, later in pairwise(guards))


def packed(items: Items) -> Items:
    """The same sequence, with each item at the index that the program would find it at."""
    return items if is_certain(items) else _packed(items)


@memoised
def _packed(items: Items) -> Items:
    return _arranged(items, _indexes(items)) if has_gaps(items) else items


def _indexes(items: Items) -> Sequence[Value]:
    """Where the program finds each item, if it is there."""
    if not has_gaps(items):
        return range(len(items))
    guards = (as_int(unguarded(item)[0]) for item in items[:-1])
    return [*accumulate((0, *guards), add)]


def _arranged(items: Items, ranks: Sequence[Value]) -> Items:
    """Each item at the index of its rank."""
    size, found = count(items), []
    for at in places(size):
        if (value := _ranked(items, ranks, at)) is ABSENT:
            break
        found.append(value)
    return first_of(found, size)


def _ranked(items: Items, ranks: Sequence[Value], wanted: Value) -> Value:
    """The item of that rank, or `ABSENT` if none can have it."""
    value = ABSENT
    for (guard, each), rank in zip(map(unguarded, items[::-1]), ranks[::-1], strict=True):
        if (is_here := both(guard, same(rank, wanted))) is not False:
            value = each if value is ABSENT else merge(is_here, each, value)
    return value


def _from_the_front(items: Items, index: Value) -> Value:
    """The index, which must be in range."""
    size, index = count(items), as_int(index)
    raises_unless(both(at_most(subtract(0, size), index), less(index, size)), IndexError)
    return choose(less(index, 0), add(index, size), index)


def select(values: Sequence[Value], index: Value) -> Value:
    indices = values_of(index) if type(index) is Term else [index]
    possible = [int(at) for at in indices if 0 <= at < len(values)]
    if not possible:
        raise Raised(IndexError)
    found = values[possible.pop()]
    for at in reversed(possible):
        found = merge(same(index, at), values[at], found)
    return found


def item_at(items: Items, index: Value) -> Value:
    if type(index) is int and is_certain(items):
        if not -len(items) <= index < len(items):
            raise Raised(IndexError)
        return items[index]
    return _item_at(items, index)


@memoised
def _item_at(items: Items, index: Value) -> Value:
    if is_plain(items):
        try:
            return tabulate(operator.getitem, items, index)
        except TooManyRows:
            pass
    if type(index) is int and index == -1:
        raises_unless(less(0, count(items)), IndexError)
        last = unguarded(items[0])[1]
        for guard, value in map(unguarded, items[1:]):
            last = merge(guard, value, last)
        return last
    index = _from_the_front(items, index)
    if has_gaps(items):
        if (found := _ranked(items, _indexes(items), index)) is ABSENT:
            raise Raised(IndexError)
        return found
    values = tuple(unguarded(item)[1] for item in items)
    return select(values, index) if type(index) is Term else item_at(values, index)


@memoised
def replaced(items: Items, index: Value, value: Value) -> Items:
    index = _from_the_front(items, index)
    if type(index) is int and is_certain(items):
        return (*items[:index], value, *items[index + 1 :])
    # The guards stay as they are, and with them the form of the length.
    return tuple(
        guarded(guard, merge(same(index, at), value, old))
        for at, (guard, old) in zip(_indexes(items), map(unguarded, items), strict=True)
    )


@memoised
def without(items: Items, index: Value) -> Items:
    index = _from_the_front(items, index)
    values = [unguarded(item)[1] for item in packed(items)]
    moved = [merge(less(at, index), *pair) for at, pair in enumerate(pairwise(values))]
    return first_of(moved, subtract(count(items), 1))


@memoised
def inserted(items: Items, index: Value, value: Value) -> Items:
    size = count(items)
    index = slice_ends(size, index, None)[0]
    if type(index) is int and (index == 0 or is_certain(items)):
        return (*items[:index], value, *items[index:])
    values = [value, *(unguarded(item)[1] for item in packed(items)), value]
    moved = [
        merge(less(at, index), own, merge(same(at, index), value, earlier))
        for at, (earlier, own) in enumerate(pairwise(values))
    ]
    return first_of(moved, add(size, 1))


def sliced(items: Items, start: Value, stop: Value, step: Value) -> Items:
    if Term not in map(type, (start, stop, step)) and is_certain(items):
        raises_unless(step != 0, ValueError)
        return items[start:stop:step]
    return _sliced(items, start, stop, 1 if step is None else step)


@memoised
def _sliced(items: Items, start: Value, stop: Value, step: Value) -> Items:
    if start is None and stop is None and type(step) is int and abs(step) == 1:
        return items[::step]
    if type(step) is not int or step < 1:
        raise Refusal("a slice with this step, of a sequence that depends on the state")
    size, values = count(items), [unguarded(item)[1] for item in packed(items)]
    first, taken = slice_ends(size, start, stop)[0], slice_length(size, start, stop)
    if type(first) is int:
        return first_of(values[first:], taken)[::step]
    reach = range(min(interval(taken)[1], len(values) - first.low))
    return first_of([select(values, add(first, at)) for at in reach], taken)[::step]


def repeated(items: Items, times: Value) -> Items:
    if type(times) is not Term:
        repeats: Items = items * times
        return repeats
    whole = [merge_items(less(turn, times), items, ()) for turn in places(times)]
    return tuple(item for each in whole for item in each)


def steps(start: Value, stop: Value, step: Value) -> Items:
    """From `start` up or down to just before `stop`."""
    low, high = interval(step)
    if low <= 0 <= high:
        raise Refusal("a range whose step may be 0 or change its sign")
    sign = 1 if low > 0 else -1
    span, stride = multiply(subtract(stop, start), sign), multiply(step, sign)
    size = greater(divide(add(span, subtract(stride, 1)), stride), 0)
    return first_of([add(as_int(start), multiply(step, at)) for at in places(size)], size)


@memoised
def matches(items: Items, value: Value, equal: Predicate) -> Items:
    return tuple(both(guard, equal(each, value)) for guard, each in map(unguarded, items))


@memoised
def contains(items: Items, value: Value, equal: Predicate) -> Value:
    return any_of(matches(items, value, equal))


@memoised
def find(items: Items, value: Value, equal: Predicate) -> tuple[Condition, Integer]:
    """Whether the value is there, and its first index if it is."""
    # Where it is missing, the index is still one that the sequence has, whatever its length.
    is_there: Condition = False
    index: Integer | None = None if is_certain(items) else 0
    for at, is_here in reversed([*enumerate(matches(packed(items), value, equal))]):
        if is_here is not False:
            index = at if index is None else choose(is_here, at, index)
            is_there = either(is_here, is_there)
    return is_there, 0 if index is None else index


@memoised
def in_order(items: Items, keys: Items, precedes: Predicate) -> Items:
    """A stable sort. `keys` has a key for each item, and `precedes` must order them totally."""
    guards = [unguarded(item)[0] for item in items]
    ranks: list[list[Value]] = [[] for _ in items]
    for later, later_key in enumerate(keys):
        for earlier, earlier_key in enumerate(keys[:later]):
            overtakes = precedes(later_key, earlier_key)
            ranks[earlier].append(both(guards[later], overtakes))
            ranks[later].append(both(guards[earlier], negate(overtakes)))
    return _arranged(items, [total(each) for each in ranks])
