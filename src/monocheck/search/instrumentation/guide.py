"""The guide: it runs states under observation for the stages, and remembers what it saw."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack

from monocheck.faults import NEVER_DROPPING, GuidanceFaults
from monocheck.results.model import BranchCoverage
from monocheck.round_trips.round_trip import PreparedCodec
from monocheck.search.instrumentation.branches import BranchTable
from monocheck.search.instrumentation.comparisons import ComparisonTable, OperandReader
from monocheck.search.instrumentation.observer import ROLES, ObservedTrip, Observer
from monocheck.search.instrumentation.operands import alphabet_of
from monocheck.search.instrumentation.sanitizers import Sanitizers, can_sanitize
from monocheck.search.instrumentation.source_map import Location
from monocheck.spec.compression import State

_OBSERVER = "the observer"
_REMEMBERED = 1_024  # observations, so that several attempts can share the same probes
# When so many states have been lost only under observation, the copies are not to be trusted.
_MOST_SUSPECTS = 16


class ObservingEnded(Exception):
    """The guide can observe no more runs. Its `suspects` are still to be run."""


class Guide:
    """Builds the instrumented copies when they are first needed, unless it is given no codec."""

    def __init__(
        self, prepared: PreparedCodec | None, faults: GuidanceFaults = NEVER_DROPPING
    ) -> None:
        self._prepared, self._faults = prepared, faults
        self._observer: Observer | None = None
        self._remembered: dict[State, ObservedTrip] = {}
        self._stack = ExitStack()  # closing it deletes the copies
        self._lost = 0
        self._was_cut_short = False
        self.has_ended = prepared is None
        self.spent = 0.0  # in observed runs; one that takes very many branches counts for more
        self.can_sanitize = prepared is not None and can_sanitize(prepared)
        self._sanitizers: Sanitizers | None = None
        self.reports: dict[Location, tuple[str, State]] = {}  # the sanitizers' first of each line
        self.branches = BranchTable()
        self.comparisons = ComparisonTable(OperandReader((), ""))
        self.suspects: deque[State] = deque()  # lost under observation; to be run without it

    def start(self, outputs: Sequence[bytes]) -> None:
        assert self._prepared
        self._observer = self._faults.attempt(_OBSERVER, Observer, self._prepared, self._stack)
        source_maps = self._observer.source_maps if self._observer else ()
        self.comparisons.reader = OperandReader(source_maps, alphabet_of(b"".join(outputs)))
        self.has_ended = not any(source_maps)

    @property
    def has_started(self) -> bool:
        return self._observer is not None

    def close(self) -> None:
        self.has_ended, self.can_sanitize = True, False
        self._stack.close()

    def observe(self, states: Sequence[State], *, are_samples: bool = False) -> list[ObservedTrip]:
        """A run for each state. Raises `ObservingEnded` if there can be no more."""
        if not self.has_ended:
            observed = self._faults.attempt(_OBSERVER, self._observe, states, are_samples)
            if observed is not None:
                return observed
        self.has_ended = True
        raise ObservingEnded

    def _observe(self, states: Sequence[State], are_samples: bool) -> list[ObservedTrip] | None:
        assert self._observer
        known = {state: self._remembered.get(state) for state in states}
        new = [state for state, seen in known.items() if seen is None]
        observed = self._observer.observe(new) if new else []
        for seen in observed:
            known[seen.state] = self._remembered[seen.state] = seen
            self._note(seen, are_samples)
        while len(self._remembered) > _REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        # A run that broke a limit has cost seconds, and so would the next.
        self.suspects += new[len(observed) :][:1]
        if len(observed) < len(new) or self._lost > _MOST_SUSPECTS:
            self._was_cut_short = True
            return None
        return [seen for state in states if (seen := known[state])]  # type: ignore[assignment]

    def _note(self, seen: ObservedTrip, is_sample: bool) -> None:
        self.spent += seen.cost
        if self.branches.add(seen) or is_sample:
            self.comparisons.add(seen, is_sample=is_sample)
        if not seen.came_back:
            self._lost += 1
            self.suspects.append(seen.state)

    def sanitize(self, cases: Sequence[tuple[State, bytes]]) -> list[State]:
        """Runs states with their outputs. Returns those that get a new line reported."""
        if not (self.can_sanitize and self._prepared):
            return []
        self._sanitizers = self._sanitizers or Sanitizers(self._prepared, self._stack)
        found, news = self._sanitizers.reports(cases), []
        self.can_sanitize = len(found) == len(cases)
        for (state, _), reports in zip(cases, found, strict=False):
            for location, what in reports:
                if location not in self.reports:
                    self.reports[location] = what, state
                    news.append(state)
        return news

    def notes(self) -> list[str]:
        """A sentence for each kind of observation that the search had to do without."""
        notes = [note for each in (self._observer, self._sanitizers) if each for note in each.notes]
        if self._was_cut_short:
            notes.append(
                "observing ended early: the instrumented copies broke a limit or lost states"
            )
        return notes

    def coverage(self) -> dict[str, BranchCoverage]:
        """By role. It is empty if observing was cut short, since it would then mislead."""
        return self._faults.attempt(_OBSERVER, self._coverage) or {}

    def _coverage(self) -> dict[str, BranchCoverage]:
        found = self._observer.source_maps if self._observer and not self.has_ended else ()
        return {
            ROLES[role]: source_map.coverage(self.branches.taken(role))
            for role, source_map in enumerate(found)
            if source_map and source_map.branches
        }
