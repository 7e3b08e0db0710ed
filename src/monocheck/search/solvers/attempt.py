"""One attempt at a comparison from one state, and the probes that attempts on a state share."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.guide import Guide
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Key, Pair
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.mutators.columns import MONEY
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.mutators.regions import Region, independent_regions


class Workbench:
    """An observed run to start from, and the means to try changes to its state."""

    def __init__(self, guide: Guide, mutators: Catalogue, base: ObservedTrip) -> None:
        self.guide, self.mutators, self.base = guide, mutators, base
        self.reader, self.draws = guide.comparisons.reader, mutators.draws
        self.regions = independent_regions(base.state)
        self.money = [region for region in self.regions if region.column is MONEY]
        self._drawn: dict[Region, list[Edit]] = {region: [] for region in self.regions}

    def run(self, start: ObservedTrip, changes: Iterable[Sequence[Edit]]) -> list[ObservedTrip]:
        """An observed run for each sequence of edits."""
        drafts = (self.mutators.draft(start.state).after(edits) for edits in changes)
        return self.guide.observe([draft.state() for draft in drafts])

    def run_one(self, start: ObservedTrip, edits: Sequence[Edit]) -> ObservedTrip:
        return self.run(start, [edits])[0]

    def alternatives(self, region: Region, count: int) -> list[Edit]:
        """Up to `count` edits, the same for every attempt, so that their runs are remembered."""
        drawn = self._drawn[region]
        drawn += [region.redrawing(self.base.state, self.draws) for _ in range(len(drawn), count)]
        return list(dict.fromkeys(drawn[:count]))

    @cached_property
    def probes(self) -> list[tuple[Region, ObservedTrip]]:
        """A run with each region redrawn, and one with each amount of money changed by 1."""
        state = self.base.state
        edits = [(region, self.alternatives(region, 1)[0]) for region in self.regions]
        edits += [(each, each.writing(abs(each.value(state) - 1))) for each in self.money]
        runs = self.run(self.base, ([edit] for _, edit in edits))
        return [(region, seen) for (region, _), seen in zip(edits, runs, strict=True)]


class Equation(NamedTuple):
    """Two operands that are to be made equal."""

    bench: Workbench
    comparison: ComparisonSite
    key: Key

    def pair(self, seen: ObservedTrip) -> Pair | None:
        """The operands in that run, or None if it did not reach the comparison."""
        return self.bench.reader.pair(seen, self.comparison, self.key)

    def gap(self, seen: ObservedTrip) -> int | None:
        pair = self.pair(seen)
        return None if pair is None else pair.gap

    def distance(self, seen: ObservedTrip) -> int:
        """The size of the gap, or 0 if that run did not reach the comparison."""
        return abs(self.gap(seen) or 0)

    def regions(self, *, or_lose_it: bool = False) -> list[Region]:
        """Those whose probes change its operands, or with `or_lose_it` no longer reach it."""
        here = self.pair(self.bench.base)
        moved = {
            region
            for region, seen in self.bench.probes
            if (pair := self.pair(seen)) != here and (pair or or_lose_it)
        }
        return [region for region in self.bench.regions if region in moved]
