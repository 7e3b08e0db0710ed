"""What Python does with any value: truth, length, iteration, equality and order."""

import operator
import types
from collections import deque
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import (
    DictCell,
    ListCell,
    column,
    in_any_order,
)
from monocheck.prover.machine.control import Action, HeapCell, machine
from monocheck.prover.machine.iterators import (
    Consumer,
    Cursor,
    End,
    Lazy,
    Pulled,
    collect,
    each_item,
)
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import (
    ABSENT,
    Entries,
    Items,
    Maybe,
    Opaque,
    Rope,
    Union,
    guarded,
    unguarded,
)
from monocheck.prover.python.objects import (
    Closure,
    Frozen,
    Instance,
    UserClass,
    as_tuple,
    refusal,
    type_of,
)
from monocheck.prover.python.special import (
    by_special,
    catching,
    converted,
    special,
    without_effects,
)
from monocheck.prover.terms.arithmetic import at_least, is_nonzero
from monocheck.prover.terms.logic import all_of, both, either, less, negate, same
from monocheck.prover.terms.tables import (
    TooManyRows,
    compute,
    is_plain,
    tabulate,
    types_of,
    values_of,
)
from monocheck.prover.terms.term import (
    Mutable,
    Raised,
    Refusal,
    Term,
    Value,
    is_integer,
    memoised,
    tentatively,
    unknown,
)

