"""The search for a codec's largest output. It sees outputs only, and never the claim."""

from collections.abc import Sequence
from typing import get_args

from monocheck.harness.codec.climb_ascent import BATCH, Ascent, Batches, Terrain, Trial
from monocheck.harness.codec.climb_gauges import length
from monocheck.spec.compression import Profile, State
from monocheck.strategies.climb_draft import Draft, edited
from monocheck.strategies.neighbours import Part, full_table, graft

_PARTS: tuple[Part, ...] = get_args(Part)
# The parts that a detour draws anew and climbs again, and those that it changes and holds still.
_DETOURS: tuple[tuple[tuple[Part, ...], tuple[Part, ...]], ...] = (
    (("chance",), ()),
    (("chest",), ()),
    (("chance", "chest"), ("cards",)),
    (("money",), ()),
    (("places",), ()),
    (("properties",), ()),
    (("properties",), ()),
    (_PARTS[1:], ("seats",)),
)


class Climber:
    """Proposes states with `ask`, and learns their outputs with `tell`.

    `starts` are valid states that have been run, with their outputs, and `numbers` are constants
    from the encoder's source. The same arguments and outputs give the same states everywhere.
    """

    def __init__(
        self,
        profile: Profile,
        seed: int,
        starts: Sequence[tuple[State, bytes]] = (),
        numbers: Sequence[int] = (),
    ) -> None:
        self._terrain = Terrain(profile, seed, numbers)
        self._starts = [Trial(state, output=output, ran=True) for state, output in starts]
        for start in self._starts:
            self._terrain.is_new(start.state)
            self._terrain.gauges.note(start.output)
        self._batches = self._search()
        self._waiting: list[Trial] = []
        self._asked: dict[State, Trial] = {}

    def ask(self, count: int) -> list[State]:
        """From 1 to `count` valid states that are new. Tell their outputs before asking again."""
        while not self._waiting:
            self._asked.clear()
            self._waiting = list(next(self._batches))
        given, self._waiting = self._waiting[:count], self._waiting[count:]
        self._asked.update((trial.state, trial) for trial in given)
        return [trial.state for trial in given]

    def tell(self, states: Sequence[State], outputs: Sequence[bytes]) -> None:
        """What the encoder printed. A state that is never told is forgotten."""
        for state, output in zip(states, outputs, strict=True):
            if trial := self._asked.pop(state, None):
                trial.output, trial.ran = output, True
                self._terrain.gauges.note(output)

    def _search(self) -> Batches:
        terrain = self._terrain
        known = self._starts
        while len(known) == len(self._starts):
            batch = self._scattered()
            yield batch
            known = known + [trial for trial in batch if trial.ran]
        known.sort(key=lambda trial: length(trial.output), reverse=True)
        main = Ascent(terrain, known[0], _PARTS)
        yield from self._cross(main, known[1:6])
        yield from main.climb(10)
        while True:
            for redrawn, held in terrain.dice.shuffled(_DETOURS):
                if terrain.sensitive.intersection(redrawn):
                    yield from self._detour(main, redrawn, held)
                    yield from main.climb(2)
            for gauge in terrain.gauges.guesses():
                main.gauge = gauge
                for batch, _ in zip(main.climb(2), range(12), strict=False):
                    yield batch
            main.gauge = None
            yield from main.climb(4)

    def _scattered(self) -> list[Trial]:
        terrain = self._terrain
        batch = []
        for count in range(BATCH):
            state = edited(State(), [full_table()], terrain.profile, terrain.dice)
            batch += self._redrawn(state, _PARTS if count % 4 == 0 else _PARTS[1:])
        return batch

    def _redrawn(self, state: State, parts: Sequence[Part]) -> list[Trial]:
        terrain = self._terrain
        for part in parts:
            edits = terrain.neighbours.fresh(part, Draft(state, terrain.profile))
            state = edited(state, edits, terrain.profile, terrain.dice)
        return [Trial(state)] if terrain.is_new(state) else []

    def _detour(self, main: Ascent, redrawn: Sequence[Part], held: Sequence[Part]) -> Batches:
        batch = [t for _ in range(4) for t in self._redrawn(main.at.state, (*held, *redrawn))]
        yield batch
        if starts := [trial for trial in batch if trial.ran]:
            side = Ascent(
                self._terrain, starts[0] if held else max(starts, key=main.height), redrawn
            )
            yield from side.climb(3)
            yield from self._cross(main, [side.at])

    def _cross(self, main: Ascent, others: list[Trial]) -> Batches:
        """Go on from the best of these states, with whichever parts of the rest improve it."""
        terrain = self._terrain
        main.at, *donors = sorted([*others, main.at], key=main.height, reverse=True)
        grafts = [graft(p, Draft(donor.state, terrain.profile)) for donor in donors for p in _PARTS]
        batch = [trial for edits in grafts for trial in terrain.trial(main.at.state, edits)]
        yield batch
        gains = [t for t in batch if t.ran and main.height(t) > main.height(main.at)]
        gains.sort(key=main.height)
        merged = terrain.trial(main.at.state, [edit for gain in gains for edit in gain.edits])
        yield merged
        main.at = max([main.at, *gains, *(t for t in merged if t.ran)], key=main.height)
