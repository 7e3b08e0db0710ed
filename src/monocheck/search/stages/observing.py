"""What the stages that observe have in common: when they start, and how much they may run."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar

from monocheck.search.instrumentation.guide import ObservingEnded
from monocheck.search.stage import MutatingStage, StageContext
from monocheck.spec.compression import State

# Most faults show before this, with no need to build the copies. No `quick` check gets further.
WARM_UP = 1_024
# A whole check observes so many runs, and one more for every few cases. A hunt has only the latter.
_RUNS, _CASES_PER_RUN, _CASES_PER_RUN_OF_A_HUNT = 2_000, 4, 16
_FIRST_OBSERVED = 96  # recent cases, which show how the comparisons usually go


class Observing(MutatingStage):
    """Runs states through the instrumented copies, and proposes those that look promising."""

    source: ClassVar[str]
    share: ClassVar[float]  # of the observed runs

    def __init__(self, context: StageContext) -> None:
        super().__init__(context, self.source)
        self._runs_per_case = 1 / _CASES_PER_RUN_OF_A_HUNT
        if not context.options.is_hunt:
            self._runs_per_case = 1 / _CASES_PER_RUN + _RUNS / context.budget
        self._spent, self._steps = 0.0, self._work()
        self._waiting: deque[State] = deque()

    def _work(self) -> Iterator[list[State]]:
        """Endless. Each step observes a few runs, and yields the states that are worth a case."""
        raise NotImplementedError

    def readiness(self) -> float:
        has_work = not self._guide.has_ended or bool(self._guide.suspects)
        return has_work and self._corpus.cases >= WARM_UP

    def propose(self, most: int) -> list[State]:
        guide = self._guide
        with suppress(ObservingEnded):
            if not guide.has_started:
                guide.start([sample.output for sample in self._corpus.recent])
                survey = self._draws.shuffled(self._corpus.recent)[:_FIRST_OBSERVED]
                guide.observe([sample.state for sample in survey], are_samples=True)
            due = self.share * self._runs_per_case * self._corpus.cases
            while self._spent < due and not guide.suspects and not guide.has_ended:
                before = guide.spent
                self._waiting += next(self._steps)
                self._spent += max(guide.spent - before, 1)
        states = list(guide.suspects)
        guide.suspects.clear()
        return states + [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]
