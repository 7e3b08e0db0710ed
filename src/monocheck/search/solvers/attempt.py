"""One attempt at a comparison from one state, and the probes that attempts on a state share."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.guide import Guide
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Key, Pair
from monocheck.spec.compression import Profile, State
from monocheck.strategies.mutators.columns import MONEY
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.mutators.regions import Region, independent_regions
from monocheck.strategies.random import Draws


class Workbench:
    """A state to start from, and the means to try changes to it."""

    def __init__(self, guide: Guide, profile: Profile, draws: Draws, base: ObservedTrip) -> None:
        self.guide, self.profile, self.draws, self.base = guide, profile, draws, base
        self.regions = independent_regions(base.state)
        self._drawn: dict[Region, list[Edit]] = {region: [] for region in self.regions}

    def edited(self, state: State, edits: Iterable[Edit]) -> State:
        draft = Draft(state, self.profile, self.draws)
        for edit in edits:
            edit(draft)
        return draft.state()

    def run(self, start: ObservedTrip, changes: Iterable[Sequence[Edit]]) -> list[ObservedTrip]:
        return self.guide.observe([self.edited(start.state, edits) for edits in changes])

    def alternatives(self, region: Region, count: int) -> list[Edit]:
        """Up to so many, and the same ones for every attempt, so that none is run twice."""
        drawn = self._drawn[region]
        drawn += [region.redrawing(self.base.state, self.draws) for _ in range(len(drawn), count)]
        return list(dict.fromkeys(drawn[:count]))

    @cached_property
    def probes(self) -> list[tuple[Region, ObservedTrip]]:
        """A run with each region redrawn, and one with each amount of money changed by 1."""
        state = self.base.state
        turns = [(region, self.alternatives(region, 1)[0]) for region in self.regions]
        for region in self.regions:
            if region.column is MONEY:
                turns.append((region, region.writing(abs(region.value(state) - 1))))
        seen = self.run(self.base, ([edit] for _, edit in turns))
        return [(region, each) for (region, _), each in zip(turns, seen, strict=True)]


class Equation(NamedTuple):
    """Two operands that are to be made equal."""

    bench: Workbench
    comparison: ComparisonSite
    key: Key

    def pair(self, seen: ObservedTrip) -> Pair | None:
        """None if that run did not get there."""
        return self.bench.guide.reader.pair(seen, self.comparison, self.key)

    def gap(self, seen: ObservedTrip) -> int | None:
        pair = self.pair(seen)
        return None if pair is None else pair.gap

    def regions(self, *, or_lose_it: bool = False) -> list[Region]:
        """Those that move its operands."""
        here = self.pair(self.bench.base)
        moved = {
            region
            for region, seen in self.bench.probes
            if (pair := self.pair(seen)) != here and (pair or or_lose_it)
        }
        return [region for region in self.bench.regions if region in moved]
