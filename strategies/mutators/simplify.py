"""Mutators that make a state plainer, in passes from the largest change to the smallest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from monocheck.spec.compression import Player, Profile, Property, State
from monocheck.spec.compression.state import DECKS, FREE, HELD, MONOPOLY, NOBODY, UNOWNED
from monocheck.strategies.fields.decks import deck_of
from monocheck.strategies.fields.properties import GROUPS
from monocheck.strategies.mutators.columns import BOARD
from monocheck.strategies.mutators.draft import Draft, Edit, Mutator, mutate
from monocheck.strategies.random import Draws, edge_values
from monocheck.strategies.repair import DeckOrder, property_of

_PLAIN = Player()
_Offers = Iterator[Sequence[Mutator]]  # each gives one candidate


def _cards(deck: DeckOrder) -> list[int]:
    return [card for card in deck if card != HELD]


def complexity(state: State) -> tuple[int, int, int]:
    """A sort key: the seats, the fields that are not plain, and how far from plain they are."""
    distances = [state.turn]
    for player in state.players:
        distances += (1,) if player is None else (*player[:3], player.jail - FREE)
    for owner, mortgaged, level in state.properties:
        distances += owner - NOBODY, mortgaged, level
    for cards in map(_cards, (state.chance, state.chest)):
        distances += (abs(card - due) for card, due in zip(cards, sorted(cards), strict=True))
    return len(state.players), len(distances) - distances.count(0), sum(distances)


def set_everyone(draft: Draft, **fields: int) -> None:
    draft.players = [player and player._replace(**fields) for player in draft.players]


def change_properties(
    draft: Draft, change: Callable[[Property], Property], indices: Iterable[int] = BOARD
) -> None:
    for index in indices:
        draft.properties[index] = change(draft.properties[index])


def sort_deck(draft: Draft, which: int) -> None:
    _set_deck(draft, which, sorted(_cards(draft.decks[which])))


def _set_deck(draft: Draft, which: int, cards: Sequence[int]) -> None:
    draft.decks[which] = deck_of(cards)


def _set_player(draft: Draft, seat: int, player: Player) -> None:
    draft.players[seat] = player


def _end_bankruptcies(draft: Draft) -> None:
    draft.turn, draft.players = 0, [player or _PLAIN for player in draft.players]


def _keep_seats(draft: Draft, kept: Sequence[int], heir: int) -> None:
    """The properties of the other seats go to `heir`."""
    names = {seat: place for place, seat in enumerate(kept)}
    draft.rename_owners(dict.fromkeys(range(len(draft.players)), heir) | names)
    draft.turn, draft.players = names.get(draft.turn, 0), [draft.players[seat] for seat in kept]


_PLAINER_PROPERTY: tuple[Callable[[Property], Property], ...] = (
    _disown := lambda held: UNOWNED,
    lambda held: property_of(held.owner),
    lambda held: property_of(held.owner, False, held.level),
    lambda held: property_of(min(held.owner, 0), held.mortgaged, held.level),
    lambda held: property_of(held.owner - (held.owner > 0), held.mortgaged, held.level),
    lambda held: property_of(held.owner, held.mortgaged, min(held.level, 1)),
    lambda held: property_of(held.owner, held.mortgaged, max(held.level - 1, 0)),
)
NO_MONEY = partial(set_everyone, money=0)
ALL_ON_GO = partial(set_everyone, position=0, jail=FREE)
NOTHING_OWNED = Edit(change_properties, (_disown,))
NO_JAIL_CARD_HELD = Edit(Draft.deal, ((NOBODY,) * DECKS,))
_RESETS: tuple[Mutator, ...] = (
    *(_end_bankruptcies, NO_MONEY, ALL_ON_GO, NOTHING_OWNED),
    *(Edit(sort_deck, (0,)), Edit(sort_deck, (1,)), NO_JAIL_CARD_HELD),
)


def _parts(state: State) -> _Offers:
    """Reset all the parts, all but one or two, or only one."""
    yield *_RESETS, Edit(_keep_seats, ((0,), NOBODY))
    for kept in (0, 1, 2, len(_RESETS) - 1):
        yield from combinations(_RESETS, len(_RESETS) - kept)


def _seats(state: State) -> _Offers:
    seats = range(len(state.players))
    choices: list[Sequence[int]] = [seats[:size] for size in seats[1:]]
    for size in {1, 2, len(seats) - 1} & set(seats[1:]):
        choices += combinations(seats, size)
    for kept in choices:
        yield from ([Edit(_keep_seats, (kept, heir))] for heir in (len(kept) - 1, NOBODY))


def _players(state: State) -> _Offers:
    seats = range(len(state.players))
    for kept in (*combinations(seats, 1), *combinations(seats, 2)):
        yield [Edit(_set_player, (seat, _PLAIN)) for seat in seats if seat not in kept]
    for seat, player in enumerate(state.players):
        yield [Edit(_set_player, (seat, _PLAIN))]
        if player is not None:
            for plainer in (
                player._replace(money=0),
                player._replace(position=0, jail=FREE),
                player._replace(jail=FREE),
                player._replace(cards=player.cards // 2),
            ):
                yield [Edit(_set_player, (seat, plainer))]
    yield from ([Edit(Draft.set_turn, (turn,))] for turn in range(state.turn))


def _many_properties(state: State) -> _Offers:
    for kept in (*GROUPS, *([index] for index in BOARD)):
        yield [Edit(change_properties, (_disown, set(BOARD) - set(kept)))]
    for cut in BOARD:
        for side in (BOARD[cut:], BOARD[:cut]):
            yield [Edit(change_properties, (_disown, side))]
    yield from ([Edit(change_properties, (change,))] for change in _PLAINER_PROPERTY)


def _few_properties(state: State) -> _Offers:
    owned = [[index] for index, held in enumerate(state.properties) if held != UNOWNED]
    for indices in (*GROUPS, *owned):
        yield from ([Edit(change_properties, (change, indices))] for change in _PLAINER_PROPERTY)


def _tidier(which: int, deck: DeckOrder) -> Iterator[Edit]:
    cards = _cards(deck)
    for place, card in enumerate(cards):
        only_it, at_home = sorted(cards), cards.copy()
        home = only_it.index(card)
        only_it[home], only_it[place] = only_it[place], card
        at_home[home], at_home[place] = card, cards[home]
        top, rest = cards[:place], cards[place:]
        for order in (top + sorted(rest), sorted(top) + rest, only_it, at_home):
            yield Edit(_set_deck, (which, order))


def _decks(state: State) -> _Offers:
    chances, chests = list(_tidier(0, state.chance)), list(_tidier(1, state.chest))
    yield from ([edit] for edit in chances + chests)
    yield from zip(chances, chests, strict=False)


def _less_money(money: int) -> set[int]:
    """Lower amounts, changing one hexadecimal digit each, so that four steps find a threshold."""
    lower = {edge for edge in edge_values(0, MONOPOLY.max_money) if edge & (edge - 1) == 0}
    for unit in (1, 16, 256, 4096):
        lower |= {money - times * unit for times in range(1, 16)}
        lower |= {money % unit, money - money % unit}
    return {amount for amount in lower if 0 <= amount < money}


def _values(state: State) -> _Offers:
    for seat, player in enumerate(state.players):
        if player is not None:
            for change, lower in (
                (Draft.set_money, _less_money(player.money)),
                (Draft.set_position, range(player.position)),
                (Draft.set_jail, range(player.jail)),
            ):
                yield from ([Edit(change, (seat, value))] for value in lower)


def _shared_money(state: State) -> _Offers:
    """Lower everyone's money together, which keeps equal amounts equal and gaps as they are."""
    balances = {seat: p.money for seat, p in enumerate(state.players) if p and p.money}
    least = min(balances.values(), default=0)
    for cut in (least - money for money in _less_money(least)):
        yield [Edit(Draft.set_money, (seat, money - cut)) for seat, money in balances.items()]


_PASSES = (
    *(_parts, _seats, _players, _many_properties, _decks, _few_properties),
    *(_shared_money, _values),
)
PASSES = len(_PASSES)


def simpler_states(state: State, profile: Profile, number: int) -> list[State]:
    """The valid states that pass `number` offers, the plainest first."""
    limit, draws = complexity(state), Draws("simplify")
    mutants = dict.fromkeys(mutate(state, each, profile, draws) for each in _PASSES[number](state))
    rated = sorted(((complexity(each), each) for each in mutants), key=lambda pair: pair[0])
    return [each for rating, each in rated if rating < limit]
