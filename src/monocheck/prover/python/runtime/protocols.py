"""What Python does with any value: truth, length, iteration, equality and order."""

import operator
import types
from collections import deque
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell, column, in_any_order
from monocheck.prover.machine.control import Action, HeapCell, machine
from monocheck.prover.machine.iterators import (
    Consumer,
    Cursor,
    End,
    Lazy,
    TakenAhead,
    collect,
    each_item,
)
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import (
    DATA,
    by_table,
    characters,
    equal_items,
    items_of_table,
    some_flag,
    tabular,
)
from monocheck.prover.machine.values import ABSENT, Items, Maybe, Rope, Union, guarded, unguarded
from monocheck.prover.python.runtime.objects import (
    Closure,
    Frozen,
    Instance,
    UserClass,
    as_tuple,
    refusal,
    type_of,
)
from monocheck.prover.terms.arithmetic import is_nonzero
from monocheck.prover.terms.logic import all_of, both, either, less, negate, same
from monocheck.prover.terms.tables import (
    TooManyRows,
    compute,
    is_plain,
    tabulate,
    types_of,
    values_of,
)
from monocheck.prover.terms.term import Mutable, Refusal, Term, Value, is_integer, tentatively

SETS = (set, frozenset)
SEQUENCES = (tuple, list, deque, bytearray)
_MOST_CASES = 300


def by_value(value: Value, action: Callable[[Value], Value]) -> Value:
    """Run the action on each plain value that it may have."""
    if type(value) is Union:
        return machine.split(value, lambda member: by_value(member, action))
    if is_plain(value := tabular(value)):
        return action(value)
    if type(value) is not Term or not type_of(value) or values_of(value)[_MOST_CASES:]:
        raise Refusal("this operation on so many values")
    *others, last = values_of(value)
    chosen: Action = partial(action, last)
    for other in others:
        chosen = partial(machine.branch, equal(value, other), partial(action, other), chosen)
    return chosen()


def truth(value: Value) -> Value:
    kind = type(value)
    if kind is Term:
        if value.operation != "lookup":
            return is_nonzero(value)
        return value if value.data.types == {bool} else tabulate(bool, value)
    if kind in DATA or kind is range:
        return bool(value)
    if kind is Union:
        return machine.split(value, truth)
    if kind is Instance and not value.kind.is_a_tuple:
        return True
    return isinstance(value, Closure | UserClass | Lazy) or less(0, size_of(value))


def size_of(value: Value) -> Value:
    kind = type(value)
    if kind is Rope:
        return text.length(value)
    if kind in DATA or kind is range:
        return tabulate(len, value)
    if kind is Union:
        return machine.split(value, size_of)
    if isinstance(value, Lazy):
        raise refusal("len", value)
    return sequences.count(items_of(value, in_order=False))


def items_of(value: Value, *, in_order: bool = True) -> Items:
    """All that looping over it would give, which uses an iterator up."""
    kind = type(value)
    if kind is tuple:
        items: Items = value
    elif kind is ListCell:
        items = machine.read(value)
    elif isinstance(value, Lazy):
        items = collect(value.each)
    elif kind is Rope:
        items = characters(value)
    elif kind is Term:
        items = items_of_table(value)
    elif kind in DATA or kind is range:
        items = compute(tuple, value)
    elif kind is DictCell:
        items = column(value.pairs(in_order=in_order and value.kind not in SETS), 0)
        items = in_any_order(items) if in_order and value.kind in SETS else items
    elif kind is Frozen:
        items = value.items(in_order)
    elif kind is Union:
        items = machine.split(value, partial(items_of, in_order=in_order))
    elif as_tuple(value) is not value:
        items = as_tuple(value)
    else:
        raise refusal("a loop", value)
    return items


def cell_of(value: Value) -> Value:
    """The container that it is, or is a view of; or None."""
    return value.source if type(value) is Frozen else value if isinstance(value, HeapCell) else None


class Transformed(Lazy):
    """One item for each of its source's, so it can be pulled or pushed as the source can."""

    def __init__(self, source: Value, transform: Callable[[Value], Value]) -> None:
        self._source, self._transform = iterator(source), transform

    def pull(self, end: End) -> Value:
        return self._transform(self._source.pull(end))

    def each(self, consume: Consumer) -> None:
        self._source.each(lambda item: consume(self._transform(item)))


def _is_taken_ahead(value: Value) -> bool:
    """A list may change in a loop over it. Other containers may not."""
    return (cell := cell_of(value)) is not None and cell.kind not in (list, bytearray)


