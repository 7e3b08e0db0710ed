"""Which branches have been taken, how often in one run, and by which states."""

from collections import Counter

from monocheck.search.instrumentation.observer import ROLES, ObservedTrip
from monocheck.spec.compression import State

Branch = tuple[int, int]  # a role, and a counter of its program

# Counts are told apart one by one up to the number of seats, and from there by their width.
_EXACT = 8


class BranchTable:
    def __init__(self) -> None:
        self.kept: list[State] = []  # each took a branch a new number of times
        self.most: dict[Branch, tuple[int, State]] = {}  # the largest count, as in PerfFuzz
        self.runs: Counter[Branch] = Counter()  # of the kept states, how many took it
        self._seen: list[set[tuple[int, int]]] = [set() for _ in ROLES]
        self._classes: set[tuple[Branch, int]] = set()

    def taken(self, role: int) -> set[int]:
        return {counter for counter, _ in self._seen[role]}

    def record_holders(self) -> list[State]:
        """For each branch, the state that took it most often."""
        return [state for _, (_, state) in sorted(self.most.items())]

    def add(self, seen: ObservedTrip) -> bool:
        """Returns whether the run took some branch a new number of times."""
        is_new = False
        for role, trace in enumerate(seen.traces):
            for counter, count in sorted(trace.counts.items() - self._seen[role]):
                branch, known = (role, counter), len(self._classes)
                self._seen[role].add((counter, count))
                self._classes.add((branch, min(count, _EXACT - 3 + (count - 1).bit_length())))
                if count > self.most.get(branch, (0,))[0]:
                    self.most[branch], is_new = (count, seen.state), True
                is_new |= len(self._classes) > known
        if is_new:
            self.kept.append(seen.state)
            self.runs.update((r, c) for r, trace in enumerate(seen.traces) for c in trace.counts)
        return is_new
