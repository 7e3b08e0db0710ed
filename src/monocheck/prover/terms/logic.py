"""Conditions, comparisons of integers, and the choice between two integers.

A condition is True, False, or a table of those.
"""
# mypy: no-warn-return-any

import operator
from collections.abc import Iterable
from functools import reduce
from typing import cast

from monocheck.prover.terms.sums import add, addends_of, from_addends, node, subtract, weighted
from monocheck.prover.terms.tables import SMALL_TABLE, axes_of, rows, shared_axes, tabulate
from monocheck.prover.terms.term import (
    Condition,
    Integer,
    Term,
    Value,
    interval,
    memoised,
    new_cache,
)

compared = new_cache()  # by "positive" node: two terms, of which it says that the first is less
all_different = new_cache()  # by term: its group, of which no two are equal in a valid state


def opposite(condition: Term) -> Term:
    return tabulate(operator.not_, condition)


def negate(condition: Condition) -> Condition:
    return opposite(condition) if type(condition) is Term else not condition


def both(first: Condition, second: Condition) -> Condition:
    if type(first) is not Term:
        return second if first else False
    if type(second) is not Term:
        return first if second else False
    return tabulate(operator.and_, first, second)


def either(first: Condition, second: Condition) -> Condition:
    if type(first) is not Term:
        return True if first else second
    if type(second) is not Term:
        return True if second else first
    return tabulate(operator.or_, first, second)


def all_of(conditions: Iterable[Condition]) -> Condition:
    return reduce(both, conditions, cast(Condition, True))


def any_of(conditions: Iterable[Condition]) -> Condition:
    return reduce(either, conditions, cast(Condition, False))


def _is_field_or_difference(axis: Term) -> bool:
    parts = axis.args if axis.operation == "sum" else (axis,)
    return len(parts) <= 2 and all(part.operation == "variable" for part in parts)


def _compares_costs(gap: Term) -> bool:
    return gap.support.bit_count() > 1 and not _is_field_or_difference(gap)


def fit_a_table(*values: Value) -> bool:
    """Whether a table is worth its cost, for an operation that can do without one.

    A large one is only if every seat and shape will use it again.
    """
    terms = [value for value in values if type(value) is Term]
    axes = shared_axes(terms)
    if axes is None:
        return False
    if all(term.operation == "lookup" for term in terms):
        return True
    if len(axes) > 1:
        return all(axis.operation in ("variable", "lookup") for axis in axes)
    return rows(axes) <= SMALL_TABLE or _is_field_or_difference(axes[0])


@memoised
def less(first: Integer, second: Integer) -> Condition:
    (low, high), (least, most) = interval(first), interval(second)
    if high < least or low >= most:
        return high < least
    if fit_a_table(first, second):
        return tabulate(operator.lt, first, second)
    gap = subtract(second, first)
    # A comparison of two costs stays a node of its own, on which a bound can be split.
    if type(gap) is not Term or (fit_a_table(gap) and not _compares_costs(gap)):
        return tabulate(operator.gt, gap, 0)
    is_positive = node("positive", (gap,))
    compared.setdefault(is_positive, (first, second))
    return tabulate(bool, is_positive)


def at_most(first: Integer, second: Integer) -> Condition:
    return negate(less(second, first))


@memoised
def same(first: Integer, second: Integer) -> Condition:
    (low, high), (least, most) = interval(first), interval(second)
    if high < least or low > most:
        return False
    if first is second or low == high == least == most:
        return True
    if first in all_different and all_different[first] is all_different.get(second):
        return False
    if fit_a_table(first, second):
        return tabulate(operator.eq, first, second)
    gap = subtract(first, second)
    if type(gap) is not Term or fit_a_table(gap):
        return tabulate(operator.eq, gap, 0)
    return tabulate(bool, node("zero", (gap,)))


def _split(first: Integer, second: Integer) -> tuple[Integer, Integer, Integer]:
    """What two sums share, and what is left of each."""
    (one, ones), (other, others) = addends_of(first), addends_of(second)
    shared = {term: factor for term, factor in ones.items() if others.get(term) == factor}
    if not shared:
        return 0, first, second
    for term in shared:
        del ones[term], others[term]
    constant = min(one, other)
    return (
        from_addends(constant, shared),
        from_addends(one - constant, ones),
        from_addends(other - constant, others),
    )


@memoised
def extreme(is_max: bool, first: Integer, second: Integer) -> Integer:
    """Of two ints. A bool is not one here, since a tie would have to keep its type."""
    (low, high), (least, most) = interval(first), interval(second)
    if high <= least or low >= most:
        return second if is_max == (high <= least) else first
    shared, first, second = _split(first, second)
    if Term not in (type(first), type(second)) or fit_a_table(first, second):
        return add(shared, tabulate(max if is_max else min, first, second))
    pair = sorted((first, second), key=lambda each: each.serial if type(each) is Term else -1)
    return add(shared, node("max" if is_max else "min", tuple(pair)))


def lesser(first: Integer, second: Integer) -> Integer:
    return extreme(False, first, second)


def greater(first: Integer, second: Integer) -> Integer:
    return extreme(True, first, second)


def _gap_of(condition: Term) -> Value:
    """A term that is positive just where the condition holds, or None."""
    axis, table = condition.args[0], condition.data
    if len(condition.args) > 1 or not table.slopes[0]:
        return None
    held = int(table.numbers.sum())
    if axis.operation == "positive":
        return axis.args[0] if table.slopes[0] > 0 else subtract(1, axis.args[0])
    if table.slopes[0] > 0:
        return subtract(axis, axis.high - held)
    return subtract(axis.low + held, axis)


def _given(gap: Integer, value: Integer) -> Integer:
    """The value where `gap` is positive. Its interval narrows if it is linear in `gap`."""
    (start, along), (constant, addends) = addends_of(gap), addends_of(value)
    if not along or along.keys() != addends.keys():
        return value
    scale = next(iter(addends.values())) // along[next(iter(addends))]
    if any(factor != scale * along[term] for term, factor in addends.items()):
        return value
    return extreme(scale > 0, value, constant + scale * (1 - start))


def pick(condition: bool, first: Value, second: Value) -> Value:
    return first if condition else second


@memoised
def choose(condition: Condition, first: Integer, second: Integer) -> Integer:
    """Of two ints, the first where the condition holds."""
    if type(condition) is not Term:
        return pick(condition, first, second)
    shared, first, second = _split(first, second)
    tables = [each for each in (first, second) if type(each) is Term]
    is_simple = all(t.operation == "lookup" or axes_of(t) == condition.args for t in tables)
    if is_simple and fit_a_table(condition, first, second):
        return add(shared, tabulate(pick, condition, first, second))
    if (gap := _gap_of(condition)) is not None:
        # "The shorter of two" has the bound of the shorter, which a mere choice would lose.
        for is_max, sign in ((True, 1), (False, -1)):
            rest = weighted(((sign, first), (-sign, second), (-1, gap)))
            if type(rest) is int and rest in (0, -1):
                return add(shared, extreme(is_max, first, second))
        first, second = _given(gap, first), _given(subtract(1, gap), second)
    return add(shared, node("choice", (condition, first, second)))
