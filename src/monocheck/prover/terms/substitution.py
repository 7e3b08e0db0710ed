"""A term made again with one of its parts replaced, and simplified as if it had been made so."""

from collections.abc import Callable, Sequence
from functools import partial

from monocheck.prover.terms import arithmetic
from monocheck.prover.terms.logic import choose, greater, lesser
from monocheck.prover.terms.sums import add, node, weighted
from monocheck.prover.terms.tables import Table, tabulate
from monocheck.prover.terms.term import Term, Value

_MAKERS: dict[str, Callable[..., Value]] = {
    "product": arithmetic.multiply,
    "quotient": arithmetic.divide,
    "remainder": arithmetic.modulo,
    "min": lesser,
    "max": greater,
    **{name: partial(arithmetic.bitwise, name) for name in ("and", "or", "xor")},
}


def _entry(table: Table, lows: tuple[int, ...], *places: int) -> Value:
    """No state is off the table, though an interval may now be."""
    ends = zip(places, lows, table.codes.shape, strict=True)
    return table.values[table.codes[tuple(min(max(at - low, 0), n - 1) for at, low, n in ends)]]


def _remade(term: Term, args: Sequence[Value]) -> Value:
    if term.operation == "lookup":
        return tabulate(_entry, term.data, tuple(axis.low for axis in term.args), *args)
    if term.operation == "choice":
        return choose(tabulate(bool, args[0]), *map(arithmetic.as_int, args[1:]))
    numbers = [*map(arithmetic.as_int, args)]
    if term.operation == "sum":
        return add(weighted(zip(term.data[1], numbers, strict=True)), term.data[0])
    if term.operation == "digits":
        return arithmetic.digits(numbers[0], term.data)
    if term.operation in _MAKERS:
        return _MAKERS[term.operation](*numbers)
    return node(term.operation, tuple(numbers))


def substituted(nodes: Sequence[Term], part: Term, value: Value) -> Value:
    """The last of the nodes, which come each after its args. Raises `TooManyRows` or `Raised`."""
    remade = {part: value}
    for term in nodes:
        if any(arg in remade for arg in term.args):
            remade[term] = _remade(term, [remade.get(arg, arg) for arg in term.args])
    return arithmetic.as_int(remade.get(nodes[-1], nodes[-1]))
