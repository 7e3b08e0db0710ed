"""What every mutator works on: a mutable copy of a state, repaired when the changes are done."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from monocheck.spec.compression import Player, Profile, Property, State, rules
from monocheck.spec.compression.state import FREE, HELD, JAIL_CARD, MONOPOLY, NOBODY
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import property_of, repair, solvent_seats, with_jail_card

# A property's status is BARE, MORTGAGED, or MORTGAGED plus its improvement level.
BARE, MORTGAGED = 0, 1
STATUSES = MORTGAGED + MONOPOLY.hotel_level + 1

# A lot is a colour block, or one property outside the blocks. They are in board order.
LOTS = tuple(sorted([*MONOPOLY.blocks, *((index,) for index in MONOPOLY.unimprovable)]))
LOT_OF = {index: lot for lot in LOTS for index in lot}


def status_of(held: Property) -> int:
    return held.level + MORTGAGED if held.level else int(held.mortgaged)


class Draft:
    """A state that may break the rules. A setter also clears what would make `repair` undo it."""

    def __init__(self, state: State, profile: Profile, draws: Draws) -> None:
        self.profile, self.draws = profile, draws
        self._load(state)

    def _load(self, state: State) -> None:
        self.turn = state.turn
        self.players = list(state.players)
        self.properties = list(state.properties)
        self.decks = [state.chance, state.chest]

    def after(self, mutators: Iterable["Mutator"]) -> Self:
        for mutator in mutators:
            mutator(self)
        return self

    def state(self, first_served: int = 0) -> State:
        """The nearest valid state. See `repair` for `first_served`."""
        draft = State(self.turn, tuple(self.players), tuple(self.properties), *self.decks)
        return repair(draft, self.profile, first_served)

    def solvent(self) -> list[int]:
        return solvent_seats(self.players)

    def player(self, seat: int) -> Player | None:
        return self.players[seat] if seat < len(self.players) else None

    def set_turn(self, seat: int) -> None:
        self.turn = seat

    def set_money(self, seat: int, money: int) -> None:
        if player := self.player(seat):
            self.players[seat] = Player(money, *player[1:])

    def set_position(self, seat: int, position: int) -> None:
        if player := self.player(seat):
            freed = position != MONOPOLY.jail and rules.JAIL_SQUARE.applies(self.profile)
            self.players[seat] = Player(*player[:2], position, FREE if freed else player.jail)

    def set_jail(self, seat: int, jail: int) -> None:
        if player := self.player(seat):
            self.players[seat] = Player(*player[:3], jail)

    def set_players(self, players: Sequence[Player | None]) -> None:
        """Seat these players. What those who leave had goes to those who stay."""
        holders = self.holders()
        self.players = list(players)
        self.deal(holders)
        self._load(self.state())

    def _newcomer(self) -> Player:
        return self.draws.pick([player for player in self.players if player] or [Player()])

    def set_player_count(self, count: int) -> None:
        newcomers = [self._newcomer() for _ in range(len(self.players), count)]
        self.set_players([*self.players, *newcomers][:count])

    def make_solvent(self, seat: int) -> int:
        """Returns the seat, counted from 0, once it has a solvent player. -1 is the last."""
        seat %= MONOPOLY.max_players if seat >= 0 else len(self.players)
        if not self.player(seat):
            players = self.players + [self._newcomer() for _ in range(len(self.players), seat + 1)]
            players[seat] = self._newcomer()
            self.set_players(players)
        return seat

    def make_bankrupt(self, seats: Sequence[int]) -> None:
        self.set_players([None if s in seats else p for s, p in enumerate(self.players)])

    def rename_owners(self, names: dict[int, int]) -> None:
        """An owner that `names` leaves out stays as it is."""
        self.properties = [
            property_of(names.get(p.owner, p.owner), *p[1:]) for p in self.properties
        ]

    def holders(self) -> list[int]:
        """For each deck, the seat that holds its jail card, or NOBODY."""
        seats = (s for s, player in enumerate(self.players) if player for _ in range(player.cards))
        return [next(seats) if deck[-1] == HELD else NOBODY for deck in self.decks]

    def deal(self, holders: Sequence[int], place: int = 0) -> None:
        """Give each deck's jail card to a seat, or put it back in the deck at `place`."""
        solvent, hands = self.solvent(), []
        for which, holder in enumerate(holders):
            deck = self.decks[which]
            if holder != NOBODY and solvent:
                hands.append(next((seat for seat in solvent if seat >= holder), solvent[-1]))
                self.decks[which] = with_jail_card(deck, lent=True)
            elif deck[-1] == HELD:
                self.decks[which] = (*deck[:place], JAIL_CARD, *deck[place:-1])
        self.players = [
            player and Player(player.money, hands.count(seat), *player[2:])
            for seat, player in enumerate(self.players)
        ]

    def set_card(self, place: int, card: int, which: int) -> None:
        """Swap a card into its place, first lending or returning the jail card if need be."""
        if card in (HELD, JAIL_CARD) or place == MONOPOLY.deck_size - 1:
            holders = self.holders()
            holders[which] = max(holders[which], self.turn) if card == HELD else NOBODY
            self.deal(holders)
        if card != HELD:
            deck = list(self.decks[which])
            deck[deck.index(card)], deck[place] = deck[place], card
            self.decks[which] = tuple(deck)

    def _clear_buildings(self, index: int) -> None:
        for other in LOT_OF[index]:
            self.properties[other] = property_of(*self.properties[other][:2])

    def set_owner(self, index: int, owner: int) -> None:
        """Hand over one property, which costs its block any buildings."""
        if owner != self.properties[index].owner:
            self._clear_buildings(index)
            self.properties[index] = property_of(owner, self.properties[index].mortgaged)

    def set_landlord(self, index: int, owner: int) -> None:
        """Hand over this property's whole block, with its buildings."""
        for other in LOT_OF[index]:
            self.properties[other] = property_of(owner, *self.properties[other][1:])

    def set_status(self, index: int, status: int) -> None:
        owner, level = self.properties[index].owner, max(status - MORTGAGED, 0)
        if level and len(LOT_OF[index]) == 1:
            return
        if status != BARE and owner == NOBODY:
            owner = self.turn
        if level:
            self.set_landlord(index, owner)
        elif status == MORTGAGED and rules.IMPROVED_BLOCK_UNMORTGAGED.applies(self.profile):
            self._clear_buildings(index)
        self.properties[index] = property_of(owner, status == MORTGAGED, level)

    def set_level(self, index: int, level: int) -> None:
        self.set_status(index, MORTGAGED + level if level else BARE)

    def set_deed(self, index: int, owner: int, status: int) -> None:
        self.set_owner(index, owner)
        if owner != NOBODY:
            self.set_status(index, status)


Mutator = Callable[[Draft], None]


@dataclass(frozen=True, slots=True)
class Edit:
    """A mutator whose choices are already made. It can be compared, and applied to any state."""

    change: Callable[..., None]  # takes a draft, then `args`
    args: tuple[object, ...] = ()

    def __call__(self, draft: Draft) -> None:
        self.change(draft, *self.args)


def mutate(state: State, mutators: Iterable[Mutator], profile: Profile, draws: Draws) -> State:
    draft = Draft(state, profile, draws).after(mutators)
    return draft.state(first_served=draws.below(MONOPOLY.properties))
