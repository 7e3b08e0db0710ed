"""Python's operators and subscripts."""

import operator
import types
from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from types import NoneType

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import Scope, machine
from monocheck.prover.machine.iterators import Lazy
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.sequences import is_certain
from monocheck.prover.machine.values import (
    ABSENT,
    Entries,
    Items,
    Maybe,
    Opaque,
    Rope,
    Union,
    contents,
    unguarded,
)
from monocheck.prover.python.library.formatting import if_cheap, percent
from monocheck.prover.python.library.strings import as_byte, as_text
from monocheck.prover.python.objects import (
    WITHOUT_A_TABLE,
    Frozen,
    Instance,
    TypeHint,
    UserClass,
    as_tuple,
    is_a_type,
    refusal,
    required,
    type_of,
    types_unchecked,
)
from monocheck.prover.python.protocols import (
    SEQUENCES,
    SETS,
    by_table,
    compare_objects,
    each,
    equal,
    is_subset,
    items_of,
    map_items,
    precedes,
    some_flag,
    truth,
)
from monocheck.prover.python.special import as_index, by_special, converted, special
from monocheck.prover.terms import arithmetic
from monocheck.prover.terms.logic import at_most, both, greater, less, negate
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import (
    TooManyRows,
    compute,
    is_plain,
    tabulate,
    types_of,
)
from monocheck.prover.terms.term import (
    Hazard,
    Mutable,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    is_integer,
    memoised,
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
        if function is operator.truediv:
            try:
                return tabulate(function, first, second)
            except TooManyRows:
                return WITHOUT_A_TABLE[function](first, second)
        if Term not in (type(first), type(second)) or function not in ON_INTEGERS:
            return tabulate(function, first, second)
        return ON_INTEGERS[function](first, second)
    if type(first) is Union:
        return machine.split(first, lambda member: binary(function, member, second))
    if type(second) is Union:
        return machine.split(second, partial(binary, function, first))
    if function is operator.or_ and all(v is None or is_a_type(v) for v in (first, second)):
        types_unchecked("a union of types")
        return TypeHint(tuple(types.NoneType if v is None else v for v in (first, second)))
    is_format = function is operator.mod and text.empty_of(first) is not None
    if Instance in (type(first), type(second)) and not is_format:
        name = function.__name__.strip("_")
        built_in = partial(_on_containers, function, first, second)
        return by_special((f"__{name}__", f"__r{name}__"), first, second, built_in)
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
    if target.kind is bytearray and type(source) is Instance and source.kind.traits.is_the_librarys:
        source = converted(source, bytes, "__bytes__")  # an array gives its buffer, not its items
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
    if kind is Instance:
        names = f"__i{function.__name__.strip('_')}__", ""
        return by_special(names, first, second, partial(binary, function, first, second))
    if kind in (ListCell, DictCell) and type(second) is Union:
        return machine.split(second, partial(in_place, function, first))
    if kind in (ListCell, DictCell) and special(second, f"__r{function.__name__.strip('_')}__"):
        raise refusal("an operator in place", first, second)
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
    if own := special(value, f"__{function.__name__}__"):
        return own()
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
    if all(type(each) is Instance and each.kind.traits.is_value for each in (first, second)):
        raise refusal("is", first, second)
    objects = ListCell | DictCell | Instance | UserClass | type
    if isinstance(first, objects) or isinstance(second, objects):
        return first is second
    raise refusal("is", first, second)


def contains(container: Value, value: Value) -> Value:
    if type(container) is Union:
        return machine.split(container, lambda member: contains(member, value))
    if own := special(container, "__contains__"):
        return truth(own(value))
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
            types_unchecked("in")
            if text.empty_of(value) is None:
                hazards.append(Hazard(ValueError, None))
            return some_flag()
    if isinstance(container, Lazy) or special(container, "__iter__"):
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


def _differs(first: Value, second: Value) -> Value:
    return negate(COMPARISONS["Eq"](first, second))


def _comparison(relation: str, built_in: Operator) -> Operator:
    def compare(first: Value, second: Value) -> Value:
        kinds = type(first), type(second)
        if Union in kinds:
            return machine.split(first, lambda one: machine.split(second, partial(compare, one)))
        if Instance not in kinds:
            return built_in(first, second)
        return compare_objects(relation, first, second, partial(built_in, first, second))

    return compare


COMPARISONS: dict[str, Operator] = {
    "Eq": _comparison("eq", equal),
    "NotEq": _comparison("ne", _differs),
    "Lt": _comparison("lt", lambda first, second: precedes(first, second, "lt")),
    "Gt": _comparison("gt", lambda first, second: precedes(second, first, "gt")),
    "LtE": _comparison("le", _at_most),
    "GtE": _comparison("ge", lambda first, second: _at_most(second, first)),
    "Is": identical,
    "IsNot": lambda first, second: negate(identical(first, second)),
    "In": lambda first, second: contains(second, first),
    "NotIn": lambda first, second: negate(contains(second, first)),
}


def _index(value: Value) -> Value:
    """An integer that is used as one."""
    return value if is_integer(value := as_index(value)) else by_table(operator.index, value)


def _ends(ends: slice) -> tuple[Value, Value, Value]:
    if any(type(e) is Term and NoneType in types_of(e) for e in (ends.start, ends.stop, ends.step)):
        raise Refusal("a slice with an end that may be None")
    start, stop, step = (
        None if e is None else tentatively(_index, as_index(e))
        for e in (ends.start, ends.stop, ends.step)
    )
    return start, stop, step


def _sliced(items: Items, start: Value, stop: Value, step: Value) -> Items:
    if type(step) is not int or step >= 0 or (is_plain((start, stop)) and is_certain(items)):
        return sequences.sliced(items, start, stop, step)
    start, stop = (None if end is None else subtract(-1, end) for end in (start, stop))
    return sequences.sliced(items[::-1], start, stop, -step)


def _slice(whole: Value, start: Value, stop: Value, step: Value) -> Value:
    return whole[start:stop:step]


_NEAR_AN_END = 48  # characters, past which a slice is of too many fields for a table


def _end_of(whole: Rope, count: int, direction: int) -> Value:
    """As few of its first pieces, or of its last, as surely hold so many characters."""
    pieces = whole.pieces[::direction]
    for taken, piece in enumerate(pieces):
        if count <= 0:
            return text.from_pieces(whole.empty, pieces[:taken][::direction])
        count -= interval(text.length(text.from_pieces(whole.empty, (piece,))))[0]
    return whole


@memoised
def _slice_text(whole: Value, start: Value, stop: Value, step: Value) -> Value:
    pieces, is_forward = text.pieces_of(whole), step is None or (type(step) is int and step == 1)
    if type(whole) is Rope and is_forward and type(start) in (int, type(None)):
        if stop is None and (start or 0) >= 0:
            return text.drop_front(whole, start or 0)
        if type(stop) is int and stop < 0 and is_plain(pieces[-1]) and (start or 0) >= 0:
            rest = text.from_pieces(whole.empty, (*pieces[:-1], *text.pieces_of(pieces[-1][:stop])))
            left = stop + len(pieces[-1])
            return _slice_text(rest, start, left if left < 0 else None, None)
    if type(whole) is Rope and is_forward and is_plain((start, stop)):
        if (start or 0) >= 0 and stop is not None and 0 <= stop <= _NEAR_AN_END:
            whole = _end_of(whole, stop, 1)
        elif (start or 0) < 0 and (stop is None or stop <= 0):
            whole = _end_of(whole, -start, -1)
    is_short = len(text.pieces_of(whole)) <= _NEAR_AN_END
    if is_short and (found := if_cheap(_slice, whole, start, stop, step)) is not None:
        return found
    if start is None and stop is None and type(step) is int and step == -1:
        return text.rearranged(whole, text.length(whole))
    if not is_forward and (type(step) is not int or step < 1):
        return by_table(_slice, whole, start, stop, step)
    size = text.slice_length(text.length(whole), start, stop)
    return text.rearranged(
        whole, size if is_forward else arithmetic.divide(add(size, step - 1), step)
    )


def _character(whole: Value, index: Value) -> Value:
    if type(whole) is Rope and type(index) is int:
        whole = _end_of(whole, -index, -1) if index < 0 else _end_of(whole, index + 1, 1)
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
        return _look_up(container, as_tuple(index))
    if own := special(container, "__getitem__"):
        return own(index)
    if kind is UserClass and container.listed is not None:
        named = {n: m for n, m in container.members.items() if type_of(m) is container}
        return _look_up(dict_of(named), index)
    if is_a_type(container) and kind is not UserClass:
        types_unchecked("a type")
        return TypeHint()
    container = as_tuple(container)
    is_sequence = type(container) in (tuple, ListCell)
    if type(index) is slice:
        if is_sequence and type_of(container) is not deque:
            return like(container, _sliced(items_of(container), *_ends(index)))
        if text.empty_of(container) is not None:
            return _slice_text(container, *_ends(index))
        if kind is range and is_plain(_ends(index)):
            return compute(operator.getitem, container, index)
        return by_table(_slice, container, *_ends(index))
    if is_sequence or (kind is Frozen and container.kind is range):
        return sequences.item_at(items_of(container), _index(index))
    if text.empty_of(container) is not None:
        return _character(container, _index(index))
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


def dict_of(values: dict[Value, Value]) -> DictCell:
    made = DictCell()
    made.value = Entries({key: (key, value) for key, value in values.items()})
    return made


def _from_pairs(pairs: Items, key: Value) -> Value:
    return dict(pairs)[key]


def set_item(container: Value, index: Value, value: Value) -> None:
    if type(container) is Union:
        machine.split(container, lambda member: set_item(member, index, value))
    elif type(index) is Union:
        machine.split(index, lambda member: set_item(container, member, value))
    elif type(container) is DictCell and container.kind not in SETS:
        container.put(as_tuple(index), value)
    elif own := special(container, "__setitem__"):
        own(index, value)
    elif type(container) is not ListCell:
        raise refusal("assigning an item", container)
    elif type(index) is slice:
        _splice(container, index, value)
    else:
        value = as_byte(value) if container.kind is bytearray else value
        machine.write(container, sequences.replaced(items_of(container), _index(index), value))


def _splice(container: ListCell, ends: slice, source: Value) -> None:
    middle = ListCell((), container.kind)
    extend(middle, source)
    (start, stop, step), items = _ends(ends), items_of(container)
    if step is not None:
        if not is_plain((start, stop, step)) or not is_certain(items + middle.value):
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
    if own := special(container, "__delitem__"):
        own(index)
    elif type(container) is DictCell and container.kind not in (*SETS, Counter):
        required(container.get(index), KeyError)
        container.remove(index)
    elif type(container) is not ListCell:
        raise refusal("del", container)
    elif type(index) is slice and index.step is not None:
        raise Refusal("del of a slice with a step")
    elif type(index) is slice:
        _splice(container, index, ())
    else:
        machine.write(container, sequences.without(items_of(container), _index(index)))
