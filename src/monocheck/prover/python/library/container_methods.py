"""The methods of lists, dicts, sets and integers."""

import sys
from collections import Counter, defaultdict, deque
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell, column
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import if_cheap
from monocheck.prover.machine.values import ABSENT, Entries, Items, Union, unguarded
from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.objects import Frozen, as_tuple, method, refusal, required
from monocheck.prover.python.runtime.operators import extend, index_of, search
from monocheck.prover.python.runtime.protocols import each, equal, items_of, truth, would_precede
from monocheck.prover.python.runtime.strings import as_byte
from monocheck.prover.terms.arithmetic import at_least, digits, magnitude
from monocheck.prover.terms.logic import at_most, lesser
from monocheck.prover.terms.sums import add, total
from monocheck.prover.terms.tables import compute, is_plain
from monocheck.prover.terms.term import (
    Hazard,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    is_integer,
    tentatively,
    unknown,
)

_LISTS = (list, deque, bytearray)
_DICTS = (dict, defaultdict, Counter)


def _fit(target: ListCell, value: Value) -> Value:
    return as_byte(value) if target.kind is bytearray else value


@method("append", *_LISTS)
def _append(target: ListCell, value: Value) -> None:
    machine.write(target, (*machine.read(target), _fit(target, value)))


method("extend", *_LISTS)(extend)


@method("insert", *_LISTS)
def _insert(target: ListCell, index: Value, value: Value) -> None:
    if not is_integer(index := index_of(index)):
        raise refusal("insert", index)
    sequences.raises_unless(at_most(magnitude(index), sys.maxsize), OverflowError)
    machine.write(target, sequences.inserted(items_of(target), index, _fit(target, value)))


@method("appendleft", deque)
def _append_left(target: ListCell, value: Value) -> None:
    _insert(target, 0, value)


@method("pop", *_LISTS)
def _pop(target: ListCell, index: Value = -1) -> Value:
    if not isinstance(index, int | Term | Union):  # `item_at` checks those that vary
        raise refusal("pop", index)
    items = items_of(target)
    found = sequences.item_at(items, index)
    if type(index) is int and sequences.is_certain(items):
        machine.write(target, items[:index] + items[index:][1:])
    else:
        machine.write(target, sequences.without(items, index))
    return found


method("popleft", deque)(partial(_pop, index=0))


@method("index", tuple, range, list, deque)
def _index(source: Value, value: Value, *ends: Value) -> Value:
    items, skipped = items_of(source), 0
    if len(ends) > 2 or not all(map(is_integer, ends)):
        raise refusal("index", *ends)
    if ends:
        start, stop = (*ends, None)[:2]
        skipped = text.slice_ends(sequences.count(items), start, stop)[0]
        items = sequences.sliced(items, start, stop, None)
    is_there, index = search(items, value)
    sequences.raises_unless(is_there, ValueError)
    return add(index, skipped) if ends else index


@method("remove", *_LISTS)
def _remove(target: ListCell, value: Value) -> None:
    _pop(target, _index(target, _fit(target, value)))


@method("index", bytearray)
def _index_of_a_byte(source: ListCell, value: Value) -> Value:
    return _index(source, as_byte(value))


@method("count", tuple, list, deque)
def _count(source: Value, value: Value) -> Value:
    return total(sequences.matches(items_of(source), value, equal))


@method("reverse", *_LISTS)
def _reverse(target: ListCell) -> None:
    machine.write(target, items_of(target)[::-1])


@method("clear", *_LISTS)
def _clear(target: ListCell) -> None:
    machine.write(target, ())


method("clear", *_DICTS, set)(lambda target: machine.write(target, Entries({})))


@method("copy", *_LISTS)
def _copy(source: ListCell) -> ListCell:
    return ListCell(items_of(source), source.kind)


def keys_of(items: Items, key: Value) -> Items:
    """The key of each item, computed only where the item is there."""
    if key is None:
        return tuple(unguarded(item)[1] for item in items)
    return tuple(
        unguarded(machine.branch(guard, partial(call, key, value), lambda: ABSENT))[1]
        for guard, value in map(unguarded, items)
    )


