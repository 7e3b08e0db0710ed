"""Every kind of mutator that the search chooses among, with its weight."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from monocheck.spec.compression import Profile, State
from monocheck.spec.compression.state import DECKS, MONOPOLY
from monocheck.strategies.mutators import columns, decks, gaps, seats, shapes
from monocheck.strategies.mutators.columns import Column
from monocheck.strategies.mutators.draft import MORTGAGED, STATUSES, Draft, Edit, Mutator, mutate
from monocheck.strategies.mutators.money import amount_near, same_digit
from monocheck.strategies.mutators.parts import DECK_PARTS, StatePart
from monocheck.strategies.mutators.regions import REGIONS
from monocheck.strategies.mutators.shapes import ColumnValues
from monocheck.strategies.random import Draws

_COLUMN_SHARES: tuple[tuple[StatePart, Column, float], ...] = (
    ("money", columns.MONEY, 1),
    ("places", columns.POSITION, 0.7),
    ("places", columns.JAIL, 0.2),
    ("properties", columns.OWNER, 0.4),
    ("properties", columns.LANDLORD, 0.4),
    ("properties", columns.STATUS, 0.5),
    ("properties", columns.DEED, 0.5),
)
_SHAPE_WEIGHTS = {
    shapes.one: 8,
    shapes.every: 6,
    shapes.some: 2,
    shapes.alternate: 2,
    shapes.repeat: 2,
    shapes.stride: 2,
    shapes.shift: 2,
    shapes.rename: 2,
    shapes.reorder: 1.5,
    shapes.few: 1,
}
_STEP_SHAPE_WEIGHTS = {shapes.one: 3, shapes.every: 3, shapes.repeat: 1, shapes.rotate_bits: 0.5}
_DECK_MOVES: tuple[tuple[Callable[[Draws], decks.Drawn], Sequence[int], float], ...] = (
    (decks.swap, [decks.PLAIN], 3),
    (decks.swap_twice, [decks.PLAIN], 1),
    (decks.move_run, [decks.PLAIN], 2),
    (decks.move_run, [decks.PLACES, decks.RELATIVE], 1),
    (decks.flip_run, [decks.PLAIN], 1),
    (decks.change_rank, [decks.PLAIN], 4),
    (decks.change_rank, decks.FRAMES[1:], 1),
    (decks.rotate, [decks.PLAIN], 1),
    (decks.plain_order, decks.FRAMES, 2),
    (decks.pattern, [decks.PLAIN, *decks.FRAMES], 2),
)


class MutatorKind(NamedTuple):
    part: StatePart
    weight: float  # its share of the tries, before anything is known of the codec
    draw: Callable[[Draft], Edit]


class Catalogue:
    """The mutators, for one profile and one stream of draws. They try the `amounts` more often."""

    def __init__(self, profile: Profile, draws: Draws, amounts: Sequence[int] = ()) -> None:
        self.profile, self.draws = profile, draws
        self._amount_near = partial(amount_near, draws, amounts)
        self._viewed: Draft | None = None
        self._views: dict[Column, ColumnValues] = {}
        self.kinds = [
            MutatorKind("seats", 2, partial(seats.reseat, draws)),
            MutatorKind("seats", 2, partial(seats.pass_turn, draws)),
            MutatorKind("seats", 1, partial(seats.swap, draws)),
            MutatorKind("cards", 4, partial(seats.deal, draws)),
            MutatorKind("money", 10, partial(same_digit, draws)),
            MutatorKind("places", 1, partial(seats.imitate, draws)),
            MutatorKind("properties", 3, partial(self._shaped, columns.OWNER, shapes.recency)),
            MutatorKind("properties", 4, self._block),
            MutatorKind("properties", 3, self._copy_block),
            *(
                MutatorKind(part, share * weight, partial(self._shaped, column, shape))
                for part, column, share in _COLUMN_SHARES
                for shape, weight in _SHAPE_WEIGHTS.items()
            ),
            *self._deck_moves(),
        ]
        self._totals = list(accumulate(kind.weight for kind in self.kinds))

    def fine_kinds(self) -> list[MutatorKind]:
        """Further kinds, which help only near a worst case."""
        return [
            MutatorKind("money", 30, partial(gaps.regap, self.draws)),
            *(
                MutatorKind("properties", 8, partial(self._shaped, column, shapes.rename_the_rest))
                for column in (columns.OWNER, columns.LANDLORD)
            ),
            MutatorKind("properties", 12, partial(self._shaped, columns.OWNER, shapes.recency)),
            MutatorKind("properties", 12, partial(self._shaped, columns.OWNER, shapes.move)),
            *(
                MutatorKind("money", weight, partial(self._shaped, column, shape))
                for column in gaps.STEP_COLUMNS
                for shape, weight in _STEP_SHAPE_WEIGHTS.items()
            ),
            *(
                MutatorKind("money", 1.5, partial(self._shaped, column, shape))
                for column in columns.MONEY_PIECES
                for shape in (shapes.runs, shapes.recency, shapes.stride)
            ),
            *(
                MutatorKind(part, 2, partial(self._shaped, column, shapes.runs))
                for part, column, _ in (*_COLUMN_SHARES, ("properties", columns.MORTGAGE, 0))
            ),
        ]

    def any_kind(self) -> MutatorKind:
        return self.draws.weighted(self.kinds, self._totals)

    def draft(self, state: State) -> Draft:
        return Draft(state, self.profile, self.draws)

    def edited(self, state: State, mutators: Iterable[Mutator]) -> State:
        return mutate(state, mutators, self.profile, self.draws)

    def mutated(self, state: State) -> State:
        """The state after one change: half of the time a nudge to one region."""
        edit: Mutator = self.draws.pick(REGIONS).nudge
        if self.draws.chance(0.5):
            edit = self.any_kind().draw(self.draft(state))
        return self.edited(state, [edit])

    def redrawing(self, part: StatePart, draft: Draft) -> list[Edit]:
        """Edits that draw this part anew."""
        draws = self.draws
        if part in DECK_PARTS:
            drawn = draws.pick((decks.shuffle, decks.pattern))(draws)
            return [Edit(decks.rearrange, (DECK_PARTS.index(part), decks.PLAIN, *drawn))]
        if part == "seats":
            return [seats.reseat(draws, draft), seats.pass_turn(draws, draft)]
        if part == "cards":
            return [seats.deal(draws, draft)]
        kinds = (shapes.scatter, shapes.scatter, shapes.every, shapes.alternate)
        chosen = {
            "money": [columns.MONEY],
            "places": [columns.JAIL, columns.POSITION][:: draws.pick((1, 1, -1))],
            "properties": [columns.DEED, *draws.pick(([], [columns.OWNER], [columns.STATUS]))],
        }
        return [self._shaped(column, draws.pick(kinds), draft) for column in chosen[part]]

    def _block(self, draft: Draft) -> Edit:
        """A new layout for one block: improved by one owner, or shared out."""
        draws, view = self.draws, self._view(columns.DEED, draft)
        block, improved = draws.pick(MONOPOLY.blocks), draws.chance(1 / 2)
        owners = [draws.pick((draws.pick(view.values), view.value())) // STATUSES for _ in block]
        statuses = [draws.below(STATUSES if improved else MORTGAGED + 1) for _ in block]
        owners = owners[:1] * len(block) if improved else owners
        statuses = statuses[:1] * len(block) if draws.chance(1 / 2) else statuses
        return view.writing(block, list(map(columns.deed, owners, statuses)))

    def _copy_block(self, draft: Draft) -> Edit:
        """One block's layout for every block, for another, or in exchange for another's."""
        draws = self.draws
        view = self._view(draws.pick((columns.DEED, columns.STATUS)), draft)
        model, other = draws.pick(MONOPOLY.blocks), draws.pick(MONOPOLY.blocks)
        everywhere = [(model, block) for block in MONOPOLY.blocks]
        pairs = draws.pick((everywhere, [(model, other)], [(model, other), (other, model)]))
        values = list(view.values)
        for source, target in pairs:
            for place, index in enumerate(target):
                values[index] = view.values[source[place % len(source)]]
        slots = [index for _, target in pairs for index in target]
        return view.writing(slots, [values[index] for index in slots])

    def _view(self, column: Column, draft: Draft) -> ColumnValues:
        if draft is not self._viewed:
            self._viewed, self._views = draft, {}
        if column not in self._views:
            slots, allowed = column.slots_in(draft) or [0], column.values_in(draft)
            size, draws = len(allowed), self.draws
            near = self._amount_near if size > MONOPOLY.max_money else lambda _: draws.below(size)
            values = [column.get(draft, slot) - allowed.start for slot in slots]
            self._views[column] = ColumnValues(column, slots, values, size, draws, near)
        return self._views[column]

    def _shaped(self, column: Column, shape: Callable[[ColumnValues], Edit], draft: Draft) -> Edit:
        return shape(self._view(column, draft))

    def _deck_moves(self) -> Iterator[MutatorKind]:
        for draw, frames, weight in _DECK_MOVES:
            for which in range(DECKS):
                change = partial(self._rearranged, decks.rearrange, (which,), draw, frames)
                yield MutatorKind(DECK_PARTS[which], weight, change)
            for both in (decks.in_both, decks.in_step):
                change = partial(self._rearranged, both, (), draw, frames)
                yield MutatorKind("chance", weight / 5, change)
        yield MutatorKind("chance", 1, lambda _: decks.copy(0))
        yield MutatorKind("chest", 1, lambda _: decks.copy(1))

    def _rearranged(
        self,
        change: Callable[..., None],
        which: tuple[int, ...],
        draw: Callable[[Draws], decks.Drawn],
        frames: Sequence[int],
        _: Draft,
    ) -> Edit:
        return Edit(change, (*which, self.draws.pick(frames), *draw(self.draws)))
