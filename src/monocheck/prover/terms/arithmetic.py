"""Integer arithmetic on terms, without overflow, and with division that rounds down."""
# mypy: no-warn-return-any

import operator
from collections.abc import Callable
from math import gcd

from monocheck.prover.terms.intervals import digit_count
from monocheck.prover.terms.logic import choose, fit_a_table, greater, less, same
from monocheck.prover.terms.sums import add, addends_of, from_addends, node, subtract, weighted
from monocheck.prover.terms.tables import compute, tabulate, values_of
from monocheck.prover.terms.term import (
    Condition,
    Hazard,
    Integer,
    Operation,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    memoised,
)

_LONGEST_SHIFT = 2**14  # bits: twenty times a state's text


def as_int(value: Integer) -> Integer:
    """With no bool left in it."""
    return add(value, 0)


def _by_table(function: Callable[..., Value], *args: Value) -> Value:
    """None where a table would cost too much."""
    if Term not in map(type, args):
        return compute(function, *args)
    return tabulate(function, *args) if fit_a_table(*args) else None


def at_least(value: Integer, least: int, error: type[BaseException]) -> Integer:
    """The value, in an operation that raises `error` below `least`."""
    low, high = interval(value)
    if high < least:
        raise Raised(error)
    if low < least:
        hazards.append(Hazard(error, less(value, least)))
    return greater(as_int(value), least)


@memoised
def multiply(first: Integer, second: Integer) -> Integer:
    if type(first) is not Term:
        return weighted([(int(first), second)])
    if type(second) is not Term:
        return weighted([(int(second), first)])
    is_one_table = first.operation == second.operation == "lookup" and first.args == second.args
    if is_one_table:
        return tabulate(operator.mul, first, second)
    return node("product", (first, second))


def _divisor(value: Integer) -> Integer:
    if interval(value)[0] < 0:
        raise Refusal("a large division by a number that may be negative")
    return at_least(value, 1, ZeroDivisionError)


@memoised
def divide(first: Integer, second: Integer) -> Integer:
    if (found := _by_table(operator.floordiv, first, second)) is not None:
        return found
    if interval(second)[1] < 0:
        return divide(subtract(0, first), subtract(0, second))
    if type(second) is not Term and second:
        constant, addends = addends_of(first)
        if all(factor % second == 0 for factor in addends.values()):
            return from_addends(constant // second, {t: f // second for t, f in addends.items()})
    return node("quotient", (first, _divisor(second)))


@memoised
def modulo(first: Integer, second: Integer) -> Integer:
    if (found := _by_table(operator.mod, first, second)) is not None:
        return found
    if interval(second)[1] < 0:
        return subtract(0, modulo(subtract(0, first), subtract(0, second)))
    second = _divisor(second)
    if interval(first)[0] >= 0 and interval(first)[1] < interval(second)[0]:
        return as_int(first)
    if type(second) is int and type(first) is Term and first.operation == "sum":
        # With the constant outside, `n % 8` and `(n + 1) % 8` are tables on one axis.
        constant, addends = addends_of(first)
        if constant and second <= 64:
            return modulo(add(modulo(from_addends(0, addends), second), constant), second)
    return node("remainder", (first, second))


def _power_of_two(count: Integer) -> Integer:
    if interval(count)[1] > _LONGEST_SHIFT:
        raise Refusal(f"a shift by up to {interval(count)[1]:,} bits")
    return tabulate(operator.lshift, 1, count)


def shift_left(first: Integer, count: Integer) -> Integer:
    return multiply(first, _power_of_two(count))


def shift_right(first: Integer, count: Integer) -> Integer:
    if (found := _by_table(operator.rshift, first, count)) is not None:
        return found
    return divide(first, _power_of_two(count))


def _is_power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def _has_room_for(shifted: Integer, digit: Integer) -> bool:
    """Whether the digit fits the zero bits at the end of `shifted`, so that or-ing it adds it."""
    if interval(digit)[0] < 0:
        return False
    if type(shifted) is Term and shifted.operation == "product":
        return any(
            each.operation == "lookup"
            and all(map(_is_power_of_two, values_of(each)))
            and less(digit, each) is True
            for each in shifted.args
        )
    if type(shifted) is Term and shifted.operation == "sum":
        shifted = gcd(shifted.data[0], *shifted.data[1])
    return type(shifted) is int and (not shifted or interval(digit)[1] < shifted & -shifted)


@memoised
def bitwise(operation: Operation, first: Value, second: Value) -> Value:
    is_flag = all(interval(each)[0] >= 0 and interval(each)[1] <= 1 for each in (first, second))
    function = getattr(operator, f"__{operation}__")
    if is_flag:
        return tabulate(function, first, second)  # two bools give a bool
    if operation != "and" and (_has_room_for(first, second) or _has_room_for(second, first)):
        return add(first, second)
    if (found := _by_table(function, first, second)) is not None:
        return found
    for number, mask in ((first, second), (second, first)):
        if operation == "and" and type(mask) is int and _is_power_of_two(mask + 1):
            return modulo(number, mask + 1)
    return node(operation, (first, second))


def magnitude(value: Integer) -> Integer:
    if interval(value)[0] >= 0:
        return as_int(value)
    if (found := _by_table(abs, value)) is not None:
        return found
    return greater(greater(value, subtract(0, value)), 0)


@memoised
def digits(value: Integer, base: int) -> Integer:
    """How many its magnitude has. Zero has none, so in base 2 this is the bit length."""
    size = magnitude(value)
    if (found := _by_table(digit_count, size, base)) is not None:
        return found
    return node("digits", (size,), base)


def power(base: Integer, exponent: Integer) -> Integer:
    if interval(exponent)[1] * max(map(abs, interval(base))).bit_length() > 2 * _LONGEST_SHIFT:
        raise Refusal("so high a power")
    if type(exponent) is int and exponent > 0 and not fit_a_table(base):
        return multiply(base, power(base, exponent - 1) if exponent > 1 else 1)
    return tabulate(operator.pow, base, exponent)


def is_nonzero(value: Integer) -> Condition:
    low, _high = interval(value)
    return less(0, value) if low >= 0 else tabulate(operator.not_, same(value, 0))


def count_where(condition: Condition, amount: Integer) -> Integer:
    return choose(condition, as_int(amount), 0)
