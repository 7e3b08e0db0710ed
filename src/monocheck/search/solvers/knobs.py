"""The knobs of a state: small parts that can be changed without touching any other."""

from typing import Literal, NamedTuple

from monocheck.spec.compression import State
from monocheck.spec.compression.state import DECKS, HELD, MONOPOLY, NOBODY, Player
from monocheck.strategies.mutators.draft import LOTS, STATUSES, Draft, Edit, status_of
from monocheck.strategies.mutators.local import Site
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import solvent_seats

_STRETCH = 4  # cards, whose orders are few enough to try
_DECK_NAMES = ("chance", "chest")


class Knob(NamedTuple):
    kind: Literal["money", "position", "lot", "cards"]
    at: int  # a seat, a lot or a deck
    places: tuple[int, ...] = ()  # its properties, or its places in the deck

    @property
    def top(self) -> int:
        """The largest value of a knob that is a number; 0 for the others."""
        return {"money": MONOPOLY.max_money, "position": MONOPOLY.squares - 1}.get(self.kind, 0)

    @property
    def site(self) -> Site:
        """For mutators that may reach beyond it."""
        if self.kind == "lot":
            return Site(("owner", "mortgaged", "level"), self.places)
        if self.kind == "cards":
            return Site((_DECK_NAMES[self.at],), self.places)
        return Site((self.kind,), (self.at,))

    def value(self, state: State) -> int:
        return int(getattr(state.players[self.at] or Player(), self.kind))

    def set(self, value: int) -> Edit:
        return Edit(
            Draft.set_money if self.kind == "money" else Draft.set_position, (self.at, value)
        )

    def drawn(self, state: State, draws: Draws) -> Edit:
        """Another value, most likely."""
        if self.top:
            return self.set(draws.between(0, self.top))
        if self.kind == "cards":
            cards = _deck(state, self.at)[self.places[0] : self.places[-1] + 1]
            order = tuple(draws.shuffled(cards))
            return Edit(_put_cards, (self, cards[::-1] if order == cards else order))
        owners = [NOBODY, *solvent_seats(state.players)]
        statuses = draws.pick((2, STATUSES))
        deeds = tuple((draws.pick(owners), draws.below(statuses)) for _ in self.places)
        return Edit(_put_deeds, (self, deeds))

    def copied(self, donor: State) -> Edit:
        if self.top:
            return self.set(self.value(donor))
        if self.kind == "cards":
            return Edit(_put_cards, (self, tuple(_deck(donor, self.at)[p] for p in self.places)))
        held = [donor.properties[index] for index in self.places]
        return Edit(_put_deeds, (self, tuple((each.owner, status_of(each)) for each in held)))


def _deck(state: State, which: int) -> tuple[int, ...]:
    return (state.chance, state.chest)[which]


def _put_cards(draft: Draft, knob: Knob, cards: tuple[int, ...]) -> None:
    deck = draft.decks[knob.at]
    draft.decks[knob.at] = (*deck[: knob.places[0]], *cards, *deck[knob.places[-1] + 1 :])


def _put_deeds(draft: Draft, knob: Knob, deeds: tuple[tuple[int, int], ...]) -> None:
    for index, (owner, status) in zip(knob.places, deeds, strict=True):
        draft.set_deed(index, owner, status)


def knobs_of(state: State) -> list[Knob]:
    """Money first, since it can take any value."""
    seats = solvent_seats(state.players)
    knobs = [*(Knob("money", seat) for seat in seats), *(Knob("position", seat) for seat in seats)]
    for which in range(DECKS):
        places = tuple(range(MONOPOLY.deck_size - (_deck(state, which)[-1] == HELD)))
        knobs += [Knob("cards", which, places[at : at + _STRETCH]) for at in places[::_STRETCH]]
    return knobs + [Knob("lot", at, lot) for at, lot in enumerate(LOTS)]