def iterator(value: Value) -> Lazy:
    if isinstance(value, Lazy):
        return value
    if _is_taken_ahead(value):
        return TakenAhead(items_of(value), cell_of(value))
    if type(value) is Union and not _is_fixed(value):
        raise Refusal("an iterator over one of two containers")
    return Cursor(value if type(value) is ListCell else items_of(value))


def _is_fixed(value: Value) -> bool:
    if type(value) is Union:
        return _is_fixed(value.first) and _is_fixed(value.second)
    return not isinstance(value, Lazy) and cell_of(value) is None


def each(value: Value, consume: Consumer) -> None:
    if isinstance(value, Lazy) or _is_taken_ahead(value):
        iterator(value).each(consume)
    elif type(value) is Union:
        machine.split(value, lambda member: each(member, consume))
    elif type(value) is range:
        for number in value:
            consume(number)
    elif type(value) is ListCell:
        each_item(value, consume)
    else:
        each_item(items_of(value), consume)


def _are_alike(first: Value, second: Value) -> bool:
    return type_of(first) is type_of(second) and type_of(first) in SEQUENCES


def _are_unlike(first: Value, second: Value) -> bool:
    """Whether their types alone keep them from being equal."""
    one, other = (types_of(v) if type(v) is Term else {type_of(v)} for v in (first, second))
    is_known = {*one, *other} <= {list, tuple, dict, str, bytes, int, bool, types.NoneType}
    return is_known and one.isdisjoint(other) and not {list, tuple, dict}.isdisjoint((*one, *other))


def equal(first: Value, second: Value) -> Value:
    first, second = as_tuple(first), as_tuple(second)
    one, other = type(first), type(second)
    if one in DATA and other in DATA:
        if one is not Term and other is not Term:
            return first == second
        if is_integer(first) and is_integer(second):
            return same(first, second)
    elif one is Union or other is Union:
        union, rest = (first, second) if one is Union else (second, first)
        return merge(union.condition, equal(union.first, rest), equal(union.second, rest))
    elif _are_alike(first, second):
        return equal_items(items_of(first), items_of(second), equal)
    elif type_of(first) in SETS and type_of(second) in SETS:
        return both(is_subset(first, second), is_subset(second, first))
    elif first is None or second is None or _are_unlike(first, second):
        return False
    try:
        return by_table(operator.eq, first, second)
    except TooManyRows:
        if text.empty_of(first) is None or text.empty_of(second) is None:
            raise refusal("==", first, second) from None
        return both(same(text.length(first), text.length(second)), some_flag())


def is_subset(first: DictCell, second: DictCell) -> Value:
    keys = map(unguarded, items_of(first, in_order=False))
    return all_of(either(negate(guard), unguarded(second.get(key))[0]) for guard, key in keys)


def precedes(first: Value, second: Value) -> Value:
    first, second = as_tuple(first), as_tuple(second)
    if is_integer(first) and is_integer(second):
        return less(first, second)
    if type(first) is Union:
        return merge(first.condition, *(would_precede(v, second) for v in first.held()))
    if type(second) is Union:
        return merge(second.condition, *(would_precede(first, v) for v in second.held()))
    if _are_alike(first, second):
        return _precedes_items(items_of(first), items_of(second))
    try:
        return by_table(operator.lt, first, second)
    except TooManyRows:
        if text.empty_of(first) is None or text.empty_of(first) != text.empty_of(second):
            raise refusal("<", first, second) from None
        raise Refusal("the order of texts of which only the length is known") from None


def would_precede(first: Value, second: Value) -> Value:
    """Of two that the program may never compare."""
    return tentatively(precedes, first, second)


def _precedes_items(first: Items, second: Items) -> Value:
    found = less(sequences.count(first), sequences.count(second))
    pairs = []
    for one, other in zip(sequences.packed(first), sequences.packed(second), strict=False):
        (if_one, one), (if_other, other) = unguarded(one), unguarded(other)
        differs = both(both(if_one, if_other), negate(equal(one, other)))
        if differs is not False:
            pairs.append((differs, would_precede(one, other)))
        if differs is True:
            break
    for differs, is_less in reversed(pairs):
        found = merge(differs, is_less, found)
    return found


def map_items(function: Value, items: Items) -> Items:
    """For a function that has no effects on data."""

    def where_it_is(item: Maybe) -> Value:
        if isinstance(item.value, Mutable):
            return machine.branch(item.guard, partial(function, item.value), lambda: ABSENT)
        return guarded(item.guard, tentatively(function, item.value))

    return sequences.present([where_it_is(v) if type(v) is Maybe else function(v) for v in items])
