"""A term's exact value in many states at once."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monocheck.prover.terms.intervals import digit_count
from monocheck.prover.terms.tables import INT64_LIMIT
from monocheck.prover.terms.term import Term, Value, interval

Integers = NDArray[Any]  # of int64, or of Python's ints where those might not fit

_BINARY: dict[str, Any] = {
    "product": np.multiply,
    "quotient": np.floor_divide,
    "remainder": np.remainder,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "min": np.minimum,
    "max": np.maximum,
}


def _size(value: Value) -> int:
    low, high = interval(value)
    return max(-low, high, 1)


def is_big(value: Value) -> bool:
    return _size(value) >= INT64_LIMIT


def working_type(term: Term) -> type:
    """One that holds its args, its value, and every partial result on the way."""
    if term.operation == "sum":
        parts = zip(term.data[1], term.args, strict=True)
        fits = abs(term.data[0]) + sum(abs(f) * _size(arg) for f, arg in parts) < INT64_LIMIT
    else:
        fits = not any(map(is_big, (term, *term.args)))
    return np.int64 if fits else object


def as_column(value: Integers | int, kind: type) -> Integers:
    """A constant becomes one row, which is broadcast."""
    if isinstance(value, np.ndarray):
        return value.astype(kind, copy=False)
    return np.array([int(value)], kind)


def stored(term: Term, values: Integers) -> Integers:
    return values.astype(object if is_big(term) else np.int64, copy=False)


def evaluate(term: Term, args: Sequence[Integers | int]) -> Integers:
    """Each arg has to lie in its own interval."""
    if term.operation == "lookup":
        places = zip(args, term.args, strict=True)
        rows = tuple(as_column(arg - axis.low, np.int64) for arg, axis in places)
        return stored(term, term.data.numbers[rows])
    kind = working_type(term)
    columns = [as_column(arg, kind) for arg in args]
    match term.operation:
        case "sum":
            parts = (factor * each for factor, each in zip(term.data[1], columns, strict=True))
            values = reduce(np.add, parts) + term.data[0]
        case "choice":
            values = np.where(columns[0] != 0, columns[1], columns[2])
        case "positive":
            values = columns[0] > 0
        case "zero":
            values = columns[0] == 0
        case "digits" if kind is object:
            values = np.array([digit_count(each, term.data) for each in columns[0].tolist()])
        case "digits":
            powers = [term.data**exponent for exponent in range(term.high)]
            values = np.searchsorted(powers, columns[0], side="right")
        case operation:
            values = _BINARY[operation](*columns)
    return stored(term, values)


def arguments(term: Term, values: dict[Term, Integers]) -> list[Integers | int]:
    return [values[arg] if type(arg) is Term else arg for arg in term.args]


def evaluate_all(nodes: Sequence[Term], known: dict[Term, Integers]) -> dict[Term, Integers]:
    """Of nodes that come each after its args, from the values of their leaves."""
    values = dict(known)
    for term in nodes:
        if term not in values:
            values[term] = evaluate(term, arguments(term, values))
    return values
