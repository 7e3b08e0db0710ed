"""A function of a few small terms is computed by the real function, on every row of a table."""

import marshal
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monocheck.prover.terms.meter import ROW_WORK, meter
from monocheck.prover.terms.term import (
    Hazard,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
    intern,
    key,
    memoised,
    new_cache,
)

SMALL_TABLE = 4096  # two properties, or two cards of a deck
LARGE_TABLE = 2**18  # the difference of two amounts of money, with room to spare
_MOST_AXES = 3  # more would hide a running count from the dynamic programming
INT64_LIMIT = 2**62

Axes = tuple[Term, ...]  # integer terms, by serial
Codes = NDArray[np.intp]

_tables, _results = new_cache(), new_cache()


class TooManyRows(Refusal):
    pass


class Table:
    """`values[codes[i, j]]` is the value where the axes are `i` and `j` above their lows."""

    def __init__(self, codes: Codes, values: tuple[Value, ...]) -> None:
        self.codes, self.values = codes, values
        self.types = frozenset(map(type, values))
        self.is_integer = self.types <= {int, bool}

    @cached_property
    def numbers(self) -> NDArray[Any]:
        fits = max(map(abs, self.values)) < INT64_LIMIT
        return np.array([*map(int, self.values)], np.int64 if fits else object)[self.codes]

    @cached_property
    def slopes(self) -> tuple[int, ...]:
        """By axis: 1 if the value never falls along it, -1 if it never rises, and else 0."""
        steps = [np.diff(self.numbers, axis=axis) for axis in range(self.codes.ndim)]
        return tuple(1 if (s >= 0).all() else -1 if (s <= 0).all() else 0 for s in steps)

    @cached_property
    def is_a_count(self) -> bool:
        """Whether it has one axis, and goes up by one along it."""
        is_whole = self.codes.ndim == 1 and self.types == {int}
        return is_whole and bool((np.diff(self.numbers) == 1).all())


def _table(codes: Codes, values: Sequence[Value]) -> tuple[Table, tuple[int, ...]]:
    """The interned table, and which axes it keeps: those along which its value changes."""
    if set(map(type, values)) == {int}:
        distinct = sorted(set(values))
        places = dict(zip(distinct, range(len(distinct)), strict=True))
        recoded = [*map(places.__getitem__, values)]
    else:
        try:
            names = [marshal.dumps(value, 2) for value in values]
        except ValueError:
            raise Refusal(f"a {type(values[0]).__name__} that depends on the state") from None
        if not set(map(type, values)).isdisjoint((list, dict, set, bytearray)):
            raise Refusal("a container that a built-in makes from the state")
        by_name = dict(zip(names, values, strict=True))
        order = sorted(by_name)  # which puts False before True
        distinct = [by_name[name] for name in order]
        recoded = [*map(dict(zip(order, range(len(order)), strict=True)).__getitem__, names)]
    codes = np.array(recoded, np.min_scalar_type(len(distinct)))[codes]
    kept = tuple(axis for axis in range(codes.ndim) if (codes != codes.take([0], axis)).any())
    codes = np.asarray(codes[tuple(slice(None) if a in kept else 0 for a in range(codes.ndim))])
    name = codes.shape, codes.tobytes(), marshal.dumps(distinct, 2)
    if name not in _tables:
        _tables[name] = Table(codes, tuple(distinct))
    return _tables[name], kept


def _lookup(axes: Axes, table: Table, kept: tuple[int, ...]) -> Value:
    if not kept:
        return table.values[0]
    axes = tuple(axes[axis] for axis in kept)
    if not table.is_integer:
        term = intern("lookup", axes, table, 0, 0)
        term.is_integer = False
        if table.types == {tuple} and len(set(map(len, table.values))) == 1:
            return tuple(tabulate(_item, term, at) for at in range(len(table.values[0])))
        return term
    ends = table.values if len(table.types) > 1 else (table.values[0], table.values[-1])
    if table.is_a_count and ends[0] == axes[0].low and types_of(axes[0]) == {int}:
        return axes[0]
    return intern("lookup", axes, table, int(min(ends)), int(max(ends)))


