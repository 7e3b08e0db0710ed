"""Finding tables among a Python program's objects. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

import numbers
import os
import types
from collections import Counter, deque

from .tables import RUNS, SQUARES

_CODES = os.environ["MONOCHECK_SQUARES"].split()
_KEYS = {code: at for at, code in enumerate(_CODES)}
_KEYS.update((str(at).zfill(width), at) for at in range(SQUARES) for width in (1, 2))
_STATES = RUNS * SQUARES
_MOST_ITEMS = _STATES + SQUARES  # a chain may give the third double a state too
_SHORTEST_HISTORY = 2000
_MOST_OBJECTS = 1500
_NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, numbers.Number, str)
_histories = {}  # type: ignore[var-annotated]


def is_number(value):
    return isinstance(value, numbers.Number) and not isinstance(value, bool)


def _plain(values):
    return [v if isinstance(v, int) else abs(complex(v)) for v in values]


def square_of(key):
    return _KEYS.get(str(getattr(key, "name", key)).upper())


def fields_of(record):
    if isinstance(record, dict):
        return record
    if isinstance(record, (list, tuple)):
        return dict(enumerate(record))
    slots = getattr(type(record), "__slots__", ())
    return getattr(record, "__dict__", None) or {name: getattr(record, name) for name in slots}


def _item(holder, key):
    """Indexing a defaultdict would add to it, and could crash a loop of the program's."""
    return holder.get(key, 0) if isinstance(holder, dict) else holder[key]


def _from_mapping(mapping):
    if not SQUARES - 4 <= len(mapping) <= _MOST_ITEMS:
        return
    keys = {square_of(key): key for key in mapping}
    if None not in keys and all(map(is_number, mapping.values())):
        ordered = [keys.get(at) for at in range(SQUARES)]
        yield lambda: [mapping.get(key, 0) for key in ordered]
    elif all(isinstance(key, tuple) and len(key) == 2 for key in mapping):
        for part in (0, 1):
            yield lambda part=part: [
                sum(v for key, v in mapping.items() if square_of(key[part]) == at)
                for at in range(SQUARES)
            ]
    elif all(map(is_number, mapping.values())) and set(mapping) <= set(range(1, SQUARES + 1)):
        yield lambda: [mapping.get(at + 1, 0) for at in range(SQUARES)]
    elif len(mapping) == SQUARES:
        # Records, or names of the program's own. Those were entered in the board's order.
        order = list(mapping) if None in keys else [keys[at] for at in sorted(keys)]
        for read in _from_sequence(lambda: [mapping.get(key) for key in order]):  # noqa: UP028
            yield read


def _from_history(visits):
    """A list of every square visited, which is counted as it grows."""
    counts = _histories.setdefault(id(visits), (visits, [0] * SQUARES))[1]

    def read():
        now = list(counts)  # a tick may interrupt this, and read it too
        for square, times in Counter(visits[sum(now) :]).items():
            now[square_of(square)] += times
        counts[:] = now
        return now

    return read


def _from_sequence(read):
    """Functions that each read 40 numbers from a sequence. `read` returns its current items."""
    items = read()
    first = items[0]
    if is_number(first):
        runs = len(items) // SQUARES
        if len(items) in (_STATES, _MOST_ITEMS):
            yield lambda: _summed([read()[run::runs] for run in range(runs)])
            yield lambda: _summed([read()[run * SQUARES :] for run in range(runs)])
        elif SQUARES <= len(items) <= SQUARES + 10:
            yield lambda: read()[:SQUARES]
            if len(items) > SQUARES:
                yield lambda: read()[1 : SQUARES + 1]  # of squares that are numbered from 1
    elif len(items) == SQUARES and len(fields_of(first)) < SQUARES:
        if isinstance(first, (list, tuple)) and len(first) == RUNS:
            yield lambda: [sum(row) for row in read()]
        for name, value in list(fields_of(first).items()):
            if is_number(value):
                yield lambda name=name: [_item(fields_of(each), name) for each in read()]
    elif len(items) == RUNS and len(fields_of(first)) == SQUARES:
        yield lambda: _summed(read())
    elif isinstance(first, list) and len(items) == len(first) and len(items) >= SQUARES:
        for column in _from_sequence(lambda: [_item(row, 0) for row in read()]):  # noqa: UP028
            yield column


def _summed(rows):
    return [sum(_item(row, at) for row in rows) for at in range(SQUARES)]


def is_long(thing):
    """Whether it is a list so long that, if it is a table at all, it holds every visit."""
    return isinstance(thing, list) and len(thing) > _SHORTEST_HISTORY


def _look_at(thing):
    """Functions that each read 40 numbers from it, and the objects within it."""
    if isinstance(thing, dict):
        return list(_from_mapping(thing)), list(thing.values())[:SQUARES]
    if hasattr(thing, "tolist") and hasattr(thing, "__len__"):
        if getattr(thing, "ndim", 1) == 2 and thing.size > _MOST_ITEMS:
            return [], [thing[0], thing[:, 0]]  # a power of the matrix, or eigenvectors
        is_eigenvector = getattr(thing, "ndim", 0) == 1 and abs(abs(thing.dot(thing)) - 1) < 1e-9
        read = (lambda: (thing / thing.sum()).tolist()) if is_eigenvector else thing.tolist
    elif is_long(thing):
        is_history = all(square_of(each) is not None for each in thing[-SQUARES:])
        return [_from_history(thing)] * is_history, []
    elif isinstance(thing, (list, tuple, deque)):
        read = lambda: list(thing)  # noqa: E731
    else:
        return [], list(fields_of(thing).values())
    items = read() if 0 < len(thing) <= _MOST_ITEMS else []
    return list(_from_sequence(read)) if items else [], items[:8]


def readers(roots):
    """Each place that holds 40 numbers, with its object and a function that reads them."""
    waiting, seen = deque(roots), {id(None): None}
    while waiting and len(seen) < _MOST_OBJECTS:
        thing = waiting.popleft()
        if id(thing) in seen or isinstance(thing, _NOT_DATA):
            continue
        seen[id(thing)] = thing
        try:
            found, within = _look_at(thing)
        except Exception:  # any object may refuse to be looked at
            continue
        waiting.extend(within)
        for number, read in enumerate(found):
            yield (id(thing), number), thing, read


def values_of(read):
    try:
        return _plain(read())
    except Exception:  # as above
        return None
