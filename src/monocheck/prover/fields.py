"""A state as variables. They are the same in every shape, so that terms are shared."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from monocheck.prover.machine.values import Rope
from monocheck.prover.terms.logic import all_different, greater
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Term, Value, memoised, variable
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.fields import fields, spell
from monocheck.spec.compression.rules import MOVER_SOLVENT, Profile
from monocheck.spec.compression.state import (
    DECKS,
    HELD,
    JAIL_CARD,
    NOBODY,
    Game,
    Player,
    Property,
    State,
)

Assignment = Mapping[Term, int]
FieldValues = tuple[int, ...]


class StateShape(NamedTuple):
    seats: int
    solvent: tuple[int, ...]  # their seats; a player's place in this is their rank


class RowVariable(NamedTuple):
    """One variable for several fields: it numbers the rows of values that they may have."""

    number: Term
    rows: tuple[FieldValues, ...]

    def token(self, column: int) -> Value:
        spelt = tuple(spell(row[column]) for row in self.rows)
        return tabulate(operator.getitem, spelt, self.number)

    def row(self, assignment: Assignment) -> FieldValues:
        return self.rows[assignment[self.number]]


class DeckVariables(NamedTuple):
    spot: Term  # the jail card's depth, or the deck's size if it is held
    faces: tuple[Term, ...]  # the card at each depth, unless the jail card or its gap is there

    def cards(self) -> list[Value]:
        size = len(self.faces)
        cards = [tabulate(_card, size, at, self.spot, face) for at, face in enumerate(self.faces)]
        all_different.update({card: self.spot for card in cards if type(card) is Term})
        return cards

    def order(self, assignment: Assignment) -> FieldValues:
        size, spot = len(self.faces), assignment[self.spot]
        return tuple(_card(size, at, spot, assignment[face]) for at, face in enumerate(self.faces))


def _card(size: int, depth: int, spot: int, face: int) -> int:
    return JAIL_CARD if spot == depth else HELD if spot == size == depth + 1 else face


class Variables:
    def __init__(self, profile: Profile, game: Game) -> None:
        self.profile, self.game = profile, game
        self.every: list[Term] = []
        ranks = range(game.max_players)
        self.turn = self._new(ranks)
        hands = product(range(DECKS + 1), repeat=game.max_players)
        self.hands = self._of_rows(row for row in hands if sum(row) <= DECKS)
        self.money = [self._new(range(game.max_money + 1)) for _ in ranks]
        self.places = [self._of_rows(places(profile, game)) for _ in ranks]
        self.properties = [self._of_rows(_titles(at, game)) for at in range(game.properties)]
        size = game.deck_size
        self.decks = [
            DeckVariables(
                self._new(range(size + 1)), tuple(self._new(range(1, size)) for _ in range(size))
            )
            for _ in range(DECKS)
        ]

    def _new(self, values: range) -> Term:
        self.every.append(variable(len(self.every), values))
        return self.every[-1]

    def _of_rows(self, rows: Iterable[FieldValues]) -> RowVariable:
        listed = tuple(rows)
        return RowVariable(self._new(range(len(listed))), listed)

    def state(self, shape: StateShape, assignment: Assignment) -> State:
        players: list[Player | None] = [None] * shape.seats
        for rank, seat in enumerate(shape.solvent):
            money, cards = assignment[self.money[rank]], self.hands.row(assignment)[rank]
            players[seat] = Player(money, cards, *self.places[rank].row(assignment))
        titles = (each.row(assignment) for each in self.properties)
        properties = tuple(Property(owner, bool(flag), level) for owner, flag, level in titles)
        chance, chest = (deck.order(assignment) for deck in self.decks)
        return State(assignment[self.turn], tuple(players), properties, chance, chest)


def _titles(index: int, game: Game) -> Iterable[FieldValues]:
    levels = range(1 if index in game.unimprovable else game.hotel_level + 1)
    yield NOBODY, False, 0
    for owner in range(game.max_players):
        yield owner, True, 0
        yield from ((owner, False, level) for level in levels)


@memoised
def variables_of(profile: Profile, game: Game) -> Variables:
    return Variables(profile, game)


def shapes(profile: Profile, game: Game) -> list[StateShape]:
    """Those with the most solvent players come first."""
    found = [
        StateShape(seats, tuple(seat for seat in range(seats) if flags[seat]))
        for seats in range(game.max_players, 0, -1)
        for flags in product((True, False), repeat=seats)
        if any(flags) or not MOVER_SOLVENT.applies(profile)
    ]
    return sorted(found, key=lambda shape: -len(shape.solvent))


def shape_of(state: State) -> StateShape:
    seats = tuple(seat for seat, player in enumerate(state.players) if player is not None)
    return StateShape(len(state.players), seats)


def assignment_of(variables: Variables, state: State) -> dict[Term, int]:
    found = {leaf: leaf.low for leaf in variables.every} | {variables.turn: state.turn}
    solvent = [player for player in state.players if player is not None]
    hands = [0] * variables.game.max_players
    for rank, (money, cards, *place) in enumerate(solvent):
        places, hands[rank] = variables.places[rank], cards
        found |= {variables.money[rank]: money, places.number: places.rows.index(tuple(place))}
    found[variables.hands.number] = variables.hands.rows.index(tuple(hands))
    for titles, title in zip(variables.properties, state.properties, strict=True):
        found[titles.number] = titles.rows.index(title)
    for deck, order in zip(variables.decks, (state.chance, state.chest), strict=True):
        found[deck.spot] = order.index(JAIL_CARD) if JAIL_CARD in order else len(order)
        found |= {face: card for face, card in zip(deck.faces, order, strict=True) if card > 0}
    return found


def text_of(state: State) -> str:
    """As `format_state` gives it, but for a game of any size."""
    return "".join(f"{spell(value)};" for _, value in fields(state))


@memoised
def _tokens(state: Variables) -> tuple[Sequence[Sequence[Value]], Sequence[Value]]:
    """Those of each rank, and those that follow the players."""
    ranks = [
        (spell(False), tabulate(str, money), state.hands.token(rank), *map(place.token, (0, 1)))
        for rank, (money, place) in enumerate(zip(state.money, state.places, strict=True))
    ]
    titles = [each.token(column) for each in state.properties for column in range(3)]
    return ranks, titles + [tabulate(str, card) for deck in state.decks for card in deck.cards()]


def state_text(shape: StateShape, profile: Profile, game: Game) -> Rope:
    """With the closing `;`, without the newline. Each token and each `;` is a piece."""
    state = variables_of(profile, game)
    ranks, rest = _tokens(state)
    # Where the first seats are bankrupt, an encoder may count on a turn that is past them.
    turn = greater(state.turn, shape.solvent[0] if MOVER_SOLVENT.applies(profile) else 0)
    tokens: list[Value] = [str(shape.seats), tabulate(str, turn)]
    for seat in range(shape.seats):
        tokens += ranks[shape.solvent.index(seat)] if seat in shape.solvent else [spell(True)]
    return Rope("", tuple(piece for token in (*tokens, *rest) for piece in (token, ";")))
