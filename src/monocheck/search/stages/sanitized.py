"""The stage that runs some cases again under the sanitizers, and mutates those that they report."""

from collections.abc import Sequence

from monocheck.search.feedback import Sample
from monocheck.search.stage import MutatingStage, StageContext
from monocheck.search.stages import equalities, new_branches
from monocheck.search.stages.observing import WARM_UP
from monocheck.spec.compression import State

SOURCE = "sanitizers"

# A sanitized run costs as much as fifty warm ones.
_CASES_PER_RUN, _RUNS_AT_ONCE = 64, 8
_MUTANTS = 96  # for each line that is reported: a stray access may spoil some other state's output


class Sanitized(MutatingStage):
    def __init__(self, context: StageContext) -> None:
        super().__init__(context, SOURCE)
        self._by_source: dict[str, list[Sample]] = {}  # since the last sanitized runs
        self._ends: set[State] = set()
        self._runs = 0
        self._parents: list[State] = []

    def add(self, samples: Sequence[Sample]) -> None:
        for sample in samples if self._guide.can_sanitize else ():
            self._by_source.setdefault(sample.source, []).append(sample)

    def readiness(self) -> float:
        return self._guide.can_sanitize and self._corpus.cases >= WARM_UP

    def _chosen(self) -> list[Sample]:
        """Any new largest or shortest output, and cases of each stage, mostly the guided ones."""
        sizes, draws = self._corpus.sizes, self._draws
        ends = [s for s in (sizes.largest, sizes.shortest) if s and s.state not in self._ends]
        self._ends.update(sample.state for sample in ends)
        guided = [s for s in (equalities.SOURCE, new_branches.SOURCE) if s in self._by_source]
        sources = draws.shuffled([*self._by_source, *guided * 2])[:_RUNS_AT_ONCE]
        return list(dict.fromkeys(ends + [draws.pick(self._by_source[s]) for s in sources]))

    def propose(self, most: int) -> list[State]:
        while self._runs < self._corpus.cases // _CASES_PER_RUN and self._by_source:
            chosen = self._chosen()
            self._runs += len(chosen)
            self._parents += self._guide.sanitize([sample[:2] for sample in chosen]) * _MUTANTS
            if self._runs >= self._corpus.cases // _CASES_PER_RUN:
                self._by_source.clear()
        parents, self._parents = self._parents[:most], self._parents[most:]
        return list(map(self._mutators.mutated, parents))
