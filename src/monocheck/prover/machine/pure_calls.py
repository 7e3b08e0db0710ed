"""A call with no effects and no branch on the state is made once, whichever shape makes it."""

from collections.abc import Hashable
from typing import NamedTuple

from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import Action, HeapCell, machine
from monocheck.prover.machine.sites import Sighting
from monocheck.prover.terms.term import Value, key_or_none

_MOST_FAILURES = 8  # in a row, after which a function is taken to be impure


class _Outcome(NamedTuple):
    reads: dict[HeapCell, Value]
    value: Value
    list_kind: type | None  # set if `value` holds the items of a new list
    sightings: list[Sighting]


class PureCalls:
    """Those of one function."""

    def __init__(self) -> None:
        self._outcomes: dict[Hashable, _Outcome] = {}
        self._failures = 0

    def result(self, args: Value, call: Action) -> Value:
        if self._failures > _MOST_FAILURES or (asked := key_or_none(args)) is None:
            return call()
        if machine.handlers or machine.log is not None:  # it may be refused here, or is watched
            return call()
        known = self._outcomes.get(asked)
        if known and all(machine.read(cell) is value for cell, value in known.reads.items()):
            for site, seen, _ in known.sightings:
                if site.is_open:
                    machine.sight(site, seen)
            return ListCell(known.value, known.list_kind) if known.list_kind else known.value
        epoch, earlier = machine.epoch, len(machine.sightings)
        value, reads = machine.watching(call)
        is_new_list = type(value) is ListCell and value.epoch > epoch
        contents = value.value if is_new_list else value
        if reads is None or known or key_or_none((contents,)) is None:
            self._failures += 1
        else:
            kind = value.kind if is_new_list else None
            self._outcomes[asked] = _Outcome(reads, contents, kind, machine.sightings[earlier:])
            self._failures = 0
        return value
