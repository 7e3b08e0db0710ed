"""Terms are interned, so equal ones are one object and the work on them is done once."""

import marshal
from collections.abc import Callable, Hashable
from functools import wraps
from itertools import count
from operator import attrgetter
from types import BuiltinFunctionType, FunctionType, NoneType
from typing import Any, Literal, NamedTuple, NoReturn, TypeVar, cast, final

from monocheck.prover.terms.meter import CALL_WORK, WorkSpent, meter

Value = Any  # whatever a program may hold: plain data, a term, or an object of the machine's
F = TypeVar("F", bound=Callable[..., Any])

Operation = Literal[
    "variable",
    "unknown",
    "lookup",
    "sum",
    "product",
    "quotient",
    "remainder",
    "and",
    "or",
    "xor",
    "min",
    "max",
    "choice",
    "positive",
    "zero",
    "digits",
]

UNKNOWN_SUPPORT = 1  # variables take the higher bits
BY_SERIAL = attrgetter("serial")


class Refusal(Exception):
    """Something that the prover cannot model. Its text follows "cannot model"."""


@final
class Term:
    """An integer, or a table of plain values, that depends on the state.

    `low` and `high` come from the intervals of `args` alone. They are 0 unless `is_integer`.
    """

    __slots__ = (
        "args",
        "data",
        "high",
        "is_integer",
        "lines",
        "low",
        "operation",
        "serial",
        "support",
    )
    operation: Operation
    args: tuple[Value, ...]
    data: Any
    low: int
    high: int
    is_integer: bool  # an int or a bool, whatever the state
    serial: int  # greater than those of its args
    lines: tuple[int, ...]  # of the source, where it was first made: the calls, then the statement
    support: int  # a bit for each variable that it depends on

    def __bool__(self) -> NoReturn:
        raise TypeError("a term has no truth value")


Integer = int | Term  # in arithmetic, a bool counts as one
Condition = bool | Term  # a table of bools


class Hazard(NamedTuple):
    """An operation raises `error` in some states. There, its result is an arbitrary value."""

    error: type[BaseException]
    condition: Condition | None  # None: not known


class Raised(Exception):
    """An operation raises `error` whatever the state. Any other exception is the prover's own."""

    def __init__(self, error: type[BaseException]) -> None:
        self.error = error


class Mutable:
    """An object of the program whose contents can change, so no result on it is remembered."""

    __slots__ = ()

    def held(self) -> tuple[Value, ...]:
        """What it refers to now."""
        raise Refusal("a function or an iterator that is cached, or yielded and read by steps")


class _Unkeyable(Exception):
    pass


hazards: list[Hazard] = []  # since the machine last looked
lines = [0]  # where the program is: the line of each open call, then of the statement
_serials = count()
_caches: list[dict[Any, Any]] = []


def new_cache() -> dict[Any, Any]:
    _caches.append({})
    return _caches[-1]


_interned = new_cache()


def forget() -> None:
    """No term that was made before this may be used after it."""
    hazards.clear()
    for each in _caches:
        each.clear()


def intern(
    operation: Operation,
    args: tuple[Value, ...],
    data: Hashable,
    low: int,
    high: int,
    support: int = 0,
) -> Term:
    term: Term | None = _interned.get((operation, args, data))
    if term is None:
        term = _interned[operation, args, data] = Term()
        term.operation, term.args, term.data = operation, args, data
        term.low, term.high, term.is_integer, term.serial = low, high, True, next(_serials)
        for arg in args:
            if type(arg) is Term:
                support |= arg.support
        term.support, term.lines = support, tuple(lines)
    return term


def variable(number: int, values: range) -> Term:
    return intern("variable", (), (number, values), values[0], values[-1], 2 << number)


def unknown(low: int, high: int) -> Integer:
    """Any integer of the interval, with no tie to anything else."""
    return low if low == high else intern("unknown", (), next(_serials), low, high, UNKNOWN_SUPPORT)


def interval(value: Integer) -> tuple[int, int]:
    if type(value) is not Term:
        return int(value), int(value)
    if not value.is_integer:
        raise Refusal("a count or an index that may be no integer")
    return value.low, value.high


def tentatively(function: Callable[..., Value], *args: Value) -> Value:
    """For an operation that the program may never do, as on an item that may not be there."""
    before = len(hazards)
    try:
        result = function(*args)
    except Raised as raised:
        raise Refusal(
            f"the {raised.error.__name__} of an operation that may never be reached"
        ) from None
    if len(hazards) > before:
        hazards[before:] = [Hazard(each.error, None) for each in hazards[before:]]
    return result


def is_integer(value: Value) -> bool:
    kind = type(value)
    return bool(value.is_integer) if kind is Term else kind is int or kind is bool


def below(*roots: Value) -> list[Term]:
    """The terms that these are made of, themselves included, each after its args."""
    pending = [root for root in roots if type(root) is Term]
    seen = set(pending)
    while pending:
        for arg in pending.pop().args:
            if type(arg) is Term and arg not in seen:
                seen.add(arg)
                pending.append(arg)
    return sorted(seen, key=BY_SERIAL)


_OWN_KEYS = frozenset((Term, int, str, FunctionType, BuiltinFunctionType, NoneType))


def key(value: Value) -> Hashable:
    """Tells apart what `==` does not: 1, 1.0 and True print differently."""
    kind = type(value)
    if kind in _OWN_KEYS:
        own: Hashable = value
        return own
    if kind is bool or kind is bytes or kind is float or kind is tuple:
        try:
            return marshal.dumps(value, 2)  # later versions record which objects are shared
        except ValueError:
            return tuple(map(key, value))
    if isinstance(value, Mutable | slice):
        raise _Unkeyable
    contents = value.key() if hasattr(kind, "key") else repr(value) if kind is range else value
    return cast(Hashable, (kind, contents))


def key_or_none(values: tuple[Value, ...]) -> Hashable:
    """None if one of them can change."""
    try:
        return key(values)
    except _Unkeyable:
        return None


def memoised(function: F) -> F:
    """For a function of its arguments alone. Most of an encoder's work recurs in every shape."""
    results = new_cache()

    @wraps(function)
    def remembering(*args: Value) -> Value:
        meter.left -= CALL_WORK
        if meter.left < 0:
            raise WorkSpent
        try:
            asked = args if _OWN_KEYS.issuperset(map(type, args)) else tuple(map(key, args))
        except _Unkeyable:
            return function(*args)
        if known := results.get(asked):
            result, met = known
            if met:
                hazards.extend(met)
            return result
        before = len(hazards)
        result = function(*args)
        results[asked] = result, tuple(hazards[before:])
        return result

    return cast(F, remembering)
