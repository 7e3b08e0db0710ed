"""The stage that anneals the largest state, which unlike the climb may go downhill.

The parts of a state are annealed side by side. Each batch tries a few changes, and the next one
starts from a change to every part, picked by Boltzmann's weights.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count, islice
from math import exp
from typing import NamedTuple

from monocheck.search.bandit import Arm, Bandit
from monocheck.search.feedback import Sample
from monocheck.search.stage import Stage, StageContext
from monocheck.spec.compression import State
from monocheck.strategies.mutators.catalogue import Catalogue, MutatorKind
from monocheck.strategies.mutators.draft import Draft, Edit, mutate
from monocheck.strategies.mutators.parts import PARTS, graft
from monocheck.strategies.random import Draws

SOURCE = "annealing"
BATCH = 24

_WARM_UP = 900  # cases, in which the climb takes the easy gains
# Each cooling starts from one of these, in steps of the output's length, and takes so many batches.
_HEATS, _COOLINGS = (0.35, 0.7, 0.25, 0.45, 1.2), (16, 32, 64, 128)
_COLD = 0.05
_DONORS = 6
_REMEMBERED = 200_000
# A mutator suits a code if it gains, or loses only a little. No change at all says less.
_GAIN, _TIE, _LOSS_SCALE = 3, 0.05, 2
_PRIOR, _PRIOR_TRIES, _FADE = 0.3, 2, 0.98
_GREED = 1.25  # the power of its mean reward by which a mutator is drawn
_QUIET_SHARE = 0.1  # of its tries, for a part that has not been seen to change the size


class _Neighbour(NamedTuple):
    arm: Arm[MutatorKind]
    edit: Edit
    state: State


class Annealing(Stage):
    def __init__(self, context: StageContext) -> None:
        self._profile, self._corpus, self._guide = context.profile, context.corpus, context.guide
        self._draws = Draws(SOURCE, context.options.seed)
        catalogue = Catalogue(self._draws)
        kinds = [*catalogue.kinds, *catalogue.fine_kinds()]
        arms = (Arm(kind, _PRIOR * _PRIOR_TRIES, _PRIOR_TRIES) for kind in kinds)
        self._bandit = Bandit(self._draws, arms, self._weight)
        self._shares = dict.fromkeys(PARTS, _QUIET_SHARE)
        self._lengths: dict[int, int] = {}  # by the hash of a state, whichever stage tried it
        self._is_waiting = False
        self._batches = self._anneal()

    def add(self, samples: Sequence[Sample]) -> None:
        if self._corpus.sizes.vary:
            self._lengths.update((hash(sample.state), len(sample.output)) for sample in samples)

    def appetite(self) -> float:
        return self._corpus.sizes.vary and self._corpus.cases > _WARM_UP

    def propose(self, most: int) -> list[State]:
        if self._is_waiting:
            return []
        states = next(self._batches)
        self._is_waiting = bool(states)
        return states

    def hear(self, samples: Sequence[Sample]) -> None:
        self._is_waiting = False

    def _edited(self, state: State, edits: Sequence[Edit]) -> State:
        return mutate(state, edits, self._profile, self._draws)

    def _draft(self, state: State) -> Draft:
        return Draft(state, self._profile, self._draws)

    def _anneal(self) -> Iterator[list[State]]:
        sizes = self._corpus.sizes
        for cycle in count():
            if len(self._lengths) > _REMEMBERED:
                self._lengths.clear()
            start = sizes.largest
            at, length = start.state, len(start.output)
            heat, batches = _HEATS[cycle % len(_HEATS)], _COOLINGS[cycle % len(_COOLINGS)]
            for done in range(batches):
                tries = self._neighbours(at)
                yield [at, *(each.state for each in tries)]
                length = self._lengths.get(hash(at), length)
                temperature = max(heat * (1 - 1.25 * done / batches), _COLD)
                at, length = self._step(at, length, tries, temperature)
                if sizes.largest is not start and sizes.largest.source != SOURCE:
                    start = sizes.largest  # another stage has found a higher hill
                    at, length = start.state, len(start.output)
            # Parts that have cooled well, and those that made some loop run the longest.
            counted = [state for _, (_, state) in sorted(self._guide.branches.most.items())]
            donors = [at, *self._draws.shuffled(counted)[:_DONORS]]
            best = sizes.largest.state
            yield [self._edited(best, graft(p, self._draft(d))[1]) for d in donors for p in PARTS]

    def _weight(self, arm: Arm[MutatorKind]) -> float:
        merit: float = (arm.reward / arm.tries) ** _GREED
        return arm.mutator.weight * self._shares[arm.mutator.part] * merit

    def _neighbours(self, at: State) -> list[_Neighbour]:
        draft, tries = self._draft(at), []
        for arm in islice(self._bandit.picks(), BATCH - 1):
            edit = arm.mutator.draw(draft)
            if (state := self._edited(at, [edit])) != at:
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
        return self._edited(at, edits), length
