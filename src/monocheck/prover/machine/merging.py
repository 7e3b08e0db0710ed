"""Where two paths meet, two values become one. That never fails, and never loses a case."""

from functools import partial, reduce
from itertools import zip_longest
from operator import is_, or_
from types import NoneType

from monocheck.prover.machine import text
from monocheck.prover.machine.values import (
    ABSENT,
    Entries,
    Items,
    Maybe,
    Record,
    Rope,
    Union,
    guarded,
    unguarded,
)
from monocheck.prover.terms.logic import choose, fit_a_table, pick
from monocheck.prover.terms.tables import TooManyRows, tabulate, types_of, values_of
from monocheck.prover.terms.term import Term, Value, key, memoised

_SCALARS = (Term, int, bool, str, bytes, float, NoneType)
_MOST_PIECES_TABULATED = 6  # more are output on its way out, whose characters nobody reads


def merge(condition: Value, first: Value, second: Value) -> Value:
    """The first where the condition holds, and else the second."""
    if first is second or condition is True:
        return first
    if condition is False:
        return second
    one, other = type(first), type(second)
    if _is_optional(condition, first, second) or _is_optional(condition, second, first):
        return _merge_optionals(condition, first, second)
    if one in _SCALARS and other in _SCALARS:
        return _merge_scalars(condition, first, second)
    if one is Maybe or other is Maybe:
        (if_first, first), (if_second, second) = unguarded(first), unguarded(second)
        if if_first is not False and if_second is not False:
            first = merge(condition, first, second)
        guard = merge(condition, if_first, if_second)
        return guarded(guard, second if if_first is False else first)
    if one is other is tuple:
        return merge_items(condition, first, second)
    if one is other is Entries:
        return _merge_entries(condition, first, second)
    if (one is Rope or other is Rope) and text.empty_of(first) == text.empty_of(second):
        return _merge_texts(condition, first, second)
    if isinstance(first, Record) and (both := first.merged(second, partial(merge, condition))):
        return both
    return Union(condition, first, second)


def _is_optional(condition: Term, value: Value, other: Value) -> bool:
    """In one table with a running count, None would drag the count into every test for it."""
    if type(value) is Union:
        return value.first is None and type(other) is not Maybe
    if value is None or (type(value) is Term and NoneType in types_of(value)):
        terms = [each for each in (condition, value, other) if type(each) is Term]
        return type(other) in _SCALARS and reduce(or_, (t.support for t in terms)).bit_count() > 1
    return False


def _unless_none(value: Value, stand_in: Value) -> Value:
    return stand_in if value is None else value


def _optional(value: Value) -> tuple[Value, Value]:
    """Where it is surely None, and what it is elsewhere."""
    if type(value) is Union and value.first is None:
        return value.condition, value.second
    if type(value) is Term and NoneType in types_of(value):
        stand_in = next(each for each in values_of(value) if each is not None)
        return tabulate(is_, value, None), tabulate(_unless_none, value, stand_in)
    return value is None, value


def _merge_optionals(condition: Term, first: Value, second: Value) -> Value:
    (lacks_first, first), (lacks_second, second) = _optional(first), _optional(second)
    if first is None or second is None:
        present = second if first is None else first
    else:
        present = merge(condition, first, second)
    is_none = merge(condition, lacks_first, lacks_second)
    if type(is_none) is not Term:
        return None if is_none else present
    return Union(is_none, None, present)


@memoised
def _merge_scalars(condition: Term, first: Value, second: Value) -> Value:
    if key(first) == key(second):
        return first
    if types_of(first) == types_of(second) == {int}:
        return choose(condition, first, second)
    try:
        return tabulate(pick, condition, first, second)
    except TooManyRows:
        empty = text.empty_of(first)
        if empty is not None and empty == text.empty_of(second):
            return _one_of_two_texts(condition, first, second)
        return Union(condition, first, second)


def _shared_start(first: Items, second: Items) -> int:
    count, most = [*map(is_, first, second), False].index(False), min(len(first), len(second))
    while count < most and _is_same_piece(first[count], second[count]):
        count += 1
    return count


def _is_same_piece(one: Value, other: Value) -> bool:
    return one is other or (type(one) is type(other) in (str, bytes) and one == other)


def merge_items(condition: Value, first: Items, second: Items) -> Items:
    start = _shared_start(first, second)
    pairs = zip_longest(first[start:], second[start:], fillvalue=ABSENT)
    merged = (merge(condition, one, other) for one, other in pairs)
    return first[:start] + tuple(item for item in merged if item is not ABSENT)


def _merge_entries(condition: Value, first: Entries, second: Entries) -> Entries:
    keys = [*{**first.items, **second.items}]
    is_in_step = [each for each in keys if each in second.items] == [*second.items]
    merged = {
        each: merge(condition, first.items.get(each, ABSENT), second.items.get(each, ABSENT))
        for each in keys
    }
    items = {each: item for each, item in merged.items() if item is not ABSENT}
    arrivals = {}
    for each in items:
        times = [side.arrivals.get(each) for side in (first, second) if each in side.items]
        if all(time is not None for time in times):
            arrivals[each] = merge(condition, times[0], times[-1])
    is_ordered = first.is_ordered and second.is_ordered and is_in_step
    return Entries(items, is_ordered, arrivals, max(first.clock, second.clock))


def _merge_texts(condition: Term, first: Value, second: Value) -> Value:
    empty, ones, others = text.empty_of(first), text.pieces_of(first), text.pieces_of(second)
    assert empty is not None
    start = _shared_start(ones, others)
    end = _shared_start(ones[start:][::-1], others[start:][::-1])
    middles = [text.from_pieces(empty, each[start : len(each) - end]) for each in (ones, others)]
    middle = text.pieces_of(_merge_middles(condition, *middles))
    return text.from_pieces(empty, ones[:start] + middle + ones[len(ones) - end :])


@memoised
def _merge_middles(condition: Term, first: Value, second: Value) -> Value:
    pieces = (*text.pieces_of(first), *text.pieces_of(second))
    if len(pieces) <= _MOST_PIECES_TABULATED and fit_a_table(condition, *pieces):
        try:
            return tabulate(pick, condition, text.as_table(first), text.as_table(second))
        except TooManyRows:
            pass
    return _one_of_two_texts(condition, first, second)


def _one_of_two_texts(condition: Term, first: Value, second: Value) -> Value:
    empty = text.empty_of(first)
    assert empty is not None
    size = choose(condition, text.length(first), text.length(second))
    alphabet = text.alphabet_of(first) | text.alphabet_of(second)
    whole = text.opaque(empty, size, alphabet, either := Union(condition, first, second))
    for piece in text.pieces_of(whole):
        piece.either = either
    return whole
