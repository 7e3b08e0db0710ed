"""Ranges, and the loops that count."""

from collections.abc import Callable

from monocheck.prover.ruby.runtime.dispatch import method
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.protocols import each_number, ends_of, precedes
from monocheck.prover.ruby.runtime.values import (
    RubyProc,
    RubyRange,
    by_ruby,
    cases,
    class_of,
    fixed_integer,
    fixed_string,
    integer,
    whole_number,
)
from monocheck.prover.terms.logic import both, negate
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import Value, interval


def count_up(times: Value, consume: Callable[[Value], Value]) -> None:
    each_number(0, integer(times), 1, consume)


@method("Integer", "times")
def _times(times: Value, *, block: RubyProc) -> Value:
    count_up(times, block.call)
    return times


@method("Integer", "step")
def _step(first: Value, last: Value = None, step: Value = 1, *, block: RubyProc) -> Value:
    low, high = interval(step) if class_of(step) == "Integer" else (0, 0)
    if low <= 0 <= high or class_of(last) is None:
        raise NotCovered
    each_number(
        first,
        None if last is None else add(whole_number(last), 1 if low > 0 else -1),
        step,
        block.call,
    )
    return first


@method("Range", "each")
def _each(numbers: RubyRange, *, block: RubyProc) -> Value:
    if class_of(numbers.first) != "String":
        each_number(*ends_of(numbers), 1, block.call)
        return numbers
    ends = fixed_string(numbers.first), fixed_string(numbers.last)
    if not all(len(end) == 1 and end.isascii() for end in ends):
        raise NotCovered
    for letters in by_ruby("Range.new(a, b, c).to_a", *ends, numbers.is_exclusive):
        block.call(letters)
    return numbers


@method("Range", "step")
def _by_steps(numbers: RubyRange, step: Value, *, block: RubyProc) -> Value:
    if fixed_integer(step) < 1:
        raise NotCovered
    each_number(*ends_of(numbers), step, block.call)
    return numbers


method("Range", "begin")(lambda numbers: numbers.first)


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
