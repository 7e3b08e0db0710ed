"""Python's operators and subscripts."""

import operator
from collections import Counter, deque
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import Scope, machine
from monocheck.prover.machine.iterators import Lazy
from monocheck.prover.machine.long_text import end_of, slice_text, sliced_plainly
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_table, some_flag
from monocheck.prover.machine.sequences import is_certain
from monocheck.prover.machine.values import (
    ABSENT,
    Items,
    Maybe,
    Opaque,
    Rope,
    Union,
    contents,
    unguarded,
)
from monocheck.prover.python.runtime.formatting import percent
from monocheck.prover.python.runtime.objects import (
    Frozen,
    TypeHint,
    as_tuple,
    is_a_type,
    refusal,
    required,
    type_of,
)
from monocheck.prover.python.runtime.protocols import (
    SEQUENCES,
    SETS,
    each,
    equal,
    is_subset,
    items_of,
    map_items,
    precedes,
)
from monocheck.prover.python.runtime.strings import as_byte, as_text
from monocheck.prover.terms import arithmetic
from monocheck.prover.terms.logic import at_most, both, greater, less, negate
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import TooManyRows, compute, is_plain, tabulate
from monocheck.prover.terms.term import (
    Hazard,
    Mutable,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    is_integer,
    tentatively,
    unknown,
)

Operator = Callable[[Value, Value], Value]

ON_INTEGERS: dict[Operator, Operator] = {
    operator.add: add,
    operator.sub: subtract,
    operator.mul: arithmetic.multiply,
    operator.floordiv: arithmetic.divide,
    operator.mod: arithmetic.modulo,
    operator.lshift: arithmetic.shift_left,
    operator.rshift: arithmetic.shift_right,
    operator.pow: arithmetic.power,
    operator.and_: partial(arithmetic.bitwise, "and"),
    operator.or_: partial(arithmetic.bitwise, "or"),
    operator.xor: partial(arithmetic.bitwise, "xor"),
}
_SET_RULES: dict[Operator, Operator] = {
    operator.or_: lambda one, other: negate(both(negate(one), negate(other))),
    operator.and_: both,
    operator.xor: lambda one, other: merge(one, negate(other), other),
    operator.sub: lambda one, other: both(one, negate(other)),
}


def like(original: Value, items: Items) -> Value:
    return items if type(original) is tuple else ListCell(items, original.kind)


def binary(function: Operator, first: Value, second: Value) -> Value:
    if type(first) is int and type(second) is int:
        return compute(function, first, second)
    if is_integer(first) and is_integer(second):
        if Term not in (type(first), type(second)) or function not in ON_INTEGERS:
            return tabulate(function, first, second)
        return ON_INTEGERS[function](first, second)
    if type(first) is Union:
        return machine.split(first, lambda member: binary(function, member, second))
    if type(second) is Union:
        return machine.split(second, partial(binary, function, first))
    if function is operator.or_ and all(v is None or is_a_type(v) for v in (first, second)):
        return TypeHint()
    return _on_containers(function, first, second)


def _on_containers(function: Operator, first: Value, second: Value) -> Value:
    first, second, empty = as_tuple(first), as_tuple(second), text.empty_of(first)
    if empty is not None and function is operator.add:
        return text.concatenate(empty, [first, as_text(second, empty)])
    if empty is not None and function is operator.mod:
        return percent(first, second)
    if function is operator.mul and (is_integer(first) or is_integer(second)):
        times, repeated = (first, second) if is_integer(first) else (second, first)
        if text.empty_of(repeated) is not None:
            return text.repeat(repeated, times)
        if type(repeated) in (tuple, ListCell):
            return like(repeated, sequences.repeated(items_of(repeated), times))
    if function is operator.add and type_of(first) in SEQUENCES:
        kinds = type_of(first), type_of(second)
        if kinds[0] is kinds[1] or kinds == (bytearray, bytes):
            items = items_of(first) + items_of(second)
            return items if kinds[0] is tuple else ListCell(items, kinds[0])
    if type(first) is type(second) is DictCell:
        return _combine(function, first, second)
    if isinstance(first, Mutable) or isinstance(second, Mutable):
        raise refusal(f"the operator {function.__name__.strip('_')}", first, second)
    return by_table(function, first, second)


