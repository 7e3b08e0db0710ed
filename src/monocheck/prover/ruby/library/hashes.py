"""Hashes. A key is stored in a form that Python tells apart as Ruby does: 1 is not true."""

from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell, column
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import each_item
from monocheck.prover.machine.values import Items, Union, unguarded
from monocheck.prover.ruby.runtime.dispatch import method
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    RubyProc,
    StringCell,
    cases,
    class_of,
    exactly,
    map_items,
    string,
)
from monocheck.prover.terms.logic import same
from monocheck.prover.terms.term import Refusal, Value

_FLAGS = {True: b"\xff1", False: b"\xff0"}  # no symbol has such a name


def stored_form(key: Value) -> Value:
    if type(key) is float:
        raise NotCovered
    return _FLAGS[key] if type(key) is bool else key


def _own_form(key: Value) -> Value:
    return key == _FLAGS[True] if key in _FLAGS.values() else key


def _stored(key: Value, *, is_kept: bool = False) -> Value:
    if type(key) is Union:
        return Union(key.condition, *(_stored(k, is_kept=is_kept) for k in (key.first, key.second)))
    kind = class_of(key)
    if kind == "Array":
        if not sequences.is_certain(key.value) or StringCell in map(type, key.value):
            raise NotCovered
        key.kind = tuple if is_kept else key.kind
        return tuple(_stored(item, is_kept=is_kept) for item in key.value)
    if kind == "String":
        return text.as_table(string(key))
    if kind not in (None, "Integer", "Symbol", "NilClass", "Boolean"):
        raise Refusal(f"a {kind} as a hash's key")
    return key if kind == "Integer" else exactly(stored_form, key)


def _restored(key: Value) -> Value:
    if type(key) is tuple:
        return ListCell(map_items(_restored, key), tuple)
    return cases(key, _restored) if type(key) is Union else exactly(_own_form, key)


@method("Hash", "[]= store")
def store(table: DictCell, key: Value, value: Value) -> Value:
    if table.kind is not dict:
        raise Refusal("changing a frozen hash")
    table.put(_stored(key, is_kept=True), value)
    return value


def fetch(table: DictCell, key: Value, otherwise: Callable[[], Value]) -> Value:
    is_there, value = unguarded(table.get(_stored(key)))
    return machine.branch(is_there, lambda: value, otherwise)


@method("Hash", "[]")
def _value(table: DictCell, key: Value) -> Value:
    return fetch(table, key, partial(table.missing, key) if table.missing else lambda: None)


@method("Hash", "fetch")
def _fetch(table: DictCell, key: Value, default: Value = MISSING, *, block: Value = None) -> Value:
    if block or default is not MISSING:
        return fetch(table, key, partial(block.call, key) if block else lambda: default)
    is_there, value = unguarded(table.get(_stored(key)))
    sequences.raises_unless(is_there, RubyError)
    return value


@method("Hash.", "new")
def _new(_: Value, default: Value = None, *, block: RubyProc | None = None) -> Value:
    table = DictCell()
    if type(default) is DictCell:  # which may be keywords
        raise NotCovered
    table.missing = partial(block.call, table) if block else lambda key: default
    return table


@method("Hash", "delete")
def _delete(table: DictCell, key: Value) -> Value:
    found = fetch(table, key, lambda: None)
    table.remove(_stored(key))
    return found


def _keys(table: DictCell) -> Items:
    return map_items(_restored, column(table.pairs(), 0))


def _pairs(table: DictCell) -> Items:
    return map_items(lambda pair: ListCell((_restored(pair[0]), pair[1])), table.pairs())


@method("Hash", "each")
def _each(table: DictCell, *, block: RubyProc) -> Value:
    each_item(_pairs(table), block.call)
    return table


method("Hash", "keys")(lambda table: ListCell(_keys(table)))
method("Hash", "values")(lambda table: ListCell(column(table.pairs(), 1)))
method("Hash", "size length")(lambda table: sequences.count(table.pairs(in_order=False)))
method("Hash", "empty?")(lambda table: same(sequences.count(table.pairs(in_order=False)), 0))
method("Hash", "key? has_key? include? member?")(
    lambda table, key: unguarded(table.get(_stored(key)))[0]
)
