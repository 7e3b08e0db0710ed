"""The stage that solves the program's comparisons, so that their operands are equal."""

from collections.abc import Iterator

from monocheck.search.instrumentation.comparisons import ComparisonSite
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.solvers.attempt import Workbench
from monocheck.search.stage import StageContext
from monocheck.search.stages.observing import Observing
from monocheck.spec.compression import State
from monocheck.strategies.generators.uniform import uniform_states
from monocheck.strategies.mutators.columns import DECK_COLUMNS, DEED, POSITION

SOURCE = "comparisons"

_PER_BASE = 8  # attempts that share one state's probes
# A comparison is tried for the sake of those probes until it has had this many times the runs of
# the one that has had the fewest.
_MOST_LEAD = 2
_VARIANTS = 4  # cases next to each solution, since a fault may need one more thing


def _reaches(seen: ObservedTrip, comparison: ComparisonSite) -> bool:
    return comparison.site in seen.traces[comparison.role].sites


class Equalities(Observing):
    source, share = SOURCE, 0.75

    def __init__(self, context: StageContext) -> None:
        super().__init__(context)
        self._uniform = uniform_states(context.profile, context.options.seed + 1)

    def _base(self, comparison: ComparisonSite) -> ObservedTrip:
        """The run to start from. By turns: a uniform state, the nearest to equality, any other."""
        record = self._guide.comparisons.records[comparison]
        if record.attempts % 3 == 0:
            (seen,) = self._guide.observe([next(self._uniform)], are_samples=True)
            if _reaches(seen, comparison):
                return seen
        if record.attempts % 3 == 1 and record.nearest and not record.solved:
            return record.nearest[1]
        return self._randomised(self._draws.pick(record.bases), comparison)

    def _randomised(self, base: ObservedTrip, comparison: ComparisonSite) -> ObservedTrip:
        """Redraws whatever still reaches the comparison, since equal values hide a mix-up."""
        bench, draws = Workbench(self._guide, self._mutators, base), self._draws
        kinds = ([POSITION], DECK_COLUMNS, [DEED])
        others = [[region for region in bench.regions if region.column in kind] for kind in kinds]
        for regions in (*others, *([region] for region in bench.money)):
            if draws.chance(0.8):
                seen = bench.run_one(base, [each.redrawing(base.state, draws) for each in regions])
                base = seen if _reaches(seen, comparison) else base
        return base

    def _work(self) -> Iterator[list[State]]:
        # Imported here because it loads NumPy, which a short check never needs.
        from monocheck.search.solvers.solver import solve

        guide, table = self._guide, self._guide.comparisons
        while True:
            if not (due := table.worth_solving()):
                yield []
                continue
            bench = Workbench(guide, self._mutators, self._base(due[0]))
            tried: set[ComparisonSite] = set()
            while len(tried) < _PER_BASE and (comparison := self._next(bench.base, tried)):
                tried.add(comparison)
                _ = bench.probes  # shared, and so charged to no comparison
                record, before = table.records[comparison], guide.spent
                found = solve(bench, comparison, record.attempts)
                record.spent += guide.spent - before + _PER_BASE
                record.attempts += 1
                record.solved += found is not None
                solutions = [found.state] if found else []
                yield [*solutions, *map(self._mutators.mutated, solutions * _VARIANTS)]

    def _next(self, base: ObservedTrip, tried: set[ComparisonSite]) -> ComparisonSite | None:
        """The next comparison to try from this run, or None if it is time for another run."""
        records, due = self._guide.comparisons.records, self._guide.comparisons.worth_solving()
        untried = [each for each in due if each not in tried]
        comparison = next((each for each in untried if _reaches(base, each)), None)
        if comparison is None:
            return None
        # A comparison that a solution has just reached should not wait for this run's turn to end.
        is_overtaken = tried and comparison != untried[0] and not records[untried[0]].attempts
        is_ahead = records[comparison].served > _MOST_LEAD * (records[due[0]].served + _PER_BASE)
        return None if is_overtaken or is_ahead else comparison
