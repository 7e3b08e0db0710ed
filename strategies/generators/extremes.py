"""Whole states at their extremes. These are drafts: the catalogue repairs them for its profile."""

from collections.abc import Iterator
from itertools import product

from monocheck.spec.compression import Player, Profile, Property, State
from monocheck.spec.compression.state import MONOPOLY, SORTED_DECK, UNOWNED
from monocheck.strategies.fields.properties import HOTEL, PROPERTY_COUNT
from monocheck.strategies.random import Draws
from monocheck.strategies.repair import property_of

_SEATS = MONOPOLY.max_players
_FALLING = SORTED_DECK[::-1]
_LAST_SQUARE = MONOPOLY.squares - 1
_PLAYERS = {
    "rich": Player(MONOPOLY.max_money, 0, _LAST_SQUARE),
    "rich-jailed": Player(MONOPOLY.max_money, 0, _LAST_SQUARE, MONOPOLY.max_jail_turns),
    "poor": Player(),
}
_DECKS = {"falling": _FALLING, "sorted": SORTED_DECK}
# Enough for every pair of ends to meet many times. The full product has thousands of states.
_MIXED_ENDS = 64


def _boards(owner: int) -> dict[str, tuple[Property, ...]]:
    return {
        "hotels": (property_of(owner, False, HOTEL),) * PROPERTY_COUNT,
        "mortgaged": (property_of(owner, True),) * PROPERTY_COUNT,
        "unowned": (UNOWNED,) * PROPERTY_COUNT,
        "owned": (property_of(owner),) * PROPERTY_COUNT,
        "four-houses": (property_of(owner, False, HOTEL - 1),) * PROPERTY_COUNT,
        "one-house": (property_of(owner, False, 1),) * PROPERTY_COUNT,
    }


def _table(player: Player, seats: int, last_holds: int) -> tuple[Player, ...]:
    return (player,) * (seats - 1) + (player._replace(cards=last_holds),)


def whole_states(profile: Profile) -> Iterator[tuple[str, State]]:
    yield "plainest", State()
    yield "longest-text", State(0, _table(_PLAYERS["rich"], _SEATS, 2))
    shortest = None if profile == "literal" else Player()
    yield "shortest-text", State(0, (shortest,), _boards(0)["mortgaged"])
    for seats, board, cards in product((_SEATS, 1), _boards(0), (0, 2)):
        for kind, player in _PLAYERS.items():
            seat, deck = (0, SORTED_DECK) if kind == "poor" else (seats - 1, _FALLING)
            state = State(seat, _table(player, seats, cards), _boards(seat)[board], deck, deck)
            yield f"{seats}-{kind}-all-{board}-{cards}-cards", state


def mixed_ends(profile: Profile) -> Iterator[tuple[str, State]]:
    draws = Draws("mixed ends")
    for number in range(_MIXED_ENDS):
        seats = draws.pick((_SEATS, _SEATS, *range(2, _SEATS + 1)))
        kind, cards = draws.pick(list(_PLAYERS)), draws.below(3)
        turn, owner = draws.picks((0, seats - 1), 2)
        board, properties = draws.pick(list(_boards(owner).items()))
        chance, chest = draws.picks(list(_DECKS), 2)
        table = _table(_PLAYERS[kind], seats, cards)[:: draws.pick((1, -1))]
        state = State(turn, table, properties, _DECKS[chance], _DECKS[chest])
        yield f"ends-{number}-{seats}-{kind}-all-{board}-{chance}-{chest}", state