def sorted_items(items: Items, key: Value = None, reverse: Value = False) -> Items:
    is_reversed, keys = truth(reverse), keys_of(items, key)
    if type(is_reversed) is not bool:
        raise Refusal("a sort whose direction depends on the state")
    if is_plain(keys):
        order = partial(sorted, key=keys.__getitem__, reverse=is_reversed)
        return tuple(items[at] for at in tentatively(compute, order, range(len(items))))
    step = -1 if is_reversed else 1
    return sequences.in_order(items[::step], keys[::step], would_precede)[::step]


@method("sort", list)
def _sort(target: ListCell, *, key: Value = None, reverse: Value = False) -> None:
    items = items_of(target)
    if key is not None:
        machine.write(target, ())  # as the key would find it
    machine.write(target, sorted_items(items, key, reverse))


@method("get", *_DICTS)
def _get(source: DictCell, key: Value, default: Value = None) -> Value:
    return merge(*unguarded(source.get(as_tuple(key))), default)


@method("setdefault", *_DICTS)
def _set_default(target: DictCell, key: Value, default: Value = None) -> Value:
    found = _get(target, key, default)
    target.put(key, found)
    return found


@method("pop", *_DICTS)
def _pop_key(target: DictCell, key: Value, *default: Value) -> Value:
    found = _get(target, key, *default) if default else required(target.get(key), KeyError)
    target.remove(key)
    return found


@method("update", dict, defaultdict)
def update(target: DictCell, source: Value = (), /, **named: Value) -> None:
    if type(source) is Union:
        machine.split(source, lambda member: update(target, member, **named))
        return
    pairs = source.pairs() if type(source) is DictCell and source.kind in _DICTS else source

    def put(pair: Value) -> None:
        key, value = unpack(pair, 2)
        target.put(key, value)

    each(pairs, put)
    for name, value in named.items():
        target.put(name, value)


def unpack(value: Value, size: int) -> Items:
    items = items_of(value)
    if len(items) == size and sequences.is_certain(items):
        return items
    sequences.raises_unless(equal(sequences.count(items), size), ValueError)
    return tuple(sequences.item_at(items, at) for at in range(size))


def unpack_around(items: Items, star: int, size: int) -> Items:
    """The values for `a, *b, c`."""
    after = size - star - 1
    sequences.raises_unless(at_most(size - 1, sequences.count(items)), ValueError)
    return (
        *(sequences.item_at(items, at) for at in range(star)),
        ListCell(sequences.sliced(items, star, -after or None, None)),
        *(sequences.item_at(items, at) for at in range(-after, 0)),
    )


@method("keys", *_DICTS)
def _keys(source: DictCell) -> Frozen:
    return Frozen(type({}.keys()), lambda order: column(source.pairs(in_order=order), 0), source)


@method("values", *_DICTS)
def _values(source: DictCell) -> Frozen:
    return Frozen(type({}.values()), lambda order: column(source.pairs(in_order=order), 1), source)


@method("items", *_DICTS)
def _items(source: DictCell) -> Frozen:
    return Frozen(type({}.items()), lambda order: source.pairs(in_order=order), source)


@method("add", set)
def add_key(target: DictCell, key: Value) -> None:
    target.put(key, None)


@method("discard", set)
def _discard(target: DictCell, key: Value) -> None:
    target.remove(key)


@method("remove", set)
def _remove_key(target: DictCell, key: Value) -> None:
    _pop_key(target, key)


@method("bit_length", int)
def _bit_length(number: Value) -> Value:
    return digits(number, 2)


@method("bit_count", int)
def _bit_count(number: Value) -> Value:
    if (found := if_cheap(int.bit_count, number)) is not None:
        return found
    size = digits(number, 2)
    return lesser(unknown(0, interval(size)[1]), size)


def _native_bytes(number: int, size: int, order: Value, signed: bool) -> bytes:
    return number.to_bytes(size, order, signed=signed)


@method("to_bytes", int)
def to_bytes(
    number: Value, length: Value = 1, byteorder: Value = "big", *, signed: Value = False
) -> Value:
    if byteorder not in ("big", "little"):
        raise Refusal("this order of bytes")
    length = index_of(length)
    is_short = interval(length)[1] <= 4
    found = if_cheap(_native_bytes, number, length, byteorder, signed) if is_short else None
    if found is not None:
        return found
    hazards.append(Hazard(OverflowError, None))
    return text.opaque(b"", at_least(length, 0, ValueError), text.EVERY_BYTE, number)
