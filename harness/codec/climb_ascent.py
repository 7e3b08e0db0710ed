"""One ascent: try a batch of neighbours, step to the best, and combine the other gains with it."""

from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from zlib import crc32

from monocheck.harness.codec.climb_gauges import Gauge, Gauges, length
from monocheck.spec.compression import Profile, State, format_state
from monocheck.strategies.climb_columns import echoes
from monocheck.strategies.climb_draft import Dice, Draft, Edit, edited
from monocheck.strategies.neighbours import Neighbours, Part

# Smaller batches waste less on a state about to be left; larger ones run faster.
BATCH = 48
# An edit that failed is worth another try one time in so many, as the state round it changes.
_RETRY = 8
_REMEMBERED_EDITS = 20_000
# One bit for each state tried, by its checksum: 8 MB, emptied when a quarter full.
_SEEN_BITS = 2**26
# How many gains, and how many edits that changed nothing, are carried into the next batch.
_CARRIED = 12
# What is known of a move fades by this much a batch: early gains say little about late ones.
_FADE = 0.9


@dataclass(slots=True)
class Trial:
    state: State
    edits: tuple[Edit, ...] = ()
    move: int | None = None
    output: bytes = b""
    ran: bool = False


Batches = Iterator[list[Trial]]  # whoever takes a batch fills in its outputs


class Terrain:
    """What all the ascents of one search share."""

    def __init__(self, profile: Profile, seed: int, numbers: Sequence[int]) -> None:
        self.profile = profile
        self.dice = Dice(seed)
        self.neighbours = Neighbours(self.dice, numbers)
        self.gauges = Gauges()
        self.sensitive: set[Part] = set()  # the parts that have been seen to change the length
        self._seen = bytearray(_SEEN_BITS // 8)
        self._marks = 0

    def is_new(self, state: State) -> bool:
        """True at most once for a state, and now and then not even once."""
        byte, bit = divmod(crc32(format_state(state).encode()) % _SEEN_BITS, 8)
        if self._seen[byte] >> bit & 1:
            return False
        self._marks += 1
        if self._marks % (_SEEN_BITS // 4) == 0:
            self._seen = bytearray(len(self._seen))
        self._seen[byte] |= 1 << bit
        return True

    def trial(self, state: State, edits: Sequence[Edit], move: int | None = None) -> list[Trial]:
        """The edited state as a batch of one, or of none if it has been tried."""
        changed = edited(state, edits, self.profile, self.dice)
        fresh = changed != state and self.is_new(changed)
        return [Trial(changed, tuple(edits), move)] if fresh else []


class Ascent:
    def __init__(self, terrain: Terrain, start: Trial, parts: Collection[Part]) -> None:
        self.at = start
        self.gauge: Gauge | None = None  # by default, whichever is believed
        self._terrain = terrain
        self._parts = parts
        self._tried: set[Edit] = set()
        self._gains: list[Edit] = []
        self._ties: list[Edit] = []
        self._wins = [0.0] * len(terrain.neighbours.moves)
        self._tries = [0.0] * len(terrain.neighbours.moves)

    def height(self, trial: Trial) -> tuple[int, int]:
        gauges = self._terrain.gauges
        return length(trial.output), (self.gauge or gauges.believed())(gauges.body(trial.output))

    def climb(self, patience: int) -> Batches:
        """Until so many batches in a row have brought no gain."""
        idle = 0
        while idle < patience:
            batch = self._combinations()
            batch += self._neighbours(BATCH - len(batch))
            yield batch
            idle = 0 if self._step([trial for trial in batch if trial.ran]) else idle + 1

    def _combinations(self) -> list[Trial]:
        terrain, gains = self._terrain, self._gains
        plans = [gains[:count] for count in (len(gains), 8, 5, 3, 2, 1) if 0 < count <= len(gains)]
        plans += [[gain] for gain in gains[1:4]]
        if len(gains) > 3:
            plans += [terrain.dice.shuffled(gains)[: len(gains) // 2] for _ in range(2)]
        for gain in (*self.at.edits[:1], *gains[:3]) if gains or self._rose else ():
            plans += [[echo] for echo in echoes(gain)[:3] if echo not in self._tried]
        plans += [self._ties[:count] for count in (_CARRIED, 4) if len(self._ties) > count // 2]
        return [trial for plan in plans for trial in terrain.trial(self.at.state, plan)]

    _rose = False

    def _neighbours(self, count: int) -> list[Trial]:
        terrain, dice = self._terrain, self._terrain.dice
        moves, draft = terrain.neighbours.moves, Draft(self.at.state, terrain.profile)
        weights = [
            move.weight
            * (1 if move.part in terrain.sensitive else 0.25)
            * (1 + 30 * wins / (tries + 3))
            * (move.part in self._parts)
            for move, wins, tries in zip(moves, self._wins, self._tries, strict=True)
        ]
        totals = list(accumulate(weights))
        batch: list[Trial] = []
        if len(self._tried) > _REMEMBERED_EDITS:
            self._tried.clear()
        for _ in range(count * _RETRY):
            if len(batch) >= count:
                break
            which = bisect(totals, dice.random() * totals[-1])
            edit = moves[which].draw(draft)
            if edit not in self._tried or dice.one_in(_RETRY):
                self._tried.add(edit)
                batch += terrain.trial(self.at.state, [edit], which)
        return batch

    def _step(self, batch: list[Trial]) -> bool:
        """Move to the best of the batch, if it is no worse. Whether it is better."""
        terrain, old = self._terrain, self.at
        for trial in batch:
            if trial.move is not None:
                terrain.gauges.compare(old.output, trial.output)
        gauge, body = self.gauge or terrain.gauges.believed(), terrain.gauges.body
        here = length(old.output), gauge(body(old.output))
        heights = [(length(trial.output), gauge(body(trial.output))) for trial in batch]
        self._wins = [wins * _FADE for wins in self._wins]
        self._tries = [tries * _FADE for tries in self._tries]
        for trial, height in zip(batch, heights, strict=True):
            if trial.move is not None:
                self._tries[trial.move] += 1
                self._wins[trial.move] += height > here
                if height != here:
                    terrain.sensitive.add(terrain.neighbours.moves[trial.move].part)

        ranked = sorted(range(len(batch)), key=heights.__getitem__, reverse=True)
        if ranked and heights[ranked[0]] >= here:
            self.at = batch[ranked[0]]
        singles = [
            (heights[k], batch[k].edits[0])
            for k in ranked
            if len(batch[k].edits) == 1 and batch[k].edits[0] not in self.at.edits
        ]
        self._gains = [edit for height, edit in singles if height > here][:_CARRIED]
        self._ties = [edit for height, edit in singles if height == here][:_CARRIED]
        self._rose = bool(ranked) and heights[ranked[0]] > here
        return self._rose
