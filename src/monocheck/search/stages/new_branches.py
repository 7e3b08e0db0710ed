"""The stage that keeps the states which take new branches, and mutates them."""

from collections.abc import Iterator

from monocheck.search.stages.observing import Observing
from monocheck.spec.compression import State

SOURCE = "new branches"

_SAMPLES, _MUTANTS = 8, 16  # a step's runs: of the other stages' states, and of its own
_RIVALS = 4  # branches that are drawn, of which the rarest is taken


class NewBranches(Observing):
    source, share = SOURCE, 0.25

    def _parent(self) -> State:
        """The state that took a rare branch most often, or one that was kept recently."""
        branches, draws = self._guide.branches, self._draws
        if draws.chance(0.3):
            return draws.pick(branches.kept[-_MUTANTS:])
        rivals = draws.picks(sorted(branches.most), draws.pick((1, _RIVALS, _RIVALS**2)))
        return branches.most[min(rivals, key=branches.runs.__getitem__)][1]

    def _work(self) -> Iterator[list[State]]:
        guide, sizes = self._guide, self._corpus.sizes
        while True:
            samples = [*self._draws.picks(self._corpus.recent, _SAMPLES), sizes.largest]
            samples += [sizes.shortest] if sizes.shortest else []
            guide.observe([sample.state for sample in samples], are_samples=True)
            known = len(guide.branches.kept)
            if known:
                guide.observe([self._mutators.mutated(self._parent()) for _ in range(_MUTANTS)])
            yield guide.branches.kept[known:]
