"""The stage that mutates states until their outputs meet one goal after another."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from monocheck.search.feedback import Recent, Sample
from monocheck.search.stage import Stage, StageContext
from monocheck.search.stages.output_goals import ORDERS, Goal, goals_for
from monocheck.spec.compression import State
from monocheck.strategies.mutators.draft import Edit, mutate
from monocheck.strategies.mutators.local import SITES, Site, mutate_at
from monocheck.strategies.random import Draws

# A goal starts from the nearest of so many recent outputs, which gives it about ten bits.
_POOL = 1_024
_WARM_UP = 192  # cases, whose outputs show which bytes the encoder uses
# Batches without a gain, and batches in all, after which the next goal has its turn.
_PATIENCE, _MOST_BATCHES = 7, 24
_TRIES_PER_CASE = 4
# A site's reward for changing the output at all, for doing so gently, and for getting nearer.
_CHANGE, _GENTLE_CHANGE, _GAIN = 1, 8, 24


class OutputPatterns(Stage):
    def __init__(self, context: StageContext) -> None:
        self._profile, options, self._corpus, self._statements, *_ = context
        self._draws, self._recent = Draws("steering", options.seed), Recent(_POOL)
        self._goals: list[Goal] = []
        self._rounds = 0
        self._goal, self._order = Goal(b"", "start"), 0
        self._best = Sample(State(), b"")
        self._batches, self._idle = _MOST_BATCHES, 0
        self._asked: dict[State, Site] = {}
        self._untried: list[Site] = []
        self._tries: Counter[Site] = Counter()
        self._earned: dict[Site, float] = {}

    def add(self, samples: Sequence[Sample]) -> None:
        self._recent.add(samples)

    def appetite(self) -> float:
        return self._corpus.cases >= _WARM_UP

    def _body(self, sample: Sample) -> bytes:
        return sample.output[:-1] if self._corpus.sizes.always_a_newline else sample.output

    def _distance(self, sample: Sample) -> int:
        return self._goal.distance(self._body(sample), self._order)

    def _next_goal(self) -> None:
        if not self._goals:
            alphabet = set(b"".join(map(self._body, self._recent.samples)))
            self._goals = goals_for(self._statements, alphabet)[::-1]
            self._rounds += 1
        self._goal = self._goals.pop()
        # First, the way that suits a big-endian number: its start leads, and its end trails.
        self._order = ((self._goal.where == "end") + self._rounds - 1) % len(ORDERS)
        self._best = min(self._recent.samples, key=self._distance)
        self._batches = self._idle = 0
        self._untried = self._draws.shuffled(SITES)
        self._tries, self._earned = Counter(), dict.fromkeys(SITES, 0.0)

    def _worth(self, site: Site) -> float:
        """Money is free to take any value, so it gets furthest wherever it has any effect."""
        earned = self._earned[site]
        hope = _GAIN if earned and "money" in site.targets else 0.2
        return (earned + hope) / (self._tries[site] + 1)

    def propose(self, most: int) -> list[State]:
        if self._asked:
            return []
        for _ in range(_TRIES_PER_CASE):
            is_open = self._batches < _MOST_BATCHES and self._idle < _PATIENCE
            if is_open and self._distance(self._best):
                break
            self._next_goal()
        totals = list(accumulate(map(self._worth, SITES)))
        for _ in range(most * _TRIES_PER_CASE):
            site = self._untried.pop() if self._untried else self._draws.weighted(SITES, totals)
            state = mutate(self._best.state, [Edit(mutate_at, (site,))], self._profile, self._draws)
            if state != self._best.state:
                self._asked[state] = site
            if len(self._asked) == most:
                break
        return list(self._asked)

    def hear(self, samples: Sequence[Sample]) -> None:
        before = nearest = self._distance(self._best)
        for sample in samples:
            distance, site = self._distance(sample), self._asked[sample.state]
            self._tries[site] += 1
            if distance != before:
                # A gentle change spoils nothing that was already right.
                is_gentle = distance.bit_length() <= before.bit_length()
                change = _GENTLE_CHANGE if is_gentle else _CHANGE
                self._earned[site] += _GAIN if distance < before else change
            if distance <= nearest:
                self._best, nearest = sample, distance
        self._asked = {}
        self._batches += 1
        self._idle = 0 if nearest < before else self._idle + 1
