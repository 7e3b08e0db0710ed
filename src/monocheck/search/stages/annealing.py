"""The stage that anneals the largest state, which unlike the climb may go downhill.

The parts of a state are annealed side by side. Each batch tries a few changes, and the next one
starts from a change to every part, picked by Boltzmann's weights.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, islice
from math import exp
from typing import NamedTuple

from monocheck.search.bandit import Arm, pick_arms
from monocheck.search.feedback import Sample
from monocheck.search.stage import MutatingStage, StageContext
from monocheck.spec.compression import State
from monocheck.strategies.mutators.catalogue import MutatorKind
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.mutators.parts import PARTS, graft

SOURCE = "annealing"
BATCH = 24

_WARM_UP = 900  # cases, in which the climb takes the easy gains
# Each cycle starts from the next of these temperatures, in bytes of output, and cools over the next
# of these numbers of batches.
_TEMPERATURES, _CYCLE_LENGTHS = (0.35, 0.7, 0.25, 0.45, 1.2), (16, 32, 64, 128)
_COLD = 0.05
_DONORS = 6  # states whose parts are tried in the largest, after each cycle
_REMEMBERED = 200_000  # lengths
# A mutator is rewarded for a gain, less for a small loss, and little for no change at all.
_GAIN, _TIE, _LOSS_SCALE = 3, 0.05, 2
_PRIOR, _PRIOR_TRIES, _FADE = 0.3, 2, 0.98
_GREED = 1.25  # the power of its mean reward by which a mutator is drawn
_QUIET_SHARE = 0.1  # of its tries, for a part that has not been seen to change the size


class _Neighbour(NamedTuple):
    arm: Arm[MutatorKind]
    edit: Edit
    state: State


class Annealing(MutatingStage):
    def __init__(self, context: StageContext) -> None:
        super().__init__(context, SOURCE)
        kinds = [*self._mutators.kinds, *self._mutators.fine_kinds()]
        self._arms = [Arm(kind, _PRIOR * _PRIOR_TRIES, _PRIOR_TRIES) for kind in kinds]
        self._shares = dict.fromkeys(PARTS, _QUIET_SHARE)
        self._lengths: dict[int, int] = {}  # by the hash of a state, whichever stage tried it
        self._is_waiting = False
        self._batches = self._anneal()

    def add(self, samples: Sequence[Sample]) -> None:
        if self._corpus.sizes.vary:
            self._lengths.update((hash(sample.state), len(sample.output)) for sample in samples)

    def readiness(self) -> float:
        return self._corpus.sizes.vary and self._corpus.cases > _WARM_UP

    def propose(self, most: int) -> list[State]:
        if self._is_waiting:
            return []
        states = next(self._batches)
        self._is_waiting = bool(states)
        return states

    def learn(self, samples: Sequence[Sample]) -> None:
        self._is_waiting = False

    def _anneal(self) -> Iterator[list[State]]:
        sizes = self._corpus.sizes
        for heat, batches in zip(cycle(_TEMPERATURES), cycle(_CYCLE_LENGTHS)):
            if len(self._lengths) > _REMEMBERED:
                self._lengths.clear()
            start = sizes.largest
            at, length = start.state, len(start.output)
            for done in range(batches):
                tries = self._neighbours(at)
                yield [at, *(each.state for each in tries)]
                length = self._lengths.get(hash(at), length)
                temperature = max(heat * (1 - 1.25 * done / batches), _COLD)
                at, length = self._step(at, length, tries, temperature)
                if sizes.largest is not start and sizes.largest.source != SOURCE:
                    start = sizes.largest  # another stage has found a larger output
                    at, length = start.state, len(start.output)
            # Try the parts of the cooled state, and of those that took some branch most often.
            others = self._draws.shuffled(self._guide.branches.record_holders())[:_DONORS]
            donors, best = map(self._mutators.draft, [at, *others]), sizes.largest.state
            yield [self._mutators.edited(best, graft(p, d)[1]) for d in donors for p in PARTS]

    def _weight(self, arm: Arm[MutatorKind]) -> float:
        merit: float = (arm.reward / arm.tries) ** _GREED
        return arm.mutator.weight * self._shares[arm.mutator.part] * merit

    def _neighbours(self, at: State) -> list[_Neighbour]:
        draft, tries = self._mutators.draft(at), []
        for arm in islice(pick_arms(self._draws, self._arms, self._weight), BATCH - 1):
            edit = arm.mutator.draw(draft)
            if (state := self._mutators.edited(at, [edit])) != at:
                tries.append(_Neighbour(arm, edit, state))
            else:
                self._learn(arm, 0)
        return tries

    def _learn(self, arm: Arm[MutatorKind], gain: int) -> None:
        arm.credit(_GAIN if gain > 0 else exp((gain + 1) / _LOSS_SCALE) if gain else _TIE, _FADE)
        if gain:
            self._shares[arm.mutator.part] = 1

    def _step(
        self, at: State, length: int, tries: list[_Neighbour], temperature: float
    ) -> tuple[State, int]:
        """The next state, and the length that it is expected to have."""
        choices = {part: [(0, list[Edit]())] for part in self._draws.shuffled(PARTS)}
        for arm, edit, state in tries:
            if (found := self._lengths.get(hash(state))) is not None:
                self._learn(arm, found - length)
                choices[arm.mutator.part].append((found - length, [edit]))
        edits = list[Edit]()
        for gains in choices.values():
            top = max(gain for gain, _ in gains)
            weights = list(accumulate(exp((gain - top) / temperature) for gain, _ in gains))
            gain, chosen = self._draws.weighted(gains, weights)
            edits, length = edits + chosen, length + gain
        return self._mutators.edited(at, edits), length
