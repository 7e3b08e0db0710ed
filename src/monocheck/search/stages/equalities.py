"""The stage that solves the program's comparisons, so that their operands are equal."""

from collections.abc import Iterator

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.solvers.attempt import Workbench
from monocheck.search.stage import StageContext
from monocheck.search.stages.observing import Observing
from monocheck.spec.compression import State
from monocheck.strategies.generators.uniform import uniform_states
from monocheck.strategies.mutators.columns import DECK_COLUMNS, DEED, MONEY, POSITION

SOURCE = "comparisons"

_PER_BASE = 8  # attempts that share one state's probes
_MOST_LEAD = 2  # over the neediest comparison, of one that is tried since the probes are there
_VARIANTS = 4  # cases next to each solution, since a fault may need one more thing


def _reaches(seen: ObservedTrip, comparison: ComparisonSite) -> bool:
    return comparison.site in seen.traces[comparison.role].sites


class Equalities(Observing):
    share = 0.75

    def __init__(self, context: StageContext) -> None:
        super().__init__(context, SOURCE)
        self._uniform = uniform_states(context.profile, context.options.seed + 1)

    def _bench(self, base: ObservedTrip) -> Workbench:
        return Workbench(self._guide, self._profile, self._draws, base)

    def _base(self, comparison: ComparisonSite) -> ObservedTrip:
        """By turns: a full table of random values, the nearest to equality, and any other."""
        record = self._guide.comparisons.records[comparison]
        if record.attempts % 3 == 0:
            (seen,) = self._guide.observe([next(self._uniform)], are_samples=True)
            if _reaches(seen, comparison):
                return seen
        if record.attempts % 3 == 1 and record.nearest and not record.solved:
            return record.nearest[1]
        return self._coloured(self._draws.pick(record.bases), comparison)

    def _coloured(self, base: ObservedTrip, comparison: ComparisonSite) -> ObservedTrip:
        """As random as it can be and still get there. Among equal values, a mix-up does no harm."""
        bench, draws = self._bench(base), self._draws
        money = [[region] for region in bench.regions if region.column is MONEY]
        kinds = ([POSITION], DECK_COLUMNS, [DEED])
        others = [[region for region in bench.regions if region.column in kind] for kind in kinds]
        for regions in (*others, *money):
            if draws.chance(0.8):
                (seen,) = bench.run(
                    base, [[region.redrawing(base.state, draws) for region in regions]]
                )
                base = seen if _reaches(seen, comparison) else base
        return base

    def _work(self) -> Iterator[list[State]]:
        # Imported here because it loads NumPy, which a short check never needs.
        from monocheck.search.solvers.solver import solve

        guide, table = self._guide, self._guide.comparisons
        while True:
            if not (needy := table.neediest()):
                yield []
                continue
            bench, tried = self._bench(self._base(needy[0])), set[ComparisonSite]()
            for _ in range(_PER_BASE):
                open_ones = [each for each in table.neediest() if each not in tried]
                # What a solution has newly reached is not to wait for this state's turn to end.
                if not open_ones or (
                    tried
                    and not table.records[open_ones[0]].attempts
                    and not _reaches(bench.base, open_ones[0])
                ):
                    break
                comparison = next((c for c in open_ones if _reaches(bench.base, c)), None)
                if comparison is None:
                    break
                record, least = table.records[comparison], table.records[table.neediest()[0]]
                if record.served > _MOST_LEAD * (least.served + _PER_BASE):
                    break
                tried.add(comparison)
                _ = bench.probes
                before = guide.spent
                found = solve(bench, comparison, record.attempts)
                record.spent += guide.spent - before + _PER_BASE
                record.attempts += 1
                record.solved += found is not None
                yield [found.state, *map(self._mutated, [found.state] * _VARIANTS)] if found else []
