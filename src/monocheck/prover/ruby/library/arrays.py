"""The methods that arrays have of their own."""

from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import collect, each_item
from monocheck.prover.machine.merging import merge, merge_items
from monocheck.prover.machine.values import Items, Union, guarded, unguarded
from monocheck.prover.ruby.library.ranges import count_up
from monocheck.prover.ruby.runtime.dispatch import method, send
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError
from monocheck.prover.ruby.runtime.protocols import (
    are_equal,
    array_items,
    change,
    equal,
    is_nil,
    padded,
    unpacked,
)
from monocheck.prover.ruby.runtime.slices import is_index, is_slice, slice_of
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    Enumerator,
    RubyProc,
    Unusable,
    cases,
    class_of,
    exactly,
    fixed_integer,
    integer,
    map_items,
    or_nil,
    solid,
    without,
)
from monocheck.prover.ruby.strings.formatting import join
from monocheck.prover.terms.arithmetic import at_least, modulo
from monocheck.prover.terms.logic import at_most, both, choose, greater, less, negate, same
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import TooManyRows, is_plain
from monocheck.prover.terms.term import Mutable, Refusal, Term, Value, key_or_none, new_cache

_taken_from = new_cache()  # by items: the numbers that they are left of, and the terms taken out

method("Array", "size length")(lambda array: sequences.count(array.value))
method("Array", "empty?")(lambda array: same(sequences.count(array.value), 0))
method("Array", "to_a to_ary")(lambda array: array)
method("Array", "dup clone")(lambda array: ListCell(array.value))
method("Array", "reverse")(lambda array: ListCell(array.value[::-1]))
method("Array", "+")(lambda array, other: ListCell(array.value + array_items(other)))
method("Array", "<<")(lambda array, item: change(array, (*array.value, item)))
method("Array", "push append")(lambda array, *items: change(array, array.value + items))
method("Array", "unshift prepend")(lambda array, *items: change(array, items + array.value))
method("Array", "concat")(lambda array, other: change(array, array.value + array_items(other)))
method("Array", "replace")(lambda array, other: change(array, array_items(other)))
method("Array", "clear")(lambda array: change(array, ()))


def certain(items: Items) -> Items:
    if not sequences.is_certain(items):
        raise NotCovered
    return items


def amount(value: Value) -> Value:
    """A count, where one below 0 is an error."""
    return at_least(integer(value), 0, RubyError)


@method("Array.", "new")
def _new(_: Value, size: Value = 0, item: Value = None, *, block: RubyProc | None = None) -> Value:
    if block:
        return ListCell(collect(lambda emit: count_up(size, lambda at: emit(block.call(at)))))
    return ListCell(sequences.repeated((item,), amount(size)))


@method("Array", "each")
def _each(array: ListCell, *, block: RubyProc) -> Value:
    each_item(array, block.call)
    return array


def item_or_nil(items: Items, index: Value) -> Value:
    if type(index) is int and sequences.is_certain(items):
        return items[index] if -len(items) <= index < len(items) else None
    is_inside = is_index(sequences.count(items), index)
    return or_nil(is_inside, partial(sequences.item_at, items, index))


@method("Array", "[] slice")
def _part(array: ListCell, first: Value, second: Value = MISSING) -> Value:
    items = array.value
    if class_of(first) is None:
        return cases(solid(first), lambda each: _part(array, each, second))
    if not is_slice(first, second):
        return item_or_nil(items, integer(first))
    is_inside, start, stop = slice_of(sequences.count(items), first, second)
    return or_nil(is_inside, lambda: ListCell(sequences.sliced(items, start, stop, None)))


def _splice(array: ListCell, first: Value, second: Value, middle: Items) -> None:
    items, size = array.value, sequences.count(array.value)
    is_inside, start, stop = slice_of(size, first, second)
    if machine.decide(is_inside) is not True:
        raise Refusal("assigning to a slice that may begin outside its array")
    end = greater(start, text.slice_ends(size, start, stop)[1])
    head, tail = (
        sequences.sliced(items, None, start, None),
        sequences.sliced(items, end, None, None),
    )
    change(array, head + middle + tail)


@method("Array", "[]=")
def _put(array: ListCell, first: Value, second: Value, third: Value = MISSING) -> Value:
    value, count = (second, MISSING) if third is MISSING else (third, second)
    if is_slice(first, count):
        _splice(array, first, count, unpacked(value))
        return value
    index, items = integer(first), array.value
    if machine.decide(at_most(sequences.count(items), index)) is not False:
        size = greater(sequences.count(items), add(index, 1))
        items = sequences.first_of(padded(items, len(sequences.places(size))), size)
    change(array, sequences.replaced(items, index, value))
    return value


@method("Array", "first")
def _first(array: ListCell, count: Value = MISSING) -> Value:
    if count is MISSING:
        return item_or_nil(array.value, 0)
    return ListCell(sequences.sliced(array.value, None, amount(count), None))


def _start_of_last(items: Items, count: Value) -> Value:
    return greater(subtract(sequences.count(items), count), 0)


@method("Array", "last")
def _last(array: ListCell, count: Value = MISSING) -> Value:
    items = array.value
    if count is MISSING:
        return item_or_nil(items, -1)
    return ListCell(sequences.sliced(items, _start_of_last(items, amount(count)), None, None))


@method("Array", "shift")
def _shift(array: ListCell, count: Value = MISSING) -> Value:
    found = _first(array, count)
    change(
        array, sequences.sliced(array.value, 1 if count is MISSING else amount(count), None, None)
    )
    return found


