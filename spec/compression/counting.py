"""The exact number of valid states, and a bijection between them and 0..count-1."""

from bisect import bisect_right
from functools import cache
from itertools import accumulate, combinations_with_replacement, product
from math import factorial
from typing import NamedTuple

from monocheck.spec.compression import rules
from monocheck.spec.compression.estates import Estates, renaming
from monocheck.spec.compression.rules import DEFAULT_PROFILE, Profile
from monocheck.spec.compression.state import FREE, HELD, MONOPOLY, Game, Player, State


@cache
def places(profile: Profile, game: Game = MONOPOLY) -> tuple[tuple[int, int], ...]:
    """Every valid (position, jail turns) of a solvent player, the plainest first."""
    return tuple(
        (position, jail)
        for jail in range(FREE, game.max_jail_turns + 1)
        for position in range(game.squares)
        if jail == FREE or position == game.jail or not rules.JAIL_SQUARE.applies(profile)
        if position != game.go_to_jail or not rules.GO_TO_JAIL_EMPTY.applies(profile)
    )


class _Table(NamedTuple):
    """A number of seats and its bankruptcies, with the seats that may move and that may own."""

    seats: int
    solvent: tuple[int, ...]
    movers: tuple[int, ...]
    owners: tuple[int, ...]


class _Deal(NamedTuple):
    """Which decks lack their jail card, and how many each solvent player holds."""

    lent: tuple[bool, ...]
    hands: tuple[int, ...]


def _tables(profile: Profile, game: Game) -> list[_Table]:
    found = []
    for seats in range(1, game.max_players + 1):
        everyone = tuple(range(seats))
        for flags in product((True, False), repeat=seats):
            solvent = tuple(seat for seat in everyone if flags[seat])
            movers = solvent if rules.MOVER_SOLVENT.applies(profile) else everyone
            owners = solvent if rules.BANKRUPT_OWN_NOTHING.applies(profile) else everyone
            if movers:
                found.append(_Table(seats, solvent, movers, owners))
    return found


@cache
def _deals(solvent: int, game: Game) -> tuple[list[_Deal], list[int]]:
    """Each deal, and where its run of deck orders starts; one more start marks the end."""
    deals = [
        _Deal(lent, tuple(holders.count(player) for player in range(solvent)))
        for lent in product((False, True), repeat=2)
        for holders in combinations_with_replacement(range(solvent), sum(lent))
    ]
    sizes = (_orders(deal.lent[0], game) * _orders(deal.lent[1], game) for deal in deals)
    return deals, [0, *accumulate(sizes)]


def _orders(lent: bool, game: Game) -> int:
    return factorial(game.deck_size - lent)


def _unrank_deck(number: int, lent: bool, game: Game) -> tuple[int, ...]:
    cards = list(range(lent, game.deck_size))
    deck = []
    for left in range(len(cards), 0, -1):
        number, place = divmod(number, left)
        deck.append(cards.pop(place))
    return (*deck, HELD) if lent else tuple(deck)


def _rank_deck(deck: tuple[int, ...]) -> int:
    cards = [card for card in deck if card != HELD]
    number = 0
    for place in reversed(range(len(cards))):
        smaller = sum(card < cards[place] for card in cards[place:])
        number = number * (len(cards) - place) + smaller
    return number


class _Numbering:
    """States by table; within one, a mixed-radix number of its independent parts."""

    def __init__(self, profile: Profile, game: Game) -> None:
        self._game = game
        self._places = places(profile, game)
        self._purses = game.max_money + 1
        self._tables = _tables(profile, game)
        sizes = {len(table.owners) for table in self._tables}
        self._estates = {owners: Estates(owners, profile, game) for owners in sizes}
        self._starts = [0, *accumulate(map(self._size, self._tables))]
        self.count = self._starts[-1]

    def _size(self, table: _Table) -> int:
        solvent = len(table.solvent)
        players: int = (self._purses * len(self._places)) ** solvent
        decks = _deals(solvent, self._game)[1][-1]
        return len(table.movers) * players * self._estates[len(table.owners)].count * decks

    def unrank(self, number: int) -> State:
        which = bisect_right(self._starts, number) - 1
        seats, solvent, movers, owners = self._tables[which]
        number, mover = divmod(number - self._starts[which], len(movers))

        deals, starts = _deals(len(solvent), self._game)
        number, cards = divmod(number, starts[-1])
        which = bisect_right(starts, cards) - 1
        lent, hands = deals[which]
        chest, chance = divmod(cards - starts[which], _orders(lent[0], self._game))

        players: list[Player | None] = [None] * seats
        for seat, hand in zip(solvent, hands, strict=True):
            number, money = divmod(number, self._purses)
            number, place = divmod(number, len(self._places))
            players[seat] = Player(money, hand, *self._places[place])

        seated = renaming(tuple(range(len(owners))), owners, self._game)
        return State(
            movers[mover],
            tuple(players),
            tuple([seated[held] for held in self._estates[len(owners)].unrank(number)]),
            _unrank_deck(chance, lent[0], self._game),
            _unrank_deck(chest, lent[1], self._game),
        )

    def rank(self, state: State) -> int:
        players = {seat: player for seat, player in enumerate(state.players) if player is not None}
        key = len(state.players), tuple(players)
        which = next(i for i, table in enumerate(self._tables) if table[:2] == key)
        _, solvent, movers, owners = self._tables[which]

        unseated = renaming(owners, tuple(range(len(owners))), self._game)
        number = self._estates[len(owners)].rank([unseated[held] for held in state.properties])
        for player in reversed(players.values()):
            number = number * len(self._places) + self._places.index((player.position, player.jail))
            number = number * self._purses + player.money

        deals, starts = _deals(len(solvent), self._game)
        lent = state.chance[-1] == HELD, state.chest[-1] == HELD
        deal = deals.index(_Deal(lent, tuple(player.cards for player in players.values())))
        orders = _rank_deck(state.chest) * _orders(lent[0], self._game) + _rank_deck(state.chance)
        number = number * starts[-1] + starts[deal] + orders
        return self._starts[which] + number * len(movers) + movers.index(state.turn)


@cache
def _numbering(profile: Profile, game: Game) -> _Numbering:
    rules.rules_of(profile)  # refuses an unknown name
    return _Numbering(profile, game)


def count(profile: Profile = DEFAULT_PROFILE, game: Game = MONOPOLY) -> int:
    return _numbering(profile, game).count


def unrank(number: int, profile: Profile = DEFAULT_PROFILE, game: Game = MONOPOLY) -> State:
    """The state with this number. Number 0 is the plainest state."""
    numbering = _numbering(profile, game)
    if not 0 <= number < numbering.count:
        raise ValueError(f"no {profile} state has the number {number}")
    return numbering.unrank(number)


def rank(state: State, profile: Profile = DEFAULT_PROFILE, game: Game = MONOPOLY) -> int:
    if broken := rules.violations(state, profile, game):
        raise ValueError(f"not a valid {profile} state: {broken[0]}")
    return _numbering(profile, game).rank(state)
