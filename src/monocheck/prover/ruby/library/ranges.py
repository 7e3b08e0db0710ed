"""Ranges, and the loops that count."""

from collections.abc import Callable

from monocheck.prover.machine.containers import ListCell
from monocheck.prover.ruby.dispatch import method, send
from monocheck.prover.ruby.protocols import each_number, ends_of, items_of, precedes
from monocheck.prover.ruby.values import (
    MISSING,
    NotCovered,
    RubyProc,
    RubyRange,
    cases,
    class_of,
    fixed_integer,
    fixed_string,
    integer,
    or_nil,
    whole_number,
)
from monocheck.prover.terms.logic import both, greater, less, negate
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.term import Value, interval


def count_up(times: Value, consume: Callable[[Value], Value]) -> None:
    each_number(0, integer(times), 1, consume)


@method("Integer", "times")
def _times(times: Value, *, block: RubyProc) -> Value:
    count_up(times, block.call)
    return times


@method("Integer", "step")
def _step(first: Value, last: Value = None, step: Value = 1, *, block: RubyProc) -> Value:
    low, high = interval(step := whole_number(step))
    if low <= 0 <= high or class_of(last) is None:
        raise NotCovered
    each_number(
        first,
        None if last is None else add(whole_number(last), 1 if low > 0 else -1),
        step,
        block.call,
    )
    return first


method("Integer", "upto")(
    lambda first, last, *, block: _step(first, whole_number(last), block=block)
)
method("Integer", "downto")(
    lambda first, last, *, block: _step(first, whole_number(last), -1, block=block)
)


@method("Range", "each")
def _each(numbers: RubyRange, *, block: RubyProc) -> Value:
    if class_of(numbers.first) != "String":
        each_number(*ends_of(numbers), 1, block.call)
        return numbers
    ends = fixed_string(numbers.first) + fixed_string(numbers.last)
    if len(ends) != 2 or len(fixed_string(numbers.first)) != 1 or not ends.isascii():
        raise NotCovered
    for code in range(ord(ends[0]), ord(ends[1]) + (not numbers.is_exclusive)):
        block.call(chr(code))
    return numbers


@method("Range", "step")
def _by_steps(numbers: RubyRange, step: Value, *, block: RubyProc) -> Value:
    if fixed_integer(step) < 1:
        raise NotCovered
    each_number(*ends_of(numbers), step, block.call)
    return numbers


method("Range", "begin")(lambda numbers: numbers.first)
method("Range", "end")(lambda numbers: numbers.last)


@method("Range", "first")
def _first(numbers: RubyRange, count: Value = MISSING) -> Value:
    return numbers.first if count is MISSING else send(numbers, "take", (count,))


@method("Range", "last")
def _last(numbers: RubyRange, count: Value = MISSING) -> Value:
    return numbers.last if count is MISSING else send(ListCell(items_of(numbers)), "last", (count,))


@method("Range", "size")
def _size(numbers: RubyRange) -> Value:
    start, stop = ends_of(numbers)
    if stop is None:
        raise NotCovered
    return greater(subtract(stop, start), 0)


@method("Range", "include? member? cover? ===")
def _covers(numbers: RubyRange, value: Value) -> Value:
    kind = class_of(value)
    if not {class_of(numbers.first), class_of(numbers.last)} <= {"Integer", "Float", "NilClass"}:
        raise NotCovered
    if kind is None:
        return cases(value, lambda each: _covers(numbers, each))
    if kind in ("NilClass", "Boolean", "String") and (numbers.first, numbers.last) != (None, None):
        return False
    first, last = numbers.first, numbers.last
    is_above = True if first is None else negate(precedes(value, first))
    if last is None:
        return is_above
    return both(
        is_above, precedes(value, last) if numbers.is_exclusive else negate(precedes(last, value))
    )


def _extreme(name: str) -> None:
    @method("Range", name)
    def extreme(numbers: RubyRange) -> Value:
        start, stop = ends_of(numbers)
        if stop is None:
            raise NotCovered
        return or_nil(less(start, stop), lambda: start if name == "min" else subtract(stop, 1))


_extreme("min")
_extreme("max")