def _combine(function: Operator, first: DictCell, second: DictCell) -> DictCell:
    result = DictCell(first.kind)
    if function is operator.or_ and first.kind is second.kind is dict:
        for source in (first, second):
            each(source.pairs(), lambda pair: result.put(*pair))
        return result
    if function not in _SET_RULES or first.kind not in SETS or second.kind not in SETS:
        raise refusal(f"the operator {function.__name__.strip('_')}", first, second)
    for key in {**machine.read(first).items, **machine.read(second).items}:
        (in_first, one), (in_second, other) = (
            unguarded(machine.read(source).items.get(key, ABSENT)) for source in (first, second)
        )
        # 1, True and 1.0 are one key. The first set's is kept, but `&` may keep either.
        if in_first is False or in_second is False:
            pair = other if in_first is False else one
        else:
            is_open = function is operator.and_ and one[0] is not other[0]
            pair = merge(less(unknown(0, 1), 1) if is_open else in_first, one, other)
        machine.branch(_SET_RULES[function](in_first, in_second), partial(result.put, *pair))
    return result


def extend(target: ListCell, source: Value) -> None:
    if type(source) is Union:
        machine.split(source, partial(extend, target))
    elif isinstance(source, Lazy) and target.kind is not bytearray:
        # One at a time, since a generator may read the list.
        source.each(lambda item: machine.write(target, (*machine.read(target), item)))
    else:
        items = items_of(source)
        items = map_items(as_byte, items) if target.kind is bytearray else items
        machine.write(target, machine.read(target) + items)


def in_place(function: Operator, first: Value, second: Value) -> Value:
    kind = type(first)
    if kind is Union:
        return machine.split(first, lambda member: in_place(function, member, second))
    if kind in (ListCell, DictCell) and type(second) is Union:
        return machine.split(second, partial(in_place, function, first))
    if kind is ListCell and function is operator.add:
        extend(first, second)
    elif kind is ListCell or (kind is DictCell and first.kind is not frozenset):
        machine.write(first, binary(function, first, second).value)
    else:
        return binary(function, first, second)
    return first


def unary(function: Callable[[Value], Value], value: Value) -> Value:
    if type(value) is Union:
        return machine.split(value, partial(unary, function))
    if type(value) is not Term or value.operation == "lookup":
        return by_table(function, value)
    return value if function is operator.pos else subtract(function(0), value)


def identical(first: Value, second: Value) -> Value:
    if type(first) is Union:
        return machine.split(first, lambda member: identical(member, second))
    if type(second) is Union or (first is None and second is not None):
        return identical(second, first)
    if second is None or type(second) is bool:
        is_table = type(first) is Term and first.operation == "lookup"
        return tabulate(operator.is_, first, second) if is_table else first is second
    raise refusal("is", first, second)


def contains(container: Value, value: Value) -> Value:
    if type(container) is Union:
        return machine.split(container, lambda member: contains(member, value))
    container = as_tuple(container)
    if type(container) is DictCell:
        keys = items_of(container, in_order=False)
        if is_plain(keys) and not any(contents(value)):
            return search(keys, value)[0]
        return unguarded(container.get(as_tuple(value)))[0]
    if type(container) is Term and type_of(container) is None:
        return by_table(operator.contains, container, value)
    if text.empty_of(container) is not None or type(container) is range:
        try:
            return by_table(operator.contains, container, value)
        except TooManyRows:
            if type(container) is range and container.step == 1 and is_integer(value):
                return both(at_most(container.start, value), less(value, container.stop))
            if type(container) is range:
                raise
            if text.empty_of(value) is None:
                hazards.append(Hazard(ValueError, None))
            return some_flag()
    if isinstance(container, Lazy):
        return any_holds(container, partial(equal, value))
    if type_of(container) is bytearray and is_integer(value):
        return search(items_of(container), as_byte(value))[0]
    if type(container) not in (tuple, Term, ListCell, Frozen) or type_of(container) is bytearray:
        raise refusal("in", container)
    return search(items_of(container, in_order=False), value)[0]