SETS = (set, frozenset)
SEQUENCES = (tuple, list, deque, bytearray)
_MOST_CASES = 300
_MIRRORED = {"lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}
_DATA = (Term, int, bool, str, bytes, float, type(None))


def tabular(value: Value) -> Value:
    """As `tabulate` takes it. Raises `TooManyRows` if it cannot be."""
    kind = type(value)
    if kind in _DATA or kind is range:
        return value
    if kind is Rope:
        return text.as_table(value)
    if kind is tuple:
        return value if is_plain(value) else tuple(map(tabular, value))
    raise TooManyRows("this operation on a container whose contents depend on the state")


def by_table(function: Value, *args: Value) -> Value:
    return tabulate(function, *map(tabular, args))


def by_value(value: Value, action: Callable[[Value], Value]) -> Value:
    """Run the action on each plain value that it may have."""
    if type(value) is Union:
        return machine.split(value, lambda member: by_value(member, action))
    if is_plain(value := tabular(value)):
        return action(value)
    if type(value) is not Term or not type_of(value) or values_of(value)[_MOST_CASES:]:
        raise Refusal("this operation on so many values")
    *others, last = values_of(value)
    chosen: Action = partial(action, last)
    for other in others:
        chosen = partial(machine.branch, equal(value, other), partial(action, other), chosen)
    return chosen()


def some_flag() -> Value:
    return tabulate(bool, unknown(0, 1))


def truth(value: Value) -> Value:
    kind = type(value)
    if kind is Term:
        if value.operation != "lookup":
            return is_nonzero(value)
        return value if value.data.types == {bool} else tabulate(bool, value)
    if kind in _DATA or kind is range:
        return bool(value)
    if kind is Union:
        return machine.split(value, truth)
    if special(value, "__bool__"):
        return without_effects(partial(converted, value, bool, "__bool__"), "a __bool__")
    if kind is Instance and as_tuple(value) is value and not special(value, "__len__"):
        return True
    return isinstance(value, Closure | UserClass | Lazy) or less(0, size_of(value))


def size_of(value: Value) -> Value:
    kind = type(value)
    if kind is Rope:
        return text.length(value)
    if kind in _DATA or kind is range:
        return tabulate(len, value)
    if kind is Union:
        return machine.split(value, size_of)
    if special(value, "__len__"):
        size = without_effects(partial(converted, value, int, "__len__"), "a __len__")
        return at_least(size, 0, ValueError)
    if isinstance(value, Lazy) or (kind is Instance and as_tuple(value) is value):
        raise refusal("len", value)
    return sequences.count(items_of(value, in_order=False))


@memoised
def _items_of_table(table: Term) -> Items:
    size = tabulate(len, table)
    found = [tabulate(_item_or_last, table, at) for at in sequences.places(size)]
    return sequences.first_of(found, size)


def _item_or_last(values: Value, at: int) -> Value:
    """Past the end, any item of the right type will do, for it is not there."""
    if at < len(values):
        return values[at]
    return values[-1] if values else "0" if type(values) is str else 0


@memoised
def characters(value: Value) -> Items:
    found: list[Value] = []
    for piece in text.pieces_of(value):
        if type(piece) is Opaque:
            codes = [text.any_character(piece.alphabet) for _ in sequences.places(piece.length)]
            shown = [tabulate(chr, code) for code in codes] if value.empty == "" else codes
            found += sequences.first_of(shown, piece.length)
        else:
            found += _items_of_table(piece) if type(piece) is Term else piece
    return tuple(found)


def items_of(value: Value, *, in_order: bool = True) -> Items:
    """All that looping over it would give, which uses an iterator up."""
    kind = type(value)
    if kind is tuple:
        items: Items = value
    elif kind is ListCell:
        items = machine.read(value)
    elif isinstance(value, Lazy):
        items = collect(value.each)
    elif kind is Rope:
        items = characters(value)
    elif kind is Term:
        items = _items_of_table(value)
    elif kind in _DATA or kind is range:
        items = compute(tuple, value)
    elif kind is DictCell:
        items = column(value.pairs(in_order=in_order and value.kind not in SETS), 0)
        items = in_any_order(items) if in_order and value.kind in SETS else items
    elif kind is Frozen:
        items = value.items(in_order)
    elif kind is Union:
        items = machine.split(value, partial(items_of, in_order=in_order))
    elif as_tuple(value) is not value:
        items = as_tuple(value)
    elif special(value, "__iter__"):
        items = collect(iterator(value).each)
    elif kind is UserClass and value.listed is not None:
        items = value.listed
    else:
        raise refusal("a loop", value)
    return items


def cell_of(value: Value) -> Value:
    """The container that it is, or is a view of; or None."""
    return value.source if type(value) is Frozen else value if isinstance(value, HeapCell) else None


def _may_not_grow_in_a_loop(value: Value) -> bool:
    return (cell := cell_of(value)) is not None and cell.kind not in (list, bytearray)


class _Watcher(Lazy):
    """Over a dict, a set or a deque. A dict's values may change on the way, and nothing else."""

    def __init__(self, view: Value) -> None:
        items = items_of(view)
        self._view, self._cell = view, cell_of(view)
        self._first = self._seen = self._cell.value
        self._values = tuple(unguarded(item)[1] for item in items)
        self._places = Cursor(tuple(guarded(unguarded(v)[0], at) for at, v in enumerate(items)))

    def _current(self) -> Items:
        now = machine.read(self._cell)
        if now is not self._seen:
            is_shuffled = type(now) is tuple or not now.is_ordered or self._cell.kind in SETS
            if is_shuffled or _keys_in(now) != _keys_in(self._first):
                raise Refusal(f"a {self._cell.kind.__name__} that changes while it is looped over")
            items = items_of(self._view, in_order=False)
            self._seen, self._values = now, tuple(unguarded(item)[1] for item in items)
        return self._values

    def pull(self, end: End) -> Value:
        return sequences.item_at(self._current(), self._places.pull(end))

    def each(self, consume: Consumer) -> None:
        self._places.each(lambda at: consume(sequences.item_at(self._current(), at)))
        self._current()


def _keys_in(entries: Entries) -> list[tuple[Value, Value]]:
    return [(key, unguarded(item)[0]) for key, item in entries.items.items()]


def iterator(value: Value) -> Lazy:
    if isinstance(value, Lazy):
        return value
    if _may_not_grow_in_a_loop(value):
        return _Watcher(value)
    if begin := special(value, "__iter__"):
        if special(value, "__len__"):
            tentatively(size_of, value)  # which `list` and others ask for, as a hint
        return stepped(begin())
    if type(value) is Union and not _is_fixed(value):
        raise Refusal("an iterator over one of two containers")
    return Cursor(value if type(value) is ListCell else items_of(value))


def stepped(value: Value) -> Lazy:
    """What `next` takes."""
    if advance := special(value, "__next__"):
        return Pulled(lambda end: catching((StopIteration,), advance, lambda _: end()))
    if not isinstance(value, Lazy):
        raise refusal("next", value)
    return value


def _is_fixed(value: Value) -> bool:
    if type(value) is Union:
        return _is_fixed(value.first) and _is_fixed(value.second)
    return not isinstance(value, Lazy) and cell_of(value) is None and not special(value, "__iter__")


def each(value: Value, consume: Consumer) -> None:
    if isinstance(value, Lazy) or special(value, "__iter__"):
        iterator(value).each(consume)
    elif type(value) is Union:
        machine.split(value, lambda member: each(member, consume))
    elif type(value) is range:
        for number in value:
            consume(number)
    elif _may_not_grow_in_a_loop(value):
        _Watcher(value).each(consume)
    elif type(value) is ListCell:
        each_item(value, consume)
    else:
        each_item(items_of(value), consume)


def _are_alike(first: Value, second: Value) -> bool:
    return type_of(first) is type_of(second) and type_of(first) in SEQUENCES


def _are_unlike(first: Value, second: Value) -> bool:
    """Whether their types alone keep them from being equal."""
    one, other = (types_of(v) if type(v) is Term else {type_of(v)} for v in (first, second))
    is_known = {*one, *other} <= {list, tuple, dict, str, bytes, int, bool, types.NoneType}
    return is_known and one.isdisjoint(other) and not {list, tuple, dict}.isdisjoint((*one, *other))


def equal(first: Value, second: Value) -> Value:
    first, second = as_tuple(first), as_tuple(second)
    one, other = type(first), type(second)
    if one in _DATA and other in _DATA:
        if one is not Term and other is not Term:
            return first == second
        if is_integer(first) and is_integer(second):
            return same(first, second)
    elif one is Union or other is Union:
        union, rest = (first, second) if one is Union else (second, first)
        return merge(union.condition, equal(union.first, rest), equal(union.second, rest))
    elif one is Instance or other is Instance:
        return _equal_objects(first, second)
    elif isinstance(first, type | UserClass) or isinstance(second, type | UserClass):
        return first is second
    elif _are_alike(first, second):
        return _equal_items(items_of(first), items_of(second))
    elif type_of(first) in SETS and type_of(second) in SETS:
        return both(is_subset(first, second), is_subset(second, first))
    elif first is None or second is None or _are_unlike(first, second):
        return False
    try:
        return by_table(operator.eq, first, second)
    except TooManyRows:
        if text.empty_of(first) is None or text.empty_of(second) is None:
            raise refusal("==", first, second) from None
        return both(same(text.length(first), text.length(second)), some_flag())


def compare_objects(relation: str, first: Value, second: Value, otherwise: Action) -> Value:
    """`relation` is such as "lt"."""
    names = f"__{relation}__", f"__{_MIRRORED.get(relation, relation)}__"
    found = by_special(names, first, second, otherwise)
    if type_of(found) is not bool:
        raise refusal("a comparison that gives no bool", first, second)
    return found


def _equal_objects(first: Value, second: Value) -> Value:
    if not special(first, "__eq__") and not special(second, "__eq__"):
        return first is second
    compare = partial(compare_objects, "eq", first, second, lambda: first is second)
    found = without_effects(compare, "an __eq__")
    if first is second and found is not True:
        raise Refusal("an object that may differ from itself")
    return found


def _equal_items(first: Items, second: Items) -> Value:
    found = same(sequences.count(first), sequences.count(second))
    for one, other in zip(sequences.packed(first), sequences.packed(second), strict=False):
        if found is False:
            break
        (if_one, one), (if_other, other) = unguarded(one), unguarded(other)
        found = both(found, either(negate(both(if_one, if_other)), equal(one, other)))
    return found


def is_subset(first: DictCell, second: DictCell) -> Value:
    keys = map(unguarded, items_of(first, in_order=False))
    return all_of(either(negate(guard), unguarded(second.get(key))[0]) for guard, key in keys)


def _precedes_objects(first: Value, second: Value, asked: str | None) -> Value:
    def built_in() -> Value:
        if Instance in (type(as_tuple(first)), type(as_tuple(second))):
            raise Raised(TypeError)
        return precedes(as_tuple(first), as_tuple(second), asked)

    classes = [each.kind.members for each in (first, second) if type(each) is Instance]
    orders = [members.get(f"__{name}__") for members in classes for name in _MIRRORED]
    if not any(orders):
        return built_in()
    if not asked and Closure in map(type, orders):
        raise Refusal("an order of the program's own, on values that depend on the state")
    pair = (second, first) if asked == "gt" else (first, second)
    return without_effects(partial(compare_objects, asked or "lt", *pair, built_in), "an order")


def precedes(first: Value, second: Value, asked: str | None = None) -> Value:
    """`asked` is "lt" for `first < second`, "gt" for `second > first`, None for a total order."""
    if is_integer(first) and is_integer(second):
        return less(first, second)
    if type(first) is Union:
        return merge(first.condition, *(would_precede(v, second, asked) for v in first.held()))
    if type(second) is Union:
        return merge(second.condition, *(would_precede(first, v, asked) for v in second.held()))
    if type(first) is Instance or type(second) is Instance:
        return _precedes_objects(first, second, asked)
    if _are_alike(first, second):
        return _precedes_items(items_of(first), items_of(second), asked)
    try:
        return by_table(operator.lt, first, second)
    except TooManyRows:
        if text.empty_of(first) is None or text.empty_of(first) != text.empty_of(second):
            raise refusal("<", first, second) from None
        raise Refusal("the order of texts of which only the length is known") from None


def would_precede(first: Value, second: Value, asked: str | None = None) -> Value:
    """Of two that the program may never compare."""
    return tentatively(precedes, first, second, asked)


def _precedes_items(first: Items, second: Items, asked: str | None) -> Value:
    found = less(sequences.count(first), sequences.count(second))
    pairs = []
    for one, other in zip(sequences.packed(first), sequences.packed(second), strict=False):
        (if_one, one), (if_other, other) = unguarded(one), unguarded(other)
        differs = both(both(if_one, if_other), negate(equal(one, other)))
        if differs is not False:
            pairs.append((differs, would_precede(one, other, asked)))
        if differs is True:
            break
    for differs, is_less in reversed(pairs):
        found = merge(differs, is_less, found)
    return found


def map_items(function: Value, items: Items) -> Items:
    """For a function that has no effects on data."""

    def where_it_is(item: Maybe) -> Value:
        if isinstance(item.value, Mutable):
            return machine.branch(item.guard, partial(function, item.value), lambda: ABSENT)
        return guarded(item.guard, tentatively(function, item.value))

    return sequences.present([where_it_is(v) if type(v) is Maybe else function(v) for v in items])
