"""The stage that mutates states until their outputs meet one goal after another."""

from collections.abc import Sequence

from monocheck.search.bandit import Arm, pick_arms
from monocheck.search.feedback import Sample
from monocheck.search.stage import MutatingStage, StageContext
from monocheck.search.stages.output_goals import ORDERS, Goal, goals_for
from monocheck.spec.compression import State
from monocheck.strategies.mutators.columns import MONEY
from monocheck.strategies.mutators.regions import REGIONS, Region

_WARM_UP = 192  # cases, whose outputs show which bytes the encoder uses
# Batches without a gain, and batches in all, after which the next goal has its turn.
_PATIENCE, _MOST_BATCHES = 7, 24
_TRIES_PER_CASE = 4
# A region's reward for changing the output at all, for doing so gently, and for getting nearer.
_CHANGE, _GENTLE_CHANGE, _GAIN = 1, 8, 24


def _reward(before: int, distance: int) -> int:
    if distance <= before:
        return _GAIN if distance < before else 0
    # A gentle change spoils nothing that was already right.
    return _GENTLE_CHANGE if distance.bit_length() <= before.bit_length() else _CHANGE


def _weight(arm: Arm[Region]) -> float:
    """Money is free to take any value, so it gets furthest wherever it has any effect."""
    bonus = _GAIN if arm.reward and arm.mutator.column is MONEY else 0.2
    return (arm.reward + bonus) / (arm.tries + 1)


class OutputPatterns(MutatingStage):
    def __init__(self, context: StageContext) -> None:
        super().__init__(context, "steering")
        self._statements = context.dictionary
        self._goals: list[Goal] = []
        self._rounds = 0
        self._goal, self._order = Goal(b"", "start"), 0
        self._best = Sample(State(), b"")
        self._batches, self._idle = _MOST_BATCHES, 0
        self._asked: dict[State, Arm[Region]] = {}
        self._arms: list[Arm[Region]] = []
        self._untried: list[Arm[Region]] = []

    def readiness(self) -> float:
        return self._corpus.cases >= _WARM_UP

    def _body(self, sample: Sample) -> bytes:
        return sample.output[:-1] if self._corpus.sizes.always_a_newline else sample.output

    def _distance(self, sample: Sample) -> int:
        return self._goal.distance(self._body(sample), self._order)

    def _next_goal(self) -> None:
        if not self._goals:
            alphabet = set(b"".join(map(self._body, self._corpus.recent)))
            self._goals = goals_for(self._statements, alphabet)[::-1]
            self._rounds += 1
        self._goal = self._goals.pop()
        # The first round reads the output as a big-endian number, and later ones in other ways.
        self._order = ((self._goal.where == "end") + self._rounds - 1) % len(ORDERS)
        # In the nearest of the recent outputs, about ten bits are right.
        self._best = min(self._corpus.recent, key=self._distance)
        self._batches = self._idle = 0
        self._arms = [Arm(region) for region in REGIONS]
        self._untried = self._draws.shuffled(self._arms)

    def propose(self, most: int) -> list[State]:
        if self._asked:
            return []
        for _ in range(_TRIES_PER_CASE):
            is_open = self._batches < _MOST_BATCHES and self._idle < _PATIENCE
            if is_open and self._distance(self._best):
                break
            self._next_goal()
        best, arms = self._best.state, pick_arms(self._draws, self._arms, _weight)
        for _ in range(most * _TRIES_PER_CASE):
            arm = self._untried.pop() if self._untried else next(arms)
            state = self._mutators.edited(best, [arm.mutator.nudge])
            if state != best:
                self._asked[state] = arm
            if len(self._asked) == most:
                break
        return list(self._asked)

    def learn(self, samples: Sequence[Sample]) -> None:
        before = nearest = self._distance(self._best)
        for sample in samples:
            distance = self._distance(sample)
            self._asked[sample.state].credit(_reward(before, distance))
            if distance <= nearest:
                self._best, nearest = sample, distance
        self._asked = {}
        self._batches += 1
        self._idle = 0 if nearest < before else self._idle + 1
