"""The search for a codec's largest output. It sees outputs only, and never the claim."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from monocheck.faults import NEVER_DROPPING, GuidanceFaults
from monocheck.search.worst_case.ascent import Ascent
from monocheck.search.worst_case.context import BATCH, Batches, Candidate, ClimbContext
from monocheck.search.worst_case.fractional_size import length
from monocheck.spec.compression import Profile, State
from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies.mutators import columns, seats
from monocheck.strategies.mutators.money import suggested_amounts
from monocheck.strategies.mutators.parts import (
    DECK_PARTS,
    PARTS,
    StatePart,
    graft,
    openings,
    splices,
)

_COST_MODEL = "the cost model"
_ALL_BUT_SEATS = PARTS[1:]
# The parts that a restart draws anew and climbs again, and those that it changes and holds still.
_RESTARTS: tuple[tuple[tuple[StatePart, ...], tuple[StatePart, ...]], ...] = (
    (("chance",), ()),
    (("chest",), ()),
    (DECK_PARTS, ("cards",)),
    (("money",), ()),
    (("places",), ()),
    (("properties",), ()),
    (("properties",), ()),
)


def _seating(ascent: Ascent) -> seats.Seating:
    return seats.seating_of(ascent.at.state.players)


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
        faults: GuidanceFaults = NEVER_DROPPING,
    ) -> None:
        amounts = suggested_amounts(numbers)
        self._context, self._faults = ClimbContext(profile, seed, amounts, faults), faults
        self._untried_amounts = iter(amounts)
        self._seatings_climbed: set[seats.Seating] = set()
        self._seating_surveyed: seats.Seating | None = None
        self._surveys: Counter[seats.Seating] = Counter()
        known = [Candidate(state, output=output, ran=True) for state, output in starts]
        for start in known:
            self._context.is_new(start.state)
            self._context.estimator.note(start.output)
        self._batches = self._search(known)
        self._waiting: list[Candidate] = []
        self._asked: dict[State, Candidate] = {}

    def ask(self, count: int) -> list[State]:
        """From 1 to `count` valid states that are new. Tell their outputs before asking again."""
        while not self._waiting:
            self._asked.clear()
            self._waiting = list(next(self._batches))
        given, self._waiting = self._waiting[:count], self._waiting[count:]
        self._asked.update((candidate.state, candidate) for candidate in given)
        return [candidate.state for candidate in given]

    def tell(self, states: Sequence[State], outputs: Sequence[bytes]) -> None:
        """What the encoder printed. A state that is never told is forgotten."""
        for state, output in zip(states, outputs, strict=True):
            if candidate := self._asked.pop(state, None):
                candidate.output, candidate.ran = output, True
                self._context.estimator.note(output)

    def _search(self, starts: list[Candidate]) -> Batches:
        context, known = self._context, starts
        while len(known) == len(starts):
            batch = self._scattered()
            yield batch
            known = known + [candidate for candidate in batch if candidate.ran]
        known.sort(key=lambda candidate: length(candidate.output), reverse=True)
        main = Ascent(context, known[0])
        self._cross(main, known[1:3])
        while True:
            yield from self._round(main)

    def _round(self, main: Ascent) -> Batches:
        """The cheapest and likeliest ways up come first: a check may end at any point."""
        context = self._context
        main.offer(openings(context.draft(main.at.state)))
        amounts = islice(self._untried_amounts, BATCH)
        main.offer(("money", (columns.MONEY.filling(money),)) for money in amounts)
        yield from main.climb(patience=1, most=3)
        yield from self._survey(main)
        yield from main.climb(patience=2)

        sizes, bankruptcies = seats.table_sizes(), seats.bankruptcies(len(main.at.state.players))
        main.offer(("seats", (seats.seated(s, share_out=True),)) for s in sizes + bankruptcies)
        yield from main.climb(patience=8 if main.unsolved() else 1)
        for redrawn, held in context.draws.shuffled(_RESTARTS):
            if set(main.unsolved()).intersection(redrawn):
                yield from self._restart(main, redrawn, held)
        for seatings in (sizes, bankruptcies):
            before = length(main.at.output)
            yield from self._change_seating(main, seatings)
            if length(main.at.output) > before:
                return

        for estimate in context.estimator.guesses():
            main.estimate = estimate
            yield from main.climb(patience=2, most=12)
        main.estimate = None

    def _scattered(self) -> list[Candidate]:
        """Somewhere to start: mostly full tables, where most codes are at their longest."""
        context, batch = self._context, []
        seatings = [*seats.table_sizes(), *seats.bankruptcies(MONOPOLY.max_players)[::2]]
        for seating in seatings + [seats.FULL_TABLE] * (BATCH - len(seatings)):
            table = context.edited(State(), [seats.seated(seating)])
            batch += context.redrawn(table, _ALL_BUT_SEATS)
        return batch

    def _survey(self, main: Ascent) -> Batches:
        seating = _seating(main)
        if seating != self._seating_surveyed:
            self._seating_surveyed = seating
            self._seatings_climbed.add(seating)
            main.solved.clear()
        if main.unsolved() and not self._faults.has_dropped(_COST_MODEL):
            # Imported here because it loads NumPy, which a codec of fixed length never needs.
            from monocheck.search.worst_case.cost_model.survey import survey

            with self._faults.guarding(_COST_MODEL):
                yield from survey(self._context, main, earlier=self._surveys[seating])
            self._surveys[seating] += 1

    def _restart(
        self, main: Ascent, redrawn: Sequence[StatePart], held: Sequence[StatePart]
    ) -> Batches:
        """Climb some parts again from a new start."""
        context = self._context
        start = main.at.state
        for part in held:
            start = context.edited(start, context.catalogue.fresh(part, context.draft(start)))
        batch = [candidate for _ in range(BATCH) for candidate in context.redrawn(start, redrawn)]
        yield from self._side_ascent(main, batch, redrawn)

    def _change_seating(self, main: Ascent, seatings: list[seats.Seating]) -> Batches:
        """Climb at the most promising of these tables that has not had its turn."""
        context = self._context
        if self._seatings_climbed.issuperset(seatings):
            self._seatings_climbed.difference_update(seatings)
        batch = []
        for seating in seatings:
            if seating not in self._seatings_climbed:
                table = context.edited(main.at.state, [seats.seated(seating)])
                batch += context.redrawn(table, []) + context.redrawn(table, ["properties"])
        yield from self._side_ascent(main, batch, _ALL_BUT_SEATS)

    def _side_ascent(
        self, main: Ascent, starts: list[Candidate], parts: Sequence[StatePart]
    ) -> Batches:
        yield starts
        if ran := [candidate for candidate in starts if candidate.ran]:
            side = Ascent(self._context, max(ran, key=main.height), parts)
            if _seating(side) != _seating(main):
                self._seatings_climbed.add(_seating(side))
                side.offer(openings(self._context.draft(side.at.state)))
            yield from side.climb(patience=4)
            if parts == ("properties",):
                lower = min(main.at, side.at, key=main.height)
                main.offer(splices(self._context.draft(lower.state)))
            self._cross(main, [side.at])
            yield from main.climb(patience=1)

    def _cross(self, main: Ascent, others: list[Candidate]) -> None:
        """Go on from the best of these states, and try each part of the rest in it."""
        main.at, *donors = sorted([*others, main.at], key=main.height, reverse=True)
        drafts = [self._context.draft(donor.state) for donor in donors]
        main.offer(graft(part, draft) for draft in drafts for part in PARTS)