@method("Array", "pop")
def _pop(array: ListCell, count: Value = MISSING) -> Value:
    found, items = _last(array, count), array.value
    stop = _start_of_last(items, 1 if count is MISSING else amount(count))
    change(array, sequences.sliced(items, None, stop, None))
    return found


@method("Array", "delete_at")
def _delete_at(array: ListCell, given: Value) -> Value:
    index, items = integer(given), array.value
    found, is_inside = item_or_nil(items, index), is_index(sequences.count(items), index)
    machine.branch(is_inside, lambda: change(array, sequences.without(items, index)))
    return found


@method("Array", "slice!")
def _cut_out(array: ListCell, first: Value, second: Value = MISSING) -> Value:
    if not is_slice(first, second):
        return _delete_at(array, first)
    found = _part(array, first, second)
    machine.branch(negate(is_nil(found)), partial(_splice, array, first, second, ()))
    return found


@method("Array", "insert")
def _insert(array: ListCell, given: Value, item: Value) -> Value:
    index, size = integer(given), sequences.count(array.value)
    if machine.decide(less(size, index)) is not False:
        raise Refusal("inserting at what may be past an array's end")
    place = choose(less(index, 0), add(add(index, size), 1), index)
    return change(array, sequences.inserted(array.value, amount(place), item))


def kept_where(items: Items, test: Callable[[Value], Value]) -> Items:
    """The test must have no effects."""
    pairs = map(unguarded, items)
    return sequences.present([guarded(both(guard, test(value)), value) for guard, value in pairs])


def _position(items: Items, value: Value) -> tuple[bool, int]:
    at = next((at for at, item in enumerate(items) if are_equal(item, value)), None)
    return at is not None, at or 0


def search(items: Items, value: Value) -> tuple[Value, Value]:
    """Whether the value is among them, and its first index if so."""
    if is_plain(items) and (type(value) is Term or is_plain(value)):
        try:
            found: tuple[Value, Value] = exactly(_position, items, value)
            return found
        except TooManyRows:
            pass
    return sequences.find(items, value, equal)


@method("Array", "include?")
def _has(array: ListCell, value: Value) -> Value:
    items = array.value
    return search(items, value)[0] if is_plain(items) else sequences.contains(items, value, equal)


@method("Array", "index find_index")
def _index(array: ListCell, value: Value = MISSING, *, block: RubyProc | None = None) -> Value:
    if value is MISSING:
        return send(Enumerator(array, "each", ()), "find_index", (), block)
    is_there, index = search(array.value, value)
    return or_nil(is_there, lambda: index)


def _lacking(items: Items, value: Value) -> Items:
    """Taking cards out of a list of them all leaves a list whose length is known."""
    whole, taken = _taken_from.get(key_or_none(items), (items, ()))
    is_there_once = (
        type(value) is Term
        and {*map(type, whole)} == {int}
        and len(set(whole)) == len(whole)
        and search(whole, value)[0] is True
        and all(equal(value, earlier) is False for earlier in taken)
    )
    if not is_there_once:
        return kept_where(items, lambda item: negate(equal(item, value)))
    rest = sequences.without(items, search(items, value)[1])
    _taken_from[key_or_none(rest)] = whole, (*taken, value)
    return rest


@method("Array", "delete")
def _delete(array: ListCell, value: Value) -> Value:
    is_there = _has(array, value)
    is_shared = any(isinstance(unguarded(item)[1], Mutable) for item in (*array.value, value))
    change(array, _lacking(array.value, value))
    # Ruby gives the item, not the argument, which matters for what can be changed.
    return or_nil(is_there, lambda: Unusable() if is_shared else value)


@method("Array", "- difference")
def _difference(array: ListCell, other: Value) -> Value:
    others = ListCell(array_items(other))
    if len(others.value) == 1 and sequences.is_certain(others.value):
        return ListCell(_lacking(array.value, *others.value))
    return ListCell(kept_where(array.value, lambda item: negate(_has(others, item))))


@method("Array", "compact")
def _compact(array: ListCell) -> Value:
    items = kept_where(array.value, lambda item: negate(is_nil(item)))
    return ListCell(map_items(lambda item: without(item, (None,)), items))


@method("Array", "*")
def _times(array: ListCell, other: Value) -> Value:
    if class_of(other) == "String":
        return join(array, other)
    return ListCell(sequences.repeated(array.value, amount(other)))


@method("Array", "rotate")
def _rotate(array: ListCell, count: Value = 1) -> Value:
    items = array.value
    cut = modulo(integer(count), greater(sequences.count(items), 1))
    if type(cut) is Term and sequences.is_certain(items):
        return ListCell(tuple(sequences.select((items * 2)[at:], cut) for at in range(len(items))))
    return ListCell(
        sequences.sliced(items, cut, None, None) + sequences.sliced(items, None, cut, None)
    )


def flattened(items: Items, depth: int) -> Items:
    """To any depth, if that is negative."""

    def parts(item: Value) -> Items:
        if type(item) is Union:
            return merge_items(item.condition, parts(item.first), parts(item.second))
        return flattened(item.value, depth - 1) if class_of(item) == "Array" else (item,)

    if not depth:
        return items
    pairs = map(unguarded, items)
    return tuple(part for guard, item in pairs for part in merge(guard, parts(item), ()))


method("Array", "flatten")(
    lambda array, depth=-1: ListCell(flattened(array.value, fixed_integer(depth)))
)
