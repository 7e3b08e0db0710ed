"""Lists, dicts and sets: cells that hold their contents."""

from collections.abc import Iterator

from monocheck.prover.machine import sequences
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.sequences import present, select
from monocheck.prover.machine.text import as_table
from monocheck.prover.machine.values import ABSENT, Entries, Items, Maybe, Union, guarded, unguarded
from monocheck.prover.terms.logic import both, either, less, negate
from monocheck.prover.terms.tables import is_plain, tabulate, values_of
from monocheck.prover.terms.term import Refusal, Term, Value, unknown

_MOST_KEYS = 600  # that one key may stand for
_MOST_SHUFFLED = 64  # items whose order depends on the state


class ListCell(HeapCell):
    """`kind` is the type that the program sees."""

    __slots__ = ("kind",)

    def __init__(self, items: Items, kind: type = list) -> None:
        self.value, self.epoch, self.kind = items, machine.epoch, kind


class DictCell(HeapCell):
    """`missing` is what gives the value of a key that is not there, if anything does."""

    __slots__ = ("kind", "missing")

    def __init__(self, kind: type = dict, missing: Value = None) -> None:
        self.value, self.epoch = Entries({}), machine.epoch
        self.kind, self.missing = kind, missing

    def pairs(self, *, in_order: bool = True) -> Items:
        entries: Entries = machine.read(self)
        pairs = tuple(entries.items.values())
        if not in_order or len(pairs) < 2 or entries.is_ordered:
            return pairs
        if len(pairs) > _MOST_SHUFFLED or not entries.arrivals.keys() >= entries.items.keys():
            raise Refusal("the order of a dict whose keys were added as the state decides")
        return sequences.in_order(pairs, tuple(map(entries.arrivals.get, entries.items)), less)

    def get(self, key: Value) -> Value:
        """The value, or a `Maybe` of it."""
        items = machine.read(self).items
        if is_plain(key):
            return _value_of(items.get(key, ABSENT))
        if type(key := as_table(key)) is Term and is_plain(tuple(items)):
            # A field may have many more values than the dict has keys.
            at = tabulate(_place_among, tuple(items), key)
            values = (*map(_value_of, items.values()), ABSENT)
            return select(values, at) if type(at) is Term else values[at]
        found = ABSENT
        for is_it, each in _keys(key):
            if each in items:
                found = merge(is_it, _value_of(items[each]), found)
        return found

    def put(self, key: Value, value: Value) -> None:
        items, is_ordered, arrivals, clock = machine.read(self)
        items, arrivals = items.copy(), dict(arrivals)
        for is_it, each in _keys(key):
            was_there, old = unguarded(items.get(each, ABSENT))
            if was_there is False or each in arrivals:
                arrivals[each] = merge(was_there, arrivals.get(each), clock)
            if was_there is False:
                items[each] = guarded(is_it, (each, value))
                continue
            # A key that was not there goes to the end, and one that was keeps its place and type.
            is_ordered &= both(is_it, negate(was_there)) is False
            pair = merge(was_there, old[0], each), merge(is_it, value, old[1])
            items[each] = guarded(either(is_it, was_there), pair)
        machine.write(self, Entries(items, is_ordered, arrivals, clock + 1))

    def remove(self, key: Value) -> None:
        entries = machine.read(self)
        items = entries.items.copy()
        for is_it, each in _keys(key):
            if each in items:
                items[each] = merge(is_it, ABSENT, items[each])
        kept = {each: item for each, item in items.items() if item is not ABSENT}
        machine.write(self, entries._replace(items=kept))


def in_any_order(items: Items) -> Items:
    """The language does not say which order a set has."""
    if len(items) > _MOST_SHUFFLED:
        raise Refusal(f"the order of a set of over {_MOST_SHUFFLED} items")
    return sequences.in_order(items, tuple(unknown(0, len(items) - 1) for _ in items), less)


def _place_among(keys: Items, key: Value) -> int:
    return keys.index(key) if key in keys else len(keys)


def _value_of(item: Value) -> Value:
    return column((item,), 1)[0] if item is not ABSENT else ABSENT


def column(pairs: Items, at: int) -> Items:
    return present([Maybe(p.guard, p.value[at]) if type(p) is Maybe else p[at] for p in pairs])


def _is_written_as(value: Value, written: str) -> bool:
    return repr(value) == written


def _keys(key: Value) -> list[tuple[Value, Value]]:
    """Each plain value that the key may be, after the condition that it is."""
    found = []
    for pair in _expand(key):
        if pair[0] is not False:
            found.append(pair)
        if len(found) > _MOST_KEYS:
            raise Refusal(f"a key that may have over {_MOST_KEYS} values")
    return found


def _expand(key: Value) -> Iterator[tuple[Value, Value]]:
    key = as_table(key)
    if is_plain(key):
        yield True, key
    elif type(key) is Term:
        yield from ((tabulate(_is_written_as, key, repr(each)), each) for each in values_of(key))
    elif type(key) is Union:
        for side, member in ((key.condition, key.first), (negate(key.condition), key.second)):
            yield from ((both(side, is_it), each) for is_it, each in _expand(member))
    elif type(key) is tuple and Maybe not in map(type, key):
        for is_start, start in _expand(key[:-1]):
            for is_end, end in _expand(key[-1]):
                if (is_it := both(is_start, is_end)) is not False:
                    yield is_it, (*start, end)
    else:
        raise Refusal("a key of this kind")
