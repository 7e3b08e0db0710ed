"""What the stages that observe have in common: when they start, and how much they may run."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from monocheck.search.feedback import Recent, Sample
from monocheck.search.instrumentation.guide import ObservingEnded
from monocheck.search.stage import Stage, StageContext
from monocheck.spec.compression import State
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.random import Draws

# Most faults show before this, with no need to build the copies. No `quick` check gets further.
WARM_UP = 1_024
# A whole check observes so many runs, and one more for every few cases. A hunt has only those.
_RUNS, _CASES_PER_RUN, _CASES_PER_RUN_OF_A_HUNT = 2_000, 4, 16
_SURVEYED = 96


class Observing(Stage):
    """Its own runs are observed ones. It proposes only the states that they single out."""

    share = 1.0  # of the observed runs

    def __init__(self, context: StageContext, name: str) -> None:
        self._profile, self._corpus, self._guide = context.profile, context.corpus, context.guide
        self._draws = Draws(name, context.options.seed)
        self._recent = Recent(WARM_UP)
        self._pace = 1 / _CASES_PER_RUN_OF_A_HUNT
        if context.options.hunt_seconds is None:
            self._pace = 1 / _CASES_PER_RUN + _RUNS / context.budget
        self._catalogue = Catalogue(self._draws)
        self._spent, self._steps = 0.0, self._work()
        self._waiting: deque[State] = deque()

    def _work(self) -> Iterator[list[State]]:
        """Without end. Each step observes a little, and gives the states that are worth a case."""
        raise NotImplementedError

    def _mutated(self, state: State) -> State:
        return self._catalogue.mutated(state, self._profile)

    def add(self, samples: Sequence[Sample]) -> None:
        self._recent.add(samples)

    def appetite(self) -> float:
        has_work = not self._guide.has_ended or bool(self._guide.suspects)
        return has_work and self._corpus.cases >= WARM_UP

    def propose(self, most: int) -> list[State]:
        guide = self._guide
        with suppress(ObservingEnded):
            if not guide.has_started:
                guide.start([sample.output for sample in self._recent.samples])
                survey = self._draws.shuffled(self._recent.samples)[:_SURVEYED]
                guide.observe([sample.state for sample in survey], are_samples=True)
            due = self.share * self._pace * self._corpus.cases
            while self._spent < due and not guide.suspects and not guide.has_ended:
                before = guide.spent
                self._waiting += next(self._steps)
                self._spent += max(guide.spent - before, 1)
        states = list(guide.suspects)
        guide.suspects.clear()
        return states + [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]
