"""The kinds of move from a valid state to a valid neighbour, for a search to choose among."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from monocheck.spec.compression.state import DECKS, MONOPOLY, NOBODY, Player
from monocheck.strategies import climb_columns as columns
from monocheck.strategies import climb_decks as decks
from monocheck.strategies.climb_columns import Column, View
from monocheck.strategies.climb_draft import MORTGAGED, STATUSES, Dice, Draft, Edit

# Parts of a state whose costs are mostly independent of each other.
Part = Literal["seats", "cards", "money", "places", "properties", "chance", "chest"]
DECK_PARTS: tuple[Part, Part] = ("chance", "chest")

_PURSES = MONOPOLY.max_money + 1
_MONEY_BITS = MONOPOLY.max_money.bit_length()
# Ends of the range, the sign bit and alternating bits: the likeliest worst cases.
_PLAIN_MONEY = (0, 1, 0x7FFF, 0x8000, 0x5555, 0xAAAA, 0xFFFE, 0xFFFF)
_ROUND_MONEY = sorted(
    {
        *(2**power + by for power in range(_MONEY_BITS) for by in (-1, 0, 1)),
        *(10**power + by for power in range(5) for by in (-1, 0)),
        *(0x1111 * digit for digit in range(16)),
        *(first * 10_000 + 1111 * digit for first in (1, 5) for digit in range(10)),
        *(1500 + by for by in (-1, 0, 1)),  # what a player starts the game with
    }
)


class Move(NamedTuple):
    part: Part
    weight: float  # its share of the tries, before anything is known of the codec
    draw: Callable[[Draft], Edit]


def _money_near(dice: Dice, harvested: Sequence[int], money: int) -> int:
    kind = dice.below(10)
    if kind < 4:
        base = (2, 10, 10, 16)[kind]
        unit = base ** dice.below({2: _MONEY_BITS, 10: 5, 16: 4}[base])
        changed: int = money + unit * dice.below(base - 1) + unit
        return (changed - unit * base * (changed // unit % base < money // unit % base)) % _PURSES
    if kind == 4:
        return (money + dice.pick((1, -1)) * dice.pick((1, dice.pick(_ROUND_MONEY)))) % _PURSES
    if kind == 5:
        return dice.pick(_PLAIN_MONEY)
    if kind == 6:
        return dice.pick(_ROUND_MONEY)
    if kind < 9 and harvested:
        return dice.pick(harvested)
    return dice.below(_PURSES) >> dice.pick((0, 0, dice.below(_MONEY_BITS)))


def _players(draft: Draft, seats: int, bankrupt: int) -> None:
    """So many seats, with those in the bit mask bankrupt. A newcomer copies another player."""
    models = [player for player in draft.players if player] or [Player()]
    draft.set_players(
        [
            None if bankrupt >> seat & 1 else draft.player(seat) or models[seat % len(models)]
            for seat in range(seats)
        ]
    )


def _swap_seats(draft: Draft, first: int, second: int) -> None:
    if max(first, second) < len(draft.players):
        draft.players[first], draft.players[second] = draft.players[second], draft.players[first]
        names = {seat: seat for seat in range(NOBODY, len(draft.players))}
        names |= {first: second, second: first}
        draft.rename_owners(names)
        draft.turn = names[draft.turn]


def _copy_player(draft: Draft, model: Player, seats: Sequence[int]) -> None:
    for seat in seats:
        if player := draft.player(seat):
            draft.players[seat] = model._replace(cards=player.cards)


def full_table() -> Edit:
    return Edit(_players, (MONOPOLY.max_players, 0))


class Neighbours:
    """`numbers` are constants of the encoder: sums of money worth trying, with those next to them."""

    def __init__(self, dice: Dice, numbers: Sequence[int] = ()) -> None:
        self._dice = dice
        harvested = {
            (number + by) % _PURSES
            for number in numbers
            if MONOPOLY.squares < abs(number) <= _PURSES
            for by in (-1, 0, 1)
        }
        self._money_near = partial(_money_near, dice, sorted(harvested))
        self._viewed: Draft | None = None
        self._views: dict[Column, View] = {}
        self.moves = [*self._table_moves(), *self._column_moves(), *self._deck_moves()]

    def fresh(self, part: Part, draft: Draft) -> list[Edit]:
        """Edits that draw this part anew."""
        dice = self._dice
        if part in DECK_PARTS:
            drawn = dice.pick((decks.shuffle, decks.pattern))(dice)
            return [Edit(decks.rearrange, (DECK_PARTS.index(part), decks.PLAIN, *drawn))]
        if part == "seats":
            return [self._seating(draft), self._turn(draft)]
        if part == "cards":
            return [self._deal(draft)]
        shapes = (columns.scatter, columns.scatter, columns.every, columns.alternate)
        chosen = {
            "money": [columns.MONEY],
            "places": [columns.JAIL, columns.POSITION][:: dice.pick((1, 1, -1))],
            "properties": [columns.DEED, *dice.pick(([], [columns.OWNER], [columns.STATUS]))],
        }
        return [self._shaped(column, dice.pick(shapes), draft) for column in chosen[part]]

    def _table_moves(self) -> Iterator[Move]:
        yield Move("seats", 2, self._seating)
        yield Move("seats", 2, self._turn)
        yield Move("seats", 1, self._swap)
        yield Move("cards", 4, self._deal)
        yield Move("places", 1, self._copy)
        yield Move("properties", 4, self._block)
        yield Move("properties", 3, self._copy_block)

    def _seating(self, draft: Draft) -> Edit:
        dice, seats = self._dice, len(draft.players)
        bankrupt = sum(1 << seat for seat, player in enumerate(draft.players) if player is None)
        if dice.one_in(2):
            seats = dice.pick((MONOPOLY.max_players, 1 + dice.below(MONOPOLY.max_players)))
        everyone, somebody = 2**seats - 1, 1 << dice.below(seats)
        masks = (0, 0, bankrupt ^ somebody, bankrupt ^ somebody, everyone ^ somebody, everyone)
        return Edit(_players, (seats, dice.pick((*masks, 0x55, 0xAA, dice.below(everyone)))))

    def _turn(self, draft: Draft) -> Edit:
        return Edit(Draft.set_turn, (self._dice.below(len(draft.players)),))

    def _swap(self, draft: Draft) -> Edit:
        seats = len(draft.players)
        return Edit(_swap_seats, (self._dice.below(seats), self._dice.below(seats)))

    def _deal(self, draft: Draft) -> Edit:
        dice, holders = self._dice, draft.holders()
        seat = dice.below(len(draft.players))
        for which in dice.pick(((0,), (1,), (0, 1), (0, 1))):
            holders[which] = dice.pick((NOBODY, seat, seat, dice.below(len(draft.players))))
        place = dice.pick((0, MONOPOLY.deck_size - 1, dice.below(MONOPOLY.deck_size)))
        return Edit(Draft.deal, (tuple(holders), place if NOBODY in holders else 0))

    def _copy(self, draft: Draft) -> Edit:
        seats = range(len(draft.players))
        to = seats if self._dice.one_in(2) else (self._dice.pick(seats),)
        return Edit(_copy_player, (self._dice.pick(draft.players) or Player(), to))

    def _block(self, draft: Draft) -> Edit:
        """A new layout for one block: improved by one owner, or shared out."""
        dice, view = self._dice, self._view(columns.DEED, draft)
        block, improved = dice.pick(MONOPOLY.blocks), dice.one_in(2)
        owners = [dice.pick((dice.pick(view.values), view.value())) // STATUSES for _ in block]
        statuses = [dice.below(STATUSES if improved else MORTGAGED + 1) for _ in block]
        owners = owners[:1] * len(block) if improved else owners
        statuses = statuses[:1] * len(block) if dice.one_in(2) else statuses
        return view.writing(
            block, [o * STATUSES + s for o, s in zip(owners, statuses, strict=True)]
        )

    def _copy_block(self, draft: Draft) -> Edit:
        """One block's layout for every block, for another, or in exchange for another's."""
        dice = self._dice
        view = self._view(dice.pick((columns.DEED, columns.STATUS)), draft)
        model, other = dice.pick(MONOPOLY.blocks), dice.pick(MONOPOLY.blocks)
        everywhere = [(model, block) for block in MONOPOLY.blocks]
        pairs = dice.pick((everywhere, [(model, other)], [(model, other), (other, model)]))
        values = list(view.values)
        for source, target in pairs:
            for place, index in enumerate(target):
                values[index] = view.values[source[place % len(source)]]
        slots = [index for _, target in pairs for index in target]
        return view.writing(slots, [values[index] for index in slots])

    def _view(self, column: Column, draft: Draft) -> View:
        if draft is not self._viewed:
            self._viewed, self._views = draft, {}
        if column not in self._views:
            slots, size, dice = column.slots(draft) or [0], column.size(draft), self._dice
            near = self._money_near if column is columns.MONEY else lambda _: dice.below(size)
            values = [column.get(draft, slot) for slot in slots]
            self._views[column] = View(column, slots, values, size, dice, near)
        return self._views[column]

    def _shaped(self, column: Column, shape: Callable[[View], Edit], draft: Draft) -> Edit:
        return shape(self._view(column, draft))

    def _column_moves(self) -> Iterator[Move]:
        shares: list[tuple[Part, Column, float]] = [
            ("money", columns.MONEY, 1),
            ("places", columns.POSITION, 0.7),
            ("places", columns.JAIL, 0.2),
            ("properties", columns.OWNER, 0.4),
            ("properties", columns.LANDLORD, 0.4),
            ("properties", columns.STATUS, 0.5),
            ("properties", columns.DEED, 0.5),
        ]
        shapes = {
            columns.one: 8,
            columns.every: 6,
            columns.some: 2,
            columns.alternate: 2,
            columns.repeat: 2,
            columns.stride: 2,
            columns.shift: 2,
            columns.rename: 2,
            columns.reorder: 1.5,
            columns.few: 1,
        }
        for part, column, share in shares:
            for shape, weight in shapes.items():
                yield Move(part, share * weight, partial(self._shaped, column, shape))

    def _deck_moves(self) -> Iterator[Move]:
        others = (decks.BACKWARDS, decks.PLACES, decks.PLACES_BACKWARDS)
        kinds: list[tuple[Callable[[Dice], decks.Drawn], Sequence[int], float]] = [
            (decks.swap, [decks.PLAIN], 3),
            (decks.swap_twice, [decks.PLAIN], 1),
            (decks.move_run, [decks.PLAIN], 3),
            (decks.move_run, [decks.PLACES, decks.RELATIVE], 1),
            (decks.flip_run, [decks.PLAIN], 2),
            (decks.change_rank, [decks.PLAIN], 2),
            (decks.change_rank, [*others, decks.RELATIVE], 1),
            (decks.turn, [decks.PLAIN], 1),
            (decks.simple_pattern, decks.FRAMES, 2),
            (decks.pattern, [decks.PLAIN, *decks.FRAMES], 2),
        ]
        for draw, frames, weight in kinds:
            for which in range(DECKS):
                change = partial(self._rearranged, decks.rearrange, (which,), draw, frames)
                yield Move(DECK_PARTS[which], weight, change)
            for both in (decks.in_both, decks.in_step):
                yield Move("chance", weight / 5, partial(self._rearranged, both, (), draw, frames))
        yield Move("chance", 1, lambda _: decks.copy(0))
        yield Move("chest", 1, lambda _: decks.copy(1))

    def _rearranged(
        self,
        change: Callable[..., None],
        which: tuple[int, ...],
        draw: Callable[[Dice], decks.Drawn],
        frames: Sequence[int],
        _: Draft,
    ) -> Edit:
        return Edit(change, (*which, self._dice.pick(frames), *draw(self._dice)))


def graft(part: Part, donor: Draft) -> list[Edit]:
    """Edits that give a state this part of another."""
    if part == "seats":
        bankrupt = sum(1 << seat for seat, player in enumerate(donor.players) if player is None)
        return [Edit(_players, (len(donor.players), bankrupt)), Edit(Draft.set_turn, (donor.turn,))]
    if part == "cards":
        return [Edit(Draft.deal, (tuple(donor.holders()),))]
    if part in DECK_PARTS:
        which = DECK_PARTS.index(part)
        return [Edit(_graft_deck, (which, donor.decks[which], donor.holders()[which]))]
    chosen = {
        "money": [columns.MONEY],
        "places": [columns.POSITION, columns.JAIL],
        "properties": [columns.DEED],
    }
    edits = []
    for column in chosen[part]:
        slots = tuple(column.slots(donor))
        values = tuple(column.get(donor, slot) for slot in slots)
        edits.append(Edit(columns.write, (column, slots, values)))
    return edits


def _graft_deck(draft: Draft, which: int, deck: tuple[int, ...], holder: int) -> None:
    holders = draft.holders()
    if NOBODY in (holder, holders[which]):
        holders[which] = holder
    draft.decks[which] = deck
    draft.deal(holders)