def any_holds(source: Value, test: Callable[[Value], Value]) -> Value:
    """It stops at the first item that passes."""
    scope = Scope()

    def run() -> bool:
        each(source, lambda item: machine.branch(test(item), partial(machine.jump, scope, True)))
        return False

    return machine.within(scope, run)


def _find(items: Items, value: Value) -> tuple[bool, int]:
    return (True, items.index(value)) if value in items else (False, 0)


def search(items: Items, value: Value) -> tuple[Value, Value]:
    """Whether the value is among them, and its first index if so."""
    if is_plain(items) and not isinstance(value, Mutable):
        try:
            found: tuple[Value, Value] = by_table(_find, items, value)
            return found
        except TooManyRows:
            pass
    return sequences.find(items, value, equal)


def _at_most(first: Value, second: Value) -> Value:
    if type_of(first) in SETS and type_of(second) in SETS:
        return is_subset(first, second)
    return negate(precedes(second, first))


def _by_member(compare: Operator) -> Operator:
    def on_any(first: Value, second: Value) -> Value:
        if type(first) is not Union and type(second) is not Union:
            return compare(first, second)
        return machine.split(first, lambda one: machine.split(second, partial(compare, one)))

    return on_any


COMPARISONS: dict[str, Operator] = {
    "Eq": _by_member(equal),
    "NotEq": _by_member(lambda first, second: negate(equal(first, second))),
    "Lt": _by_member(precedes),
    "Gt": _by_member(lambda first, second: precedes(second, first)),
    "LtE": _by_member(_at_most),
    "GtE": _by_member(lambda first, second: _at_most(second, first)),
    "Is": identical,
    "IsNot": lambda first, second: negate(identical(first, second)),
    "In": lambda first, second: contains(second, first),
    "NotIn": lambda first, second: negate(contains(second, first)),
}


def index_of(value: Value) -> Value:
    """An integer that is used as one."""
    if type(value) is Union:
        return machine.split(value, index_of)
    return value if is_integer(value) else by_table(operator.index, value)


def _may_be_none(value: Value) -> bool:
    return value is not None and identical(value, None) is not False


def _ends(ends: slice) -> tuple[Value, Value, Value]:
    if any(map(_may_be_none, (ends.start, ends.stop, ends.step))):
        raise Refusal("a slice with an end that may be None")
    start, stop, step = (
        None if e is None else tentatively(index_of, e) for e in (ends.start, ends.stop, ends.step)
    )
    return start, stop, step


def _sliced(items: Items, start: Value, stop: Value, step: Value) -> Items:
    if type(step) is not int or step >= 0 or (is_plain((start, stop)) and is_certain(items)):
        return sequences.sliced(items, start, stop, step)
    start, stop = (None if end is None else subtract(-1, end) for end in (start, stop))
    return sequences.sliced(items[::-1], start, stop, -step)


def _character(whole: Value, index: Value) -> Value:
    if type(whole) is Rope and type(index) is int:
        whole = end_of(whole, -index, -1) if index < 0 else end_of(whole, index + 1, 1)
    try:
        return by_table(operator.getitem, whole, index)
    except TooManyRows:
        if type(index) is int and index >= 0:
            for first in text.pieces_of(text.drop_front(whole, index))[:1]:
                if type(first) is not Opaque and interval(text.length(first))[0]:
                    return tabulate(operator.getitem, first, 0)
        size = text.length(whole)
        sequences.raises_unless(
            both(at_most(subtract(0, size), index), less(index, size)), IndexError
        )
        code = text.any_character(text.alphabet_of(whole))
        return tabulate(chr, code) if text.empty_of(whole) == "" else code


