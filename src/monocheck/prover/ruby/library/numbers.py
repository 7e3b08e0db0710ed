"""Integers, where they may be too large for a table."""

from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.values import Items
from monocheck.prover.ruby.runtime.dispatch import Model, add_model, method
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError
from monocheck.prover.ruby.runtime.protocols import equal, precedes
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    as_arrays,
    by_ruby,
    cases,
    class_of,
    fixed_integer,
    integer,
    is_cheap,
    solid,
)
from monocheck.prover.terms import arithmetic
from monocheck.prover.terms.arithmetic import at_least, divide, magnitude, modulo, multiply
from monocheck.prover.terms.logic import at_most, choose, greater, less, same
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import INT64_LIMIT
from monocheck.prover.terms.term import Refusal, Value, interval, memoised, unknown

_Operator = Callable[[Value, Value], Value]


def _operate(name: str, on_integers: _Operator, first: Value, second: Value) -> Value:
    kind = class_of(second)
    if kind == "Integer" and class_of(first) == kind:
        return on_integers(first, second)
    if kind in ("Integer", "Float"):
        return as_arrays(by_ruby(f"a.{name}(b)", first, second))
    if kind not in (None, "NilClass", "Boolean"):
        raise NotCovered
    return cases(solid(second), partial(_operate, name, on_integers, first))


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


_OPERATORS: dict[str, _Operator] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "%": modulo,
    "**": _power,
    "<": less,
    "<=": at_most,
    ">": lambda first, second: less(second, first),
    ">=": lambda first, second: at_most(second, first),
    "&": partial(arithmetic.bitwise, "and"),
    "|": partial(arithmetic.bitwise, "or"),
    "^": partial(arithmetic.bitwise, "xor"),
    "<<": _shift_left,
    ">>": _shift_right,
    "divmod": lambda first, second: ListCell((divide(first, second), modulo(first, second))),
}
for _name, _function in _OPERATORS.items():
    add_model("Integer Float", _name, Model(partial(_operate, _name, _function), 1, 1), [False])

_UNARY: dict[str, Callable[[Value], Value]] = {
    "-@": lambda number: subtract(0, number),
    "+@ to_i ord floor ceil round": lambda number: number,
    "~": lambda number: subtract(-1, number),
    "succ next": lambda number: add(number, 1),
    "pred": lambda number: subtract(number, 1),
    "abs": lambda number: magnitude(number),
    "zero?": lambda number: same(number, 0),
    "even?": lambda number: same(modulo(number, 2), 0),
    "odd?": lambda number: same(modulo(number, 2), 1),
}
for _names, _unary in _UNARY.items():
    method("Integer", _names)(_unary)


@method("Integer Float", "== ===")
def _is_equal(first: Value, second: Value) -> Value:
    if class_of(second) is None:
        return cases(second, partial(_is_equal, first))
    if {class_of(first), class_of(second)} == {"Integer", "Float"}:
        return by_ruby("a == b", first, second)
    return equal(first, second)


@method("Integer Float String Array", "<=>")
def _compare(first: Value, second: Value) -> Value:
    return choose(precedes(first, second), -1, choose(precedes(second, first), 1, 0))


@method("Integer", "bit_length")
def _bit_length(number: Value) -> Value:
    if interval(number)[0] < 0:
        if is_cheap(number):
            return by_ruby("a.bit_length", number)
        number = greater(greater(number, subtract(-1, number)), 0)
    return arithmetic.digits(number, 2)


@memoised
def _bit(number: Value, at: Value) -> Value:
    if is_cheap(number, at):
        return by_ruby("a[b]", number, at)
    return choose(less(at, 0), 0, modulo(arithmetic.shift_right(number, greater(at, 0)), 2))


@method("Integer", "[]")
def _bits(number: Value, at: Value, count: Value = MISSING) -> Value:
    if count is MISSING:
        return _bit(number, integer(at))
    size = arithmetic.shift_left(1, _not_negative(integer(count), "a number of bits"))
    return modulo(_shift_right(number, integer(at)), size)


@method("Integer", "digits")
def _digits(number: Value, base: Value = 10) -> Value:
    if type(number) is int:
        return as_arrays(by_ruby("a.digits(b)", number, integer(base)))
    if fixed_integer(base) < 2:
        raise NotCovered
    return ListCell(_digit_items(at_least(number, 0, RubyError), base))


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
