"""The hunt for the input on which a codec is slowest, or needs the most memory.

Fresh runs are measured, since the work may lie in a library. They are few and noisy, so the
states that take some branch most often under observation are tried too, as in PerfFuzz.
"""

import time
from contextlib import closing, suppress
from itertools import islice
from typing import NamedTuple

from monocheck.config.options import Resource
from monocheck.results.evidence import Progress
from monocheck.results.model import CostliestInput
from monocheck.search.instrumentation.guide import Guide, ObservingEnded
from monocheck.search.instrumentation.observer import ROLES
from monocheck.search.loop import Search
from monocheck.search.objectives import RoundTripFailed
from monocheck.spec.compression import EXAMPLE_TEXT, State, format_state, parse_state
from monocheck.strategies.generators.swarm import swarm_states
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.random import Draws

SOURCE = "resource search"

_REPEATS = 5  # noise only ever adds, so the least of a few runs is the measure
_MEASURED, _OBSERVED = 4, 48  # new states in a round


class _Cost(NamedTuple):
    amount: float
    role: str


class _ResourceHunt:
    def __init__(self, search: Search, resource: Resource) -> None:
        self._search, self._resource = search, resource
        seed = search.prepared.options.seed
        self._draws = Draws(SOURCE, seed)
        self._mutators = Catalogue(search.profile, self._draws)
        self._swarm = swarm_states(search.profile, seed)
        self.best = parse_state(EXAMPLE_TEXT)
        self.cost = self.measure(self.best, _REPEATS)
        self._busiest, self._most_branches = self.best, 0

    def measure(self, state: State, times: int) -> _Cost:
        """The seconds or bytes of whichever program needs more, and its role."""
        trips = self._search.codec.trips([state] * times, fresh=True)
        self._search.corpus.sources[SOURCE] += self._search.corpus.is_new(state)
        if not trips[-1].ok:
            raise RoundTripFailed(trips[-1], SOURCE)
        by_role = zip(*((trip.encoded, trip.decoded) for trip in trips), strict=True)
        return max(
            _Cost(min(r.seconds if self._resource == "time" else r.peak_bytes for r in runs), role)
            for role, runs in zip(ROLES, by_role, strict=True)
        )

    def offer(self, state: State) -> None:
        if state != self.best and self.measure(state, 1) > self.cost:
            # Both again, side by side, since the machine's speed drifts.
            cost, self.cost = self.measure(state, _REPEATS), self.measure(self.best, _REPEATS)
            if cost > self.cost:
                self.best, self.cost = state, cost

    def _mutants(self, parents: list[State], count: int) -> list[State]:
        mutants = map(self._mutators.mutated, self._draws.picks(parents, count))
        return [*mutants, *islice(self._swarm, count // 4)]

    def round(self, guide: Guide) -> None:
        offers = self._mutants([self.best], _MEASURED)
        with suppress(ObservingEnded):
            records = guide.branches.record_holders()
            parents = records + [self._busiest] * (1 + len(records))
            for seen in guide.observe(self._mutants(parents, _OBSERVED)):
                if seen.branches_taken >= self._most_branches:
                    self._busiest, self._most_branches = seen.state, seen.branches_taken
            offers += [self._busiest, *self._draws.picks(parents, 2)]
        for state in dict.fromkeys([*guide.suspects, *offers]):
            self.offer(state)
        guide.suspects.clear()


def hunt_resource(
    search: Search, resource: Resource, seconds: float, progress: Progress
) -> CostliestInput:
    """The costliest input found. It starts from the states of a search that has already run."""
    start, sizes = time.monotonic(), search.corpus.sizes
    hunt = _ResourceHunt(search, resource)
    example = hunt.best
    for sample in filter(None, (sizes.largest, sizes.shortest)):
        hunt.offer(sample.state)
    with closing(Guide(search.prepared, search.faults)) as guide:
        guide.start([])
        while (share := (time.monotonic() - start) / seconds) < 1:
            progress(share, f"hunting for {resource}")
            hunt.round(guide)
    amount, role = hunt.measure(hunt.best, _REPEATS)
    usual = amount if hunt.best == example else hunt.measure(example, _REPEATS).amount
    return CostliestInput(resource, role, amount, usual, format_state(hunt.best))