def get_item(container: Value, index: Value) -> Value:
    kind = type(container)
    if kind is Union:
        return machine.split(container, lambda member: get_item(member, index))
    if type(index) is Union:
        return machine.split(index, partial(get_item, container))
    if kind is DictCell and container.kind not in SETS:
        return _look_up(container, index if container.missing else as_tuple(index))
    if is_a_type(container):
        return TypeHint()
    container = as_tuple(container)
    is_sequence = type(container) in (tuple, ListCell)
    if type(index) is slice:
        if is_sequence and type_of(container) is not deque:
            return like(container, _sliced(items_of(container), *_ends(index)))
        if text.empty_of(container) is not None:
            return slice_text(container, *_ends(index))
        if kind is range and is_plain(_ends(index)):
            return compute(operator.getitem, container, index)
        return by_table(sliced_plainly, container, *_ends(index))
    if is_sequence or (kind is Frozen and container.kind is range):
        return sequences.item_at(items_of(container), index_of(index))
    if text.empty_of(container) is not None:
        return _character(container, index_of(index))
    if isinstance(container, Mutable):
        raise refusal("a subscript", container)
    return by_table(operator.getitem, container, index)


def _look_up(container: DictCell, key: Value) -> Value:
    pairs = container.pairs(in_order=False)
    if type(key) is Term and container.missing is None and is_plain(pairs):
        return tabulate(_from_pairs, pairs, key)
    found = container.get(key)
    if type(found) is not Maybe or container.missing is None:
        return required(found, KeyError)
    if container.kind is Counter:
        return merge(found.guard, found.value, 0)
    machine.branch(negate(found.guard), lambda: container.put(key, container.missing()))
    return required(container.get(key), KeyError)


def _from_pairs(pairs: Items, key: Value) -> Value:
    return dict(pairs)[key]


def set_item(container: Value, index: Value, value: Value) -> None:
    if type(container) is Union:
        machine.split(container, lambda member: set_item(member, index, value))
    elif type(index) is Union:
        machine.split(index, lambda member: set_item(container, member, value))
    elif type(container) is DictCell and container.kind not in SETS:
        container.put(index, value)
    elif type(container) is not ListCell:
        raise refusal("assigning an item", container)
    elif type(index) is slice:
        _splice(container, index, value)
    else:
        value = as_byte(value) if container.kind is bytearray else value
        machine.write(container, sequences.replaced(items_of(container), index_of(index), value))


def _splice(container: ListCell, ends: slice, source: Value) -> None:
    middle, before = ListCell((), container.kind), container.value
    extend(middle, source)
    if container.value is not before:
        raise Refusal("assigning to a slice of a list that changes meanwhile")
    (start, stop, step), items = _ends(ends), items_of(container)
    if step is not None:
        is_fixed = is_plain((start, stop, step)) and is_certain(items + middle.value)
        if not is_fixed or container.kind is not list:
            raise Refusal("assigning to a slice with a step, where the state decides a length")
        changed = [*items]
        compute(operator.setitem, changed, slice(start, stop, step), middle.value)
        machine.write(container, tuple(changed))
        return
    start, stop = text.slice_ends(sequences.count(items), start, stop)
    head = sequences.sliced(items, None, start, None)
    tail = sequences.sliced(items, greater(start, stop), None, None)
    machine.write(container, head + middle.value + tail)


def delete_item(container: Value, index: Value) -> None:
    if type(container) is DictCell and container.kind not in (*SETS, Counter):
        required(container.get(index), KeyError)
        container.remove(index)
    elif type(container) is not ListCell:
        raise refusal("del", container)
    elif type(index) is slice and index.step is not None:
        raise Refusal("del of a slice with a step")
    elif type(index) is slice:
        _splice(container, index, ())
    else:
        machine.write(container, sequences.without(items_of(container), index_of(index)))
