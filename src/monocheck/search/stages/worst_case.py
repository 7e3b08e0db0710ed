"""The stage that climbs towards the largest output."""

from collections import deque
from collections.abc import Sequence
from heapq import nlargest

from monocheck.search.feedback import Sample
from monocheck.search.stage import Stage, StageContext
from monocheck.search.worst_case.climber import Climber
from monocheck.spec.compression import State

SOURCE = "worst-case search"

_STARTS = 6
# Cases from the other stages first, which give the climb somewhere to start.
_WARM_UP, _WARM_UP_OF_A_HUNT = 192, 560
# After so many cases without a larger output, the climb slows down.
_PATIENCE, _PATIENCE_OF_A_HUNT, _STALLED_SHARE = 4_096, 512, 1 / 6
# While all outputs have one length, there is nothing to find but a rare exception.
_FIXED_LENGTH_SHARE = 1 / 12


class WorstCase(Stage):
    def __init__(self, context: StageContext) -> None:
        self._context, self._corpus = context, context.corpus
        self._is_hunt = context.options.is_hunt
        self._starts: list[Sample] = []  # the other stages' longest outputs
        # A climber waits for its outputs, so it takes two to keep a hunt's workers busy.
        self._sides = range(2 if self._is_hunt and context.options.jobs > 1 else 1)
        self._climbers: dict[int, Climber] = {}
        self._waiting: deque[tuple[int, Climber]] = deque()
        self._longest = self._last_gain = 0

    def add(self, samples: Sequence[Sample]) -> None:
        others = [sample for sample in samples if sample.source != SOURCE]
        self._starts = nlargest(_STARTS, self._starts + others, key=lambda s: len(s.output))

    def readiness(self) -> float:
        cases, sizes = self._corpus.cases, self._corpus.sizes
        if cases < (_WARM_UP_OF_A_HUNT if self._is_hunt else _WARM_UP):
            return 0
        if (longest := len(sizes.largest.output)) > self._longest:
            self._longest, self._last_gain = longest, cases
            if len(self._starts[0].output) == longest:
                self._climbers.clear()  # another stage has found a larger output
        if self._is_hunt:
            is_stalled = sizes.vary and cases - self._last_gain > _PATIENCE_OF_A_HUNT
            return _STALLED_SHARE if is_stalled else 1
        if sizes.vary and cases - self._last_gain < _PATIENCE:
            return 1
        return _STALLED_SHARE if sizes.vary else _FIXED_LENGTH_SHARE

    def propose(self, most: int) -> list[State]:
        free = set(self._sides) - {side for side, _ in self._waiting}
        if not free:
            return []
        if (side := min(free)) not in self._climbers:
            profile, options, _, dictionary, *_ = self._context
            numbers = [number for statement in dictionary for number in statement.numbers]
            seed, faults = 2 * options.seed + side, self._context.faults
            self._climbers[side] = Climber(profile, seed, self._starts, numbers, faults)
        self._waiting.append((side, self._climbers[side]))
        return self._climbers[side].ask(most)

    def learn(self, samples: Sequence[Sample]) -> None:
        _, climber = self._waiting.popleft()
        climber.tell(samples)
