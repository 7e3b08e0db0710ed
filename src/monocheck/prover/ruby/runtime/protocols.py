"""What Ruby does with any value: truth, equality, order and iteration."""

from collections.abc import Callable, Sequence
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import MOST_TURNS, HeapCell, Scope, machine
from monocheck.prover.machine.iterators import collect, each_item
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import equal_items, some_flag
from monocheck.prover.machine.values import Items, Maybe, Union
from monocheck.prover.ruby.runtime.dispatch import send
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.values import (
    Enumerator,
    RubyProc,
    RubyRange,
    StringCell,
    by_ruby,
    cases,
    class_of,
    exactly,
    holds_for,
    is_cheap,
)
from monocheck.prover.terms.logic import both, either, less, negate, same
from monocheck.prover.terms.meter import CALL_WORK, meter
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import TooManyRows, types_of
from monocheck.prover.terms.term import Condition, Refusal, Term, Value

SCALARS = ("Integer", "Float", "String", "Symbol", "NilClass", "Boolean")
_MOST_FIXED_TURNS = 1_000_000


def _is_true(value: Value) -> bool:
    return value is not None and value is not False


def _is_nil(value: Value) -> bool:
    return value is None


def truth(value: Value) -> Value:
    if value is True or value is False:
        return value
    return holds_for(_is_true, value)


def is_nil(value: Value) -> Value:
    return holds_for(_is_nil, value)


def _contents(value: Value) -> Value:
    return machine.read(value) if type(value) is StringCell else value


def are_equal(first: Value, second: Value) -> bool:
    """Of plain values. 1 and 1.0 are refused, since some methods tell them apart."""
    if {type(first), type(second)} == {int, float}:
        raise NotCovered
    return type(first) is type(second) and bool(first == second)


def equal(first: Value, second: Value) -> Value:
    """It makes no branch, so that its result holds on every path."""
    if type(first) is Union or type(second) is Union:
        union, rest = (first, second) if type(first) is Union else (second, first)
        return merge(union.condition, equal(union.first, rest), equal(union.second, rest))
    one, other = class_of(first), class_of(second)
    if one == other == "Integer":
        return same(first, second)
    if one == other == "Array":
        return equal_items(machine.read(first), machine.read(second), equal)
    if not {one, other} <= {None, *SCALARS}:
        if one == other:
            raise NotCovered
        return False
    if None not in (one, other) and one != other and {one, other} != {"Integer", "Float"}:
        return False
    first, second = _contents(first), _contents(second)
    if one == other == "String" and not is_cheap(first, second):
        try:
            return exactly(are_equal, first, second)
        except TooManyRows:
            return both(same(text.length(first), text.length(second)), some_flag())
    return exactly(are_equal, first, second)


def precedes(first: Value, second: Value) -> Value:
    """Whether `<=>` is negative."""
    if type(first) is Union:
        return merge(first.condition, precedes(first.first, second), precedes(first.second, second))
    if type(second) is Union:
        return merge(
            second.condition, precedes(first, second.first), precedes(first, second.second)
        )
    classes = {class_of(first), class_of(second)}
    if classes == {"Integer"}:
        return less(first, second)
    if classes <= {"Integer", "Float"} or classes in ({"String"}, {"Symbol"}):
        return by_ruby("(a <=> b) < 0", first, second)
    if classes != {"Array"}:
        raise NotCovered
    ones, others = machine.read(first), machine.read(second)
    if not sequences.is_certain(ones + others):
        raise NotCovered
    found: Condition = False
    is_tied: Condition = True
    for one, other in zip(ones, others, strict=False):
        is_less = precedes(one, other)
        found = either(found, both(is_tied, is_less))
        is_tied = both(is_tied, negate(either(is_less, precedes(other, one))))
        if is_tied is False:
            break
    return either(found, both(is_tied, len(ones) < len(others)))


def change(array: ListCell, items: Items) -> ListCell:
    if array.kind is not list:
        raise Refusal(
            "changing an array that is frozen or a hash's key, or was sorted beside its equal"
        )
    machine.write(array, items)
    return array


def forever(turn: Callable[[Scope], Value]) -> Value:
    """A loop that the program leaves by a jump, which may be to a scope further out."""
    depth, turns = len(machine.path), iter(range(_MOST_FIXED_TURNS))

    def counted(scope: Scope) -> None:
        if len(machine.path) > depth + MOST_TURNS or next(turns, None) is None:
            raise Refusal("a loop that may never end")
        turn(scope)

    return machine.loop(counted)


def ends_of(numbers: RubyRange) -> tuple[Value, Value]:
    """The first, and the one after the last. That is None if the range is endless."""
    if class_of(numbers.first) != "Integer" or class_of(numbers.last) not in (
        "Integer",
        "NilClass",
    ):
        raise Refusal("a loop over this range")
    last = numbers.last
    return numbers.first, last if last is None or numbers.is_exclusive else add(last, 1)


def each_number(start: Value, stop: Value, step: Value, consume: Callable[..., Value]) -> None:
    if stop is None:
        at = HeapCell(start)

        def turn(scope: Scope) -> None:
            consume(at.value)
            machine.write(at, add(at.value, step))

        forever(turn)
    elif Term in map(type, (start, stop, step)):
        each_item(sequences.steps(start, stop, step), consume)
    else:
        for number in range(start, stop, step):
            meter.spend(CALL_WORK)
            consume(number)


def pack(values: Sequence[Value]) -> Value:
    """What one `yield` gave, as one value."""
    return values[0] if len(values) == 1 else ListCell(tuple(values)) if values else None


def each_yield(source: Value, consume: Callable[..., Value]) -> None:
    """An enumerator may yield several values at once, as `each_with_index` does."""
    if type(source) is ListCell:
        each_item(source, consume)
        return
    send(source, "each", (), RubyProc(lambda *values: (consume(*values), None)[1]))


def each(source: Value, consume: Callable[[Value], Value]) -> None:
    if type(source) is ListCell:
        each_item(source, consume)
    else:
        each_yield(source, lambda *values: consume(pack(values)))


def items_of(source: Value) -> Items:
    items: Items
    if type(source) is ListCell:
        items = machine.read(source)
    elif class_of(source) is None:
        items = cases(source, items_of)
    elif type(source) is RubyRange and source.last is None:
        raise Refusal("all of an endless range")
    elif type(source) is Enumerator and source.name == "cycle" and not source.args:
        raise Refusal("all of a cycle")
    else:
        items = collect(partial(each, source))
    return items


def array_items(value: Value) -> Items:
    """Of an argument where Ruby wants an Array."""
    if class_of(value) not in ("Array", None):
        raise NotCovered
    items: Items = machine.read(value) if type(value) is ListCell else cases(value, array_items)
    return items


def splat(value: Value) -> Items:
    kind = class_of(value)
    if kind is None:
        items: Items = cases(value, splat)
        return items
    if kind in SCALARS:
        return () if value is None else (value,)
    if kind not in ("Array", "Range", "Hash", "Enumerator", "ARGF", "STDIN"):
        raise Refusal("* on this value")
    return items_of(value)


def unpacked(value: Value) -> Items:
    """What `a, b = value` takes its values from."""
    if class_of(value) is None and (type(value) is Union or tuple in types_of(value)):
        items: Items = cases(value, unpacked)
        return items
    return machine.read(value) if type(value) is ListCell else (value,)


def padded(items: Items, count: int) -> Items:
    """The first so many, with nil for each that is missing."""
    found = sequences.packed(items)[:count]
    found = tuple(Union(i.guard, i.value, None) if type(i) is Maybe else i for i in found)
    return found + (None,) * (count - len(found))
