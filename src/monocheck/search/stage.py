"""What a stage of the search is given, and what it must offer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from monocheck.config.options import Options
from monocheck.faults import NEVER_DROPPING, GuidanceFaults
from monocheck.search.corpus import Corpus
from monocheck.search.feedback import Sample
from monocheck.search.instrumentation.guide import Guide
from monocheck.spec.compression import Profile, State
from monocheck.strategies.dictionary.extract import Statement


class StageContext(NamedTuple):
    profile: Profile
    options: Options
    corpus: Corpus
    dictionary: Sequence[Statement]  # the constants in the entry's source
    guide: Guide = Guide(None)
    budget: int = 1  # the cases of a check
    faults: GuidanceFaults = NEVER_DROPPING


class Stage(Protocol):
    """It may depend on its context and on what it hears, but never on the clock.

    That is what gives one seed the same cases with any number of jobs.
    """

    def add(self, samples: Sequence[Sample]) -> None:
        """As a feedback, it is shown every state that came back, whoever proposed it."""
        return

    def appetite(self) -> float:
        """The share of its weight that it can use now, from 0 to 1."""
        return 1

    def propose(self, most: int) -> list[State]:
        """Valid states. It may be asked again before it has heard of these."""

    def hear(self, samples: Sequence[Sample]) -> None:
        """The outputs of its oldest proposal that was not empty, less any states seen before."""
        return


class GuardedStage(Stage):
    """A stage that is dropped if it raises. It then has no appetite, so others get its cases."""

    def __init__(
        self, source: str, make: Callable[[StageContext], Stage], context: StageContext
    ) -> None:
        self._part, self._faults = f'the stage "{source}"', context.faults
        self._stage = self._faults.attempt(self._part, make, context)

    def add(self, samples: Sequence[Sample]) -> None:
        if self._stage:
            self._faults.attempt(self._part, self._stage.add, samples)

    def appetite(self) -> float:
        return (self._stage and self._faults.attempt(self._part, self._stage.appetite)) or 0

    def propose(self, most: int) -> list[State]:
        return (self._stage and self._faults.attempt(self._part, self._stage.propose, most)) or []

    def hear(self, samples: Sequence[Sample]) -> None:
        if self._stage:
            self._faults.attempt(self._part, self._stage.hear, samples)
