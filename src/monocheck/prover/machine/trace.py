"""The value of every expression in one run of the model, to be held against those of a real run."""

import marshal
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from monocheck.prover.machine.control import HeapCell, Log, machine
from monocheck.prover.machine.operations import DATA
from monocheck.prover.machine.values import Entries, Maybe, Rope, Union
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Value, hazards, key

UNKNOWN = object()
DEEPEST = 6  # containers within containers; what lies deeper counts as no data
_FLAT = frozenset((*DATA, complex, Rope))

SpotNumber = int  # numbers an expression
RealRun = dict[SpotNumber, list[bytes]]  # each value, as it is written


def written(data: Value) -> bytes:
    """Raises ValueError if it is not all plain data."""
    return marshal.dumps(data, 2)


class Unordered(NamedTuple):
    pairs: Value  # of a dict or a set


class ValueTrace:
    def __init__(self, unknown_kind: type) -> None:
        """`unknown_kind` is what the front end has in place of data that it does not model."""
        self._unknown_kind = unknown_kind
        self.spots: dict[Value, SpotNumber] = {}  # by the front end's name for the expression
        self.lines: list[int] = []
        self.log: Log = []  # of the latest run, or of loading
        self._tables: dict[Hashable, Value] = {}  # fixed ones, which may be read again and again

    def spot(self, name: Hashable, line: int) -> SpotNumber:
        if name not in self.spots:
            self.spots[name] = len(self.lines)
            self.lines.append(line)
        return self.spots[name]

    def watched(self, spot: SpotNumber, code: Callable[[Value], Value]) -> Callable[[Value], Value]:
        def run(frames: Value) -> Value:
            value = code(frames)
            if hazards:
                machine.settle()  # where the operation fails, it has no value
            machine.record(spot, self._as_it_is_now(value, DEEPEST))
            return value

        return run

    def logging(self, run: Callable[..., Value]) -> Callable[..., Value]:
        """Each call begins a new log."""

        def logged(*args: Value) -> Value:
            machine.log = self.log = []
            return run(*args)

        return logged

    def _as_it_is_now(self, value: Value, depth: int) -> Value:
        """With `...` for each object that is no data, such as a function."""
        if isinstance(value, HeapCell):
            value = value.value
        kind = type(value)
        if kind in _FLAT:
            return value
        if kind is Maybe:
            return Maybe(value.guard, self._as_it_is_now(value.value, depth))
        if kind is Union:
            return Union(value.condition, *(self._as_it_is_now(v, depth) for v in value.held()))
        if kind is Entries and depth:
            return Unordered(self._as_it_is_now(tuple(value.items.values()), depth + 1))
        if kind is not tuple or not depth:
            return UNKNOWN if kind is self._unknown_kind else ...
        if _FLAT.issuperset(map(type, value)):
            return value
        name = (key(value), depth) if is_plain(value) else None
        if not name or name not in self._tables:
            self._tables[name] = tuple([self._as_it_is_now(each, depth - 1) for each in value])
        return self._tables[name]


class TracedEncoder(NamedTuple):
    """`really_run` gives a run of what loading has run, and then one for each input."""

    trace: ValueTrace
    run: Callable[[Value, bool], None]
    really_run: Callable[[Sequence[str], bool], list[RealRun]]
