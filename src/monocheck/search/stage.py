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
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.random import Draws


class StageContext(NamedTuple):
    profile: Profile
    options: Options
    corpus: Corpus
    dictionary: Sequence[Statement]  # the constants in the entry's source
    guide: Guide = Guide(None)
    budget: int = 1  # the cases of a check
    faults: GuidanceFaults = NEVER_DROPPING


class Stage(Protocol):
    """Proposes states. It may depend on its context and on outputs, but never on the clock.

    That is what gives one seed the same cases with any number of jobs.
    """

    def add(self, samples: Sequence[Sample]) -> None:
        """Called with every state that came back, whichever stage proposed it."""
        return

    def readiness(self) -> float:
        """The share of its weight that it can use now, from 0 to 1."""
        return 1

    def propose(self, most: int) -> list[State]:
        """Valid states. It may be asked again before these have been run."""

    def learn(self, samples: Sequence[Sample]) -> None:
        """Called with the outputs of each proposal in turn, less the states that were not new."""
        return


class MutatingStage(Stage):
    """A stage with mutators of its own, whose draws depend on `name` and on the seed."""

    def __init__(self, context: StageContext, name: str) -> None:
        self._corpus, self._guide = context.corpus, context.guide
        self._draws = Draws(name, context.options.seed)
        self._mutators = Catalogue(context.profile, self._draws)


class GuardedStage(Stage):
    """A stage that is dropped if it raises. The other stages then get its cases."""

    def __init__(
        self, source: str, make: Callable[[StageContext], Stage], context: StageContext
    ) -> None:
        self._part, self._faults = f'the stage "{source}"', context.faults
        self._stage = self._faults.attempt(self._part, make, context)

    def add(self, samples: Sequence[Sample]) -> None:
        if self._stage:
            self._faults.attempt(self._part, self._stage.add, samples)

    def readiness(self) -> float:
        return (self._stage and self._faults.attempt(self._part, self._stage.readiness)) or 0

    def propose(self, most: int) -> list[State]:
        return (self._stage and self._faults.attempt(self._part, self._stage.propose, most)) or []

    def learn(self, samples: Sequence[Sample]) -> None:
        if self._stage:
            self._faults.attempt(self._part, self._stage.learn, samples)
