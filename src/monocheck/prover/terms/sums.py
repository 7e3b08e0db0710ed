"""Sums are kept flat, so that what two of them share can be cancelled or taken out."""
# mypy: no-warn-return-any

from collections.abc import Hashable, Iterable

from monocheck.prover.terms.intervals import interval_of
from monocheck.prover.terms.tables import INT64_LIMIT, SMALL_TABLE, axes_of, tabulate, types_of
from monocheck.prover.terms.term import (
    BY_SERIAL,
    Integer,
    Operation,
    Term,
    Value,
    intern,
    interval,
    memoised,
)

# A larger factor is the weight of a digit. It differs in each shape, and so would its table.
_LARGEST_TABULATED_FACTOR = 2**20

Addends = dict[Term, int]  # each with its factor


def node(operation: Operation, args: tuple[Integer, ...], data: Hashable = None) -> Integer:
    low, high = interval_of(operation, data, [*map(interval, args)])
    return low if low == high else intern(operation, args, data, low, high)


def addends_of(value: Integer) -> tuple[int, Addends]:
    """A big number stays nested, or each digit pushed would rescale all the others."""
    if type(value) is not Term:
        return int(value), {}
    if value.operation == "sum" and -INT64_LIMIT < value.low <= value.high < INT64_LIMIT:
        return value.data[0], dict(zip(value.args, value.data[1], strict=True))
    return 0, {value: 1}


def _weigh(constant: int, factors: tuple[int, ...], *values: int) -> int:
    return constant + sum(factor * value for factor, value in zip(factors, values, strict=True))


def _is_tabulated(term: Term, factor: int) -> bool:
    is_small = term.operation == "lookup" and len(term.data.values) <= SMALL_TABLE
    return is_small and abs(factor) <= _LARGEST_TABULATED_FACTOR


def _join_tables(addends: Addends) -> int:
    """Tables on the same axes are added row by row, which is tighter than adding intervals.

    It returns what has become constant.
    """
    constant, alike = 0, dict[tuple[Value, ...], list[Term]]()
    for term, factor in addends.items():
        if factor and _is_tabulated(term, factor):
            alike.setdefault(term.args, []).append(term)
    for terms in alike.values():
        if len(terms) > 1:
            joined = tabulate(_weigh, 0, tuple(map(addends.pop, terms)), *terms)
            if type(joined) is Term:
                addends[joined] = addends.get(joined, 0) + 1
            else:
                constant += joined
    return constant


def from_addends(constant: int, addends: Addends) -> Integer:
    """It may change `addends`."""
    if len(addends) > 1:
        constant += _join_tables(addends)
    terms = tuple(sorted(filter(addends.get, addends), key=BY_SERIAL))
    if not terms:
        return constant
    factors = tuple(map(addends.__getitem__, terms))
    if len(terms) == 1:
        if (constant, factors) == (0, (1,)) and types_of(terms[0]) == {int}:
            return terms[0]
        if _is_tabulated(terms[0], abs(constant) + abs(factors[0])):
            return tabulate(_weigh, constant, factors, *terms)
    return node("sum", terms, (constant, factors))


def weighted(parts: Iterable[tuple[int, Integer]]) -> Integer:
    constant, addends = 0, Addends()
    for factor, value in parts:
        offset, own = addends_of(value)
        constant += factor * offset
        for term, times in own.items():
            addends[term] = addends.get(term, 0) + factor * times
    return from_addends(constant, addends)


def cancelled(value: Integer) -> Integer:
    """With all that depends on one variable in one table, however large."""
    constant, addends = addends_of(value)
    by_variable: dict[int, list[Term]] = {}
    for term in addends:
        if term.support.bit_count() == 1 and axes_of(term)[0].operation == "variable":
            by_variable.setdefault(term.support, []).append(term)
    joined = [
        tabulate(_weigh, 0, tuple(addends.pop(term) for term in terms), *terms)
        for terms in by_variable.values()
        if len(terms) > 1
    ]
    return total([from_addends(constant, addends), *joined])


def total(values: Iterable[Integer]) -> Integer:
    return weighted((1, value) for value in values)


def _looks_up(table: Integer, number: Integer) -> bool:
    """Whether the first is a table on the second, as padding is on a length."""
    if type(table) is not Term or type(number) is not Term or number.operation == "lookup":
        return False
    is_table = table.operation == "lookup" and table.support == number.support
    return is_table and table.args == axes_of(number)


@memoised
def _plus(first: Integer, sign: int, second: Integer) -> Integer:
    if _looks_up(first, second) or _looks_up(second, first):
        return tabulate(_weigh, 0, (1, sign), first, second)
    return weighted(((1, first), (sign, second)))


def add(first: Integer, second: Integer) -> Integer:
    if type(first) is Term or type(second) is Term:
        return _plus(first, 1, second)
    return first + second


def subtract(first: Integer, second: Integer) -> Integer:
    if type(first) is Term or type(second) is Term:
        return _plus(first, -1, second)
    return first - second
