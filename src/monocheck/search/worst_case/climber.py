"""The search for a codec's largest output. It sees outputs only, and never the claim."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from monocheck.faults import NEVER_DROPPING, GuidanceFaults
from monocheck.search.feedback import Sample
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
    plain_fillings,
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


def _table(ascent: Ascent) -> seats.TableLayout:
    return seats.table_of(ascent.at.state.players)


class Climber:
    """Proposes states with `ask`, and learns their outputs with `tell`.

    `starts` are valid states that have been run, with their outputs, and `numbers` are constants
    from the encoder's source. The same arguments and outputs give the same states everywhere.
    """

    def __init__(
        self,
        profile: Profile,
        seed: int,
        starts: Sequence[Sample] = (),
        numbers: Sequence[int] = (),
        faults: GuidanceFaults = NEVER_DROPPING,
    ) -> None:
        amounts = suggested_amounts(numbers)
        self._context, self._faults = ClimbContext(profile, seed, amounts, faults), faults
        self._untried_amounts = iter(amounts)
        self._tables_climbed: set[seats.TableLayout] = set()
        self._table_surveyed: seats.TableLayout | None = None
        self._surveys: Counter[seats.TableLayout] = Counter()
        known = [Candidate(state, output=output, ran=True) for state, output, _ in starts]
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

    def tell(self, samples: Sequence[Sample]) -> None:
        """Learn the outputs of the states last asked for. Any that is left out is forgotten."""
        for state, output, _ in samples:
            if candidate := self._asked.pop(state, None):
                candidate.output, candidate.ran = output, True
                self._context.estimator.note(output)

    def _search(self, starts: list[Candidate]) -> Batches:
        context, known = self._context, starts
        while len(known) == len(starts):
            batch = self._random_starts()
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
        main.offer(plain_fillings(context.draft(main.at.state)))
        amounts = islice(self._untried_amounts, BATCH)
        main.offer(("money", (columns.MONEY.filling(money),)) for money in amounts)
        yield from main.climb(patience=1, most=3)
        yield from self._survey(main)
        yield from main.climb(patience=2)

        sizes, bankruptcies = seats.TABLE_SIZES, seats.bankruptcies(len(main.at.state.players))
        main.offer(("seats", (seats.seated(s, share_out=True),)) for s in sizes + bankruptcies)
        yield from main.climb(patience=8 if main.unsolved() else 1)
        for redrawn, held in context.draws.shuffled(_RESTARTS):
            if set(main.unsolved()).intersection(redrawn):
                yield from self._restart(main, redrawn, held)
        for tables in (sizes, bankruptcies):
            before = length(main.at.output)
            yield from self._change_table(main, tables)
            if length(main.at.output) > before:
                return

        for estimate in context.estimator.guesses():
            main.estimate = estimate
            yield from main.climb(patience=2, most=12)
        main.estimate = None

    def _random_starts(self) -> list[Candidate]:
        """Somewhere to start: mostly full tables, where most codes are at their longest."""
        context, batch = self._context, []
        tables = [*seats.TABLE_SIZES, *seats.bankruptcies(MONOPOLY.max_players)[::2]]
        for table in tables + [seats.FULL_TABLE] * (BATCH - len(tables)):
            state = context.edited(State(), [seats.seated(table)])
            batch += context.redrawn(state, _ALL_BUT_SEATS)
        return batch

    def _survey(self, main: Ascent) -> Batches:
        table = _table(main)
        if table != self._table_surveyed:
            self._table_surveyed = table
            self._tables_climbed.add(table)
            main.solved.clear()
        if main.unsolved() and not self._faults.has_dropped(_COST_MODEL):
            # Imported here because it loads NumPy, which a codec of fixed length never needs.
            from monocheck.search.worst_case.cost_model.survey import survey

            with self._faults.guarding(_COST_MODEL):
                yield from survey(self._context, main, earlier=self._surveys[table])
            self._surveys[table] += 1

    def _restart(
        self, main: Ascent, redrawn: Sequence[StatePart], held: Sequence[StatePart]
    ) -> Batches:
        """Climb some parts again from a new start."""
        context = self._context
        start = main.at.state
        for part in held:
            start = context.edited(start, context.redrawing(part, context.draft(start)))
        batch = [candidate for _ in range(BATCH) for candidate in context.redrawn(start, redrawn)]
        yield from self._side_ascent(main, batch, redrawn)

    def _change_table(self, main: Ascent, tables: list[seats.TableLayout]) -> Batches:
        """Climb from the most promising of these tables that has not been climbed yet."""
        context = self._context
        if self._tables_climbed.issuperset(tables):
            self._tables_climbed.difference_update(tables)
        batch = []
        for table in tables:
            if table not in self._tables_climbed:
                state = context.edited(main.at.state, [seats.seated(table)])
                batch += context.redrawn(state, []) + context.redrawn(state, ["properties"])
        yield from self._side_ascent(main, batch, _ALL_BUT_SEATS)

    def _side_ascent(
        self, main: Ascent, starts: list[Candidate], parts: Sequence[StatePart]
    ) -> Batches:
        """Climb these parts from the best start, and bring what is gained to the main ascent."""
        yield starts
        if ran := [candidate for candidate in starts if candidate.ran]:
            side = Ascent(self._context, max(ran, key=main.height), parts)
            if _table(side) != _table(main):
                self._tables_climbed.add(_table(side))
                side.offer(plain_fillings(self._context.draft(side.at.state)))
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