def _item(values: Sequence[Value], at: int) -> Value:
    return values[at]


def types_of(value: Value) -> frozenset[type]:
    if type(value) is not Term:
        return frozenset([type(value)])
    return value.data.types if value.operation == "lookup" else frozenset([int])


def values_of(term: Term) -> Sequence[Value]:
    """Every value that it may have."""
    return term.data.values if term.operation == "lookup" else range(term.low, term.high + 1)


@memoised
def _as_line(term: Term) -> tuple[Term, int, int]:
    """`base`, `scale` and `offset`, so that `2 * x + 1` and `-x` share the axis `x`."""
    if term.operation != "sum":
        return term, 1, 0
    offset, factors = term.data
    scale = math.gcd(*factors) * (1 if factors[0] > 0 else -1)
    if len(factors) == 1:
        return term.args[0], scale, offset
    low, high = sorted(((term.low - offset) // scale, (term.high - offset) // scale))
    base = intern("sum", term.args, (0, tuple(f // scale for f in factors)), low, high)
    return base, scale, offset


def axes_of(term: Term) -> Axes:
    return term.args if term.operation == "lookup" else (_as_line(term)[0],)


def rows(axes: Sequence[Term]) -> int:
    return math.prod(axis.high - axis.low + 1 for axis in axes)


def shared_axes(terms: Sequence[Term]) -> Axes | None:
    """The axes of one table that keeps all that ties these terms together, if it is small."""
    each = [axes_of(term) for term in terms]
    axes = tuple(sorted({axis for some in each for axis in some}, key=lambda axis: axis.serial))
    if axes in each:
        return axes if rows(axes) <= LARGE_TABLE else None
    return axes if len(axes) <= _MOST_AXES and rows(axes) <= SMALL_TABLE else None


def _line_table(size: int, start: int, step: int) -> Table:
    if (size, start, step) not in _tables:
        values = tuple(range(start, start + size * step, step))
        _tables[size, start, step] = Table(np.arange(size), values)
    table: Table = _tables[size, start, step]
    return table


def _view(term: Term) -> tuple[Axes, Table]:
    if term.operation == "lookup":
        return term.args, term.data
    base, scale, offset = _as_line(term)
    if rows([base]) > LARGE_TABLE:
        raise TooManyRows("this operation on so wide a range of values")
    return (base,), _line_table(rows([base]), base.low * scale + offset, scale)


@memoised
def _by_value(term: Term) -> tuple[Axes, Table]:
    """A view whose one axis numbers the term's values, whatever they were computed from."""
    axes, table = _view(term)
    if term.operation != "lookup" or table.codes.size == len(table.values):
        return axes, table
    size = len(table.values)
    number = _lookup(axes, *_table(table.codes, range(size)))
    return (number,), _table(np.arange(size), table.values)[0]


def is_plain(value: Value) -> bool:
    """Whether it is the program's own data, the same in every state."""
    try:
        marshal.dumps(value, 2)
    except ValueError:
        return False
    return True


def terms_in(values: Sequence[Value]) -> Iterator[Term]:
    for value in values:
        if type(value) is Term:
            yield value
        elif type(value) is tuple and type(key(value)) is tuple:
            yield from terms_in(value)


def _column(value: Value, columns: dict[Term, list[Value]]) -> Any:
    if type(value) is Term:
        return columns[value]
    if type(value) is tuple and any(True for _ in terms_in(value)):
        return zip(*(_column(each, columns) for each in value), strict=False)
    return repeat(value)


def _outline(value: Value, views: dict[Term, Hashable]) -> Hashable:
    if type(value) is Term:
        return views[value]
    if type(value) is tuple and type(key(value)) is tuple:
        return tuple(_outline(each, views) for each in value)
    return key(value)


@memoised
def tabulate(function: Callable[..., Value], *args: Value) -> Value:
    """`function(*args)`, where `args` are plain data, terms and tuples of those."""
    terms = list(dict.fromkeys(terms_in(args)))
    if not terms:
        return compute(function, *args)
    axes = shared_axes(terms)
    views = {term: (_view if axes else _by_value)(term) for term in terms}
    axes = tuple(sorted({a for some, _ in views.values() for a in some}, key=lambda a: a.serial))
    if rows(axes) > (LARGE_TABLE if len(axes) == 1 else 4 * SMALL_TABLE):
        raise TooManyRows("this operation on so many values at once")
    placed = {t: (table, tuple(map(axes.index, some))) for t, (some, table) in views.items()}
    # Every seat, property and card meets the same functions, so the tables are shared.
    asked = function, _outline(args, {term: (Table, *view) for term, view in placed.items()})
    if asked not in _results:
        _results[asked] = _fill(function, args, placed, tuple(rows([axis]) for axis in axes))
    result, failures = _results[asked]
    hazards.extend(Hazard(error, _lookup(axes, *where)) for error, where in failures)
    if result is None:
        raise Raised(failures[0][0])
    return _lookup(axes, *result)


def compute(function: Callable[..., Value], *args: Value) -> Value:
    """Call a real function on plain data. What it raises, the program would have raised."""
    try:
        result = function(*args)
    except (MemoryError, RecursionError):
        raise Refusal("a computation of this size") from None
    except (Raised, Refusal):
        raise
    except Exception as error:
        if type(error) is ValueError and "set_int_max_str_digits" in str(error):
            raise Refusal("a number of so many digits") from None
        raise Raised(type(error)) from None
    # It would have no order, and be equal to itself only inside a container.
    if type(result) in (float, complex) and result != result:
        raise Refusal("a float that may be NaN")
    return result


def _on_rows(function: Callable[..., Value], asked: list[tuple[Value, ...]]) -> list[Value]:
    """A function may bring its own, as `on_rows`, if it is quicker for many at once."""
    results = []
    for row in asked:
        try:
            results.append(compute(function, *row))
        except Raised as raised:
            results.append(Raised(raised.error))  # without its traceback
    return results


def _renumbered(codes: Codes) -> Codes:
    """From 0 up, with no gaps."""
    if codes.max() > 4 * LARGE_TABLE:
        return np.unique(codes, return_inverse=True)[1]
    return (np.cumsum(np.bincount(codes) > 0) - 1)[codes]


def _fill(
    function: Callable[..., Value],
    args: tuple[Value, ...],
    placed: dict[Term, tuple[Table, tuple[int, ...]]],
    shape: tuple[int, ...],
) -> tuple[Any, list[Any]]:
    grids, joint = [], np.zeros(shape, np.intp)
    for table, at in placed.values():
        spread = table.codes.reshape([size if a in at else 1 for a, size in enumerate(shape)])
        grids.append(np.broadcast_to(spread, shape).ravel())
        joint = _renumbered(joint.ravel() * len(table.values) + grids[-1])
    firsts = np.empty(joint.max() + 1, np.intp)  # a row for each combination of values
    firsts[joint] = np.arange(joint.size)
    meter.left -= ROW_WORK * len(firsts)
    columns = {
        term: [*map(table.values.__getitem__, grid[firsts].tolist())]
        for (term, (table, _)), grid in zip(placed.items(), grids, strict=True)
    }
    asked = [*zip(*(_column(arg, columns) for arg in args), strict=False)]
    results = getattr(function, "on_rows", partial(_on_rows, function))(asked)
    errors = {at: each.error for at, each in enumerate(results) if type(each) is Raised}
    codes, everywhere = joint.reshape(shape), range(len(results))
    failures = [
        (error, _table(codes, [errors.get(at) is error for at in everywhere]))
        for error in dict.fromkeys(errors.values())
    ]
    if len(errors) == len(results):
        return None, failures
    filler = next(results[at] for at in everywhere if at not in errors)
    for failed in errors:
        results[failed] = filler
    return _table(codes, results), failures
