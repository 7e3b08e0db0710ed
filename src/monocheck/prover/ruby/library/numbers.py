"""Integers, and floats as far as a table can hold them."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import Items
from monocheck.prover.ruby.dispatch import method
from monocheck.prover.ruby.protocols import equal, precedes
from monocheck.prover.ruby.values import (
    MISSING,
    NotCovered,
    RubyError,
    RubyRange,
    as_arrays,
    cases,
    class_of,
    exactly,
    fixed_integer,
    integer,
    is_cheap,
    solid,
)
from monocheck.prover.terms import arithmetic
from monocheck.prover.terms.arithmetic import divide, magnitude, modulo, multiply
from monocheck.prover.terms.logic import (
    at_most,
    both,
    choose,
    greater,
    less,
    lesser,
    negate,
    same,
)
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import INT64_LIMIT
from monocheck.prover.terms.term import Refusal, Value, interval, memoised, unknown

_Operator = Callable[[Value, Value], Value]
_EXACT_IN_A_FLOAT = 2**53


def _in_floats(function: Callable[..., Value], *numbers: float) -> Value:
    """Where Python and Ruby both do no more than C does."""
    if any(type(number) is int and abs(number) > _EXACT_IN_A_FLOAT for number in numbers):
        raise NotCovered
    result = function(*map(float, numbers))
    if type(result) is complex or not math.isfinite(result):
        raise NotCovered
    return result


def _operate(on_integers: _Operator | None, on_floats: Value, first: Value, second: Value) -> Value:
    kind = class_of(second)
    if kind == "Integer" and class_of(first) == kind and on_integers:
        return on_integers(first, second)
    if kind in ("Integer", "Float") and on_floats:
        return exactly(_in_floats, on_floats, first, second)
    if kind not in (None, "NilClass", "Boolean"):
        raise NotCovered
    return cases(solid(second), partial(_operate, on_integers, on_floats, first))


def _not_negative(number: Value, what: str) -> Value:
    if machine.decide(less(number, 0)) is not False:
        raise Refusal(f"{what} that may be negative")
    return greater(number, 0)


def _power(base: Value, exponent: Value) -> Value:
    return arithmetic.power(base, _not_negative(exponent, "an exponent"))


def _shift_left(number: Value, count: Value) -> Value:
    """A negative count shifts the other way."""
    return machine.branch(
        less(count, 0),
        lambda: arithmetic.shift_right(number, greater(subtract(0, count), 0)),
        lambda: arithmetic.shift_left(number, greater(count, 0)),
    )


def _shift_right(number: Value, count: Value) -> Value:
    if interval(count)[0] >= 0:
        return arithmetic.shift_right(number, count)
    return _shift_left(number, subtract(0, count))


def _floor_of_quotient(first: float, second: float) -> int:
    return math.floor(first / second)


_OPERATORS: dict[str, tuple[_Operator | None, _Operator | None]] = {
    "+": (add, operator.add),
    "-": (subtract, operator.sub),
    "*": (multiply, operator.mul),
    "/": (divide, operator.truediv),
    "% modulo": (modulo, operator.mod),
    "**": (_power, operator.pow),
    "div": (divide, _floor_of_quotient),
    "fdiv": (None, operator.truediv),
    "<": (less, operator.lt),
    "<=": (at_most, operator.le),
    ">": (lambda first, second: less(second, first), operator.gt),
    ">=": (lambda first, second: at_most(second, first), operator.ge),
}
_OF_INTEGERS: dict[str, _Operator] = {
    "&": partial(arithmetic.bitwise, "and"),
    "|": partial(arithmetic.bitwise, "or"),
    "^": partial(arithmetic.bitwise, "xor"),
    "<<": _shift_left,
    ">>": _shift_right,
    "pow": _power,
    "divmod": lambda first, second: ListCell((divide(first, second), modulo(first, second))),
    "ceildiv": lambda first, second: subtract(0, divide(subtract(0, first), second)),
    "gcd": partial(exactly, math.gcd),
    "lcm": partial(exactly, math.lcm),
}


def _register(classes: str, names: str, on_integers: _Operator | None, on_floats: Value) -> None:
    method(classes, names)(lambda first, second: _operate(on_integers, on_floats, first, second))


for _names, _functions in _OPERATORS.items():
    _register("Integer Float", _names, *_functions)
for _names, _function in _OF_INTEGERS.items():
    _register("Integer", _names, _function, None)

_UNARY: dict[str, Callable[[Value], Value]] = {
    "-@": lambda number: subtract(0, number),
    "+@ to_i to_int ord floor ceil round truncate": lambda number: number,
    "~": lambda number: subtract(-1, number),
    "succ next": lambda number: add(number, 1),
    "pred": lambda number: subtract(number, 1),
    "abs magnitude": lambda number: magnitude(number),
    "zero?": lambda number: same(number, 0),
    "nonzero?": lambda number: merge(same(number, 0), None, number),
    "positive?": lambda number: less(0, number),
    "negative?": lambda number: less(number, 0),
    "even?": lambda number: same(modulo(number, 2), 0),
    "odd?": lambda number: same(modulo(number, 2), 1),
    "to_f": lambda number: exactly(_in_floats, float, number),
}
for _names, _unary in _UNARY.items():
    method("Integer", _names)(_unary)


def _round(number: float) -> int:
    """A half goes away from zero."""
    whole = math.floor(abs(Fraction(number)) + Fraction(1, 2))
    return -whole if number < 0 else whole


def _in_a_table(function: Callable[..., Value], *numbers: Value) -> Value:
    given = [*map(solid, numbers)]
    if not set(map(class_of, given)) <= {"Integer", "Float"}:
        raise NotCovered
    return exactly(_in_floats, function, *given)


def _by_table(classes: str, names: str, function: Callable[[float], Value]) -> None:
    if classes == "Math.":
        method(classes, names)(lambda _, number: _in_a_table(function, number))
    else:
        method(classes, names)(lambda number: _in_a_table(function, number))


_by_table("Float", "to_i to_int truncate", int)
_by_table("Float", "floor", math.floor)
_by_table("Float", "ceil", math.ceil)
_by_table("Float", "round", _round)
_by_table("Float", "abs", abs)
_by_table("Float", "-@", operator.neg)
_by_table("Float", "to_f +@", float)
_by_table("Math.", "sqrt", math.sqrt)
_by_table("Math.", "log2", math.log2)
_by_table("Math.", "log10", math.log10)
method("Math.", "log")(lambda _, number, base=math.e: _in_a_table(math.log, number, base))
method("Integer.", "sqrt")(lambda _, number: exactly(math.isqrt, integer(number)))


@method("Integer Float", "== ===")
def _is_equal(first: Value, second: Value) -> Value:
    if class_of(second) is None:
        return cases(second, partial(_is_equal, first))
    if {class_of(first), class_of(second)} == {"Integer", "Float"}:
        return exactly(operator.eq, first, second)
    return equal(first, second)


@method("Integer Float String Array", "<=>")
def _compare(first: Value, second: Value) -> Value:
    return choose(precedes(first, second), -1, choose(precedes(second, first), 1, 0))


@method("Integer", "between?")
def _is_between(number: Value, low: Value, high: Value) -> Value:
    return both(negate(precedes(number, low)), negate(precedes(high, number)))


@method("Integer", "clamp")
def _clamp(number: Value, low: Value, high: Value = MISSING) -> Value:
    if high is MISSING and type(low) is RubyRange and not low.is_exclusive:
        low, high = low.first, low.last
    if high is MISSING or not {class_of(low), class_of(high)} <= {"Integer", "NilClass"}:
        raise NotCovered
    number = number if low is None else greater(number, low)
    return number if high is None else lesser(number, high)


@method("Integer", "bit_length")
def bit_length(number: Value) -> Value:
    if interval(number)[0] < 0:
        if is_cheap(number):
            return exactly(_bit_length, number)
        number = greater(greater(number, subtract(-1, number)), 0)
    return arithmetic.digits(number, 2)


def _bit_length(number: int) -> int:
    return max(number, ~number).bit_length()


def _bit_of(number: int, at: int) -> int:
    return number >> at & 1 if at >= 0 else 0


@memoised
def _bit(number: Value, at: Value) -> Value:
    if is_cheap(number, at):
        return exactly(_bit_of, number, at)
    return choose(less(at, 0), 0, modulo(arithmetic.shift_right(number, greater(at, 0)), 2))


@method("Integer", "[]")
def _bits(number: Value, at: Value, count: Value = MISSING) -> Value:
    if type(at) is RubyRange and count is MISSING and None not in (at.first, at.last):
        first, last = fixed_integer(at.first), fixed_integer(at.last)
        if last <= first:  # which is not empty, but has no end
            raise NotCovered
        at, count = first, last - first + (not at.is_exclusive)
    if count is MISSING:
        return _bit(number, integer(at))
    size = arithmetic.shift_left(1, _not_negative(integer(count), "a number of bits"))
    return modulo(_shift_right(number, integer(at)), size)


def _digits_of(number: int, base: int) -> tuple[int, ...]:
    if number < 0 or base < 2:
        raise RubyError
    found = [number % base]
    while number := number // base:
        found.append(number % base)
    return tuple(found)


@method("Integer", "digits")
def _digits(number: Value, base: Value = 10) -> Value:
    if type(number) is int:
        return as_arrays(exactly(_digits_of, number, integer(base)))
    if fixed_integer(base) < 2:
        raise NotCovered
    return ListCell(_digit_items(greater(number, 0), base))


@memoised
def _digit_items(number: Value, base: int) -> Items:
    """Of a big number, only how many there are is followed."""
    size = greater(arithmetic.digits(number, base), 1)
    is_big = interval(number)[1] >= INT64_LIMIT
    found = [
        unknown(0, base - 1) if is_big else modulo(divide(number, base**at), base)
        for at in sequences.places(size)
    ]
    return sequences.first_of(found, size)
