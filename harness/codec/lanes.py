"""What is tried next: an endless run of small batches, the lanes, each of several sources.

A lane depends on the seed and on the outputs of the lanes at least two before it. It does not
depend on the effort, which only says where to stop, or on who runs it.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple, Protocol

from monocheck.harness.codec.climb import Climber
from monocheck.harness.codec.sizes import Sample
from monocheck.harness.codec.tally import Tally
from monocheck.harness.options import Options
from monocheck.harness.submission import Submission
from monocheck.spec.compression import State
from monocheck.strategies.order import Case, base_cases

CLIMB = "worst-case search"
IN_FLIGHT = 2

_LANE, _CLIMB_LANE = 64, 48
# Lanes of base cases that give the searches somewhere to start; a hunt then stops taking many.
_FIRST_LANES, _FIRST_LANES_OF_A_HUNT = 2, 8
_BASE_CASES_IN_A_HUNT = 4
_STARTS = 6
# A climb has every other lane until this many have passed without a gain; then it slows down.
_PATIENCE, _SLOW_TURN = 96, 6
# While all outputs have one length, there is nothing to climb but a rare exception.
_LEVEL_TURN = 16


class Seeker(Protocol):
    def ask(self, count: int) -> list[State]: ...

    def tell(self, states: Sequence[State], outputs: Sequence[bytes]) -> None: ...


class Lane(NamedTuple):
    cases: list[Case]
    seeker: Seeker | None = None  # it asked for the first `asked` of the cases
    asked: int = 0


class Lanes:
    def __init__(
        self, submission: Submission, options: Options, known: list[Case], tally: Tally
    ) -> None:
        self._profile, self._options, self._tally = submission.profile, options, tally
        self._known = [case for case in known if tally.is_new(case.state)]
        self._base = self._new(base_cases(self._profile, options.seed))
        self._number = self._last_gain = 0
        self._largest: list[Sample] = []  # of the cases that no climber asked for
        self._height = -1
        self._climbers: dict[int, Climber] = {}

    def _new(self, cases: Iterator[Case]) -> Iterator[Case]:
        return (case for case in cases if self._tally.is_new(case.state))

    def next(self) -> Lane:
        number, self._number = self._number, self._number + 1
        is_hunt = self._options.hunt_seconds is not None
        if number == 0:
            return Lane(self._known)
        if number <= (_FIRST_LANES_OF_A_HUNT if is_hunt else _FIRST_LANES):
            return Lane(list(islice(self._base, _LANE)))
        if is_hunt:
            if number % IN_FLIGHT < self._options.jobs:
                return self._led_by(self._climber(number), CLIMB, _CLIMB_LANE, 0)
            return Lane(list(islice(self._base, _BASE_CASES_IN_A_HUNT)))
        if number % self._climbing_turn() == 0:
            return self._led_by(self._climber(number), CLIMB, _CLIMB_LANE, _LANE)
        return Lane(list(islice(self._base, _LANE)))

    def _climbing_turn(self) -> int:
        if not self._tally.sizes.vary:
            return _LEVEL_TURN
        return IN_FLIGHT if self._number - self._last_gain < _PATIENCE else _SLOW_TURN

    def _climber(self, number: int) -> Climber:
        side = number % IN_FLIGHT
        if side not in self._climbers:
            seed = self._options.seed * IN_FLIGHT + side
            self._climbers[side] = Climber(self._profile, seed, self._largest)
        return self._climbers[side]

    def _led_by(self, seeker: Seeker, source: str, most: int, size: int) -> Lane:
        """Up to `most` cases from the seeker, and base cases up to `size`."""
        cases = list(self._new(Case(source, state) for state in seeker.ask(most)))
        rest = islice(self._base, max(0, size - len(cases)))
        return Lane([*cases, *rest], seeker, len(cases))

    def tell(self, lane: Lane, outputs: list[bytes]) -> None:
        samples = [Sample(c.state, output) for c, output in zip(lane.cases, outputs, strict=False)]
        asked = samples[: lane.asked]
        if lane.seeker:
            lane.seeker.tell([each.state for each in asked], [each.output for each in asked])
        others = samples[lane.asked :] if isinstance(lane.seeker, Climber) else samples
        self._largest = nlargest(_STARTS, self._largest + others, key=lambda s: len(s.output))
        height = max(map(len, outputs), default=-1)
        if height > self._height:
            self._height, self._last_gain = height, self._number
            if len(self._largest[0].output) == height:
                self._climbers.clear()  # another source has found a higher hill
