"""A state as the flat list of named fields that its text holds."""

from collections.abc import Iterator
from typing import NamedTuple

from monocheck.spec import board
from monocheck.spec.compression.state import DECKS, FREE, HELD, MONOPOLY, NOBODY, Game, State

PLAYER_FIELDS = ("money", "cards", "position", "jail")
PROPERTY_FIELDS = ("owner", "mortgaged", "level")
DECK_FIELDS = ("chance", "chest")
BOOLEAN_FIELDS = ("bankrupt", "mortgaged")

_NAMES = {
    "players": "the number of players",
    "turn": "whose turn it is",
    "bankrupt": "player {index}'s bankrupt flag",
    "money": "player {index}'s money",
    "cards": "player {index}'s count of jail cards",
    "position": "player {index}'s position",
    "jail": "player {index}'s count of jail turns",
    "owner": "{property}'s owner",
    "mortgaged": "{property}'s mortgaged flag",
    "level": "{property}'s improvement level",
    "chance": "Chance card {index}",
    "chest": "Community Chest card {index}",
}


class Field(NamedTuple):
    kind: str
    at: int = 0  # the seat, the property's index or the place in the deck

    @property
    def name(self) -> str:
        square = board.PROPERTIES[self.at].name if self.kind in PROPERTY_FIELDS else ""
        return _NAMES[self.kind].format(index=self.at, property=square)


def fields(state: State) -> Iterator[tuple[Field, int]]:
    """Each field with its value, in the order of the text. Flags are `bool`s."""
    yield Field("players"), len(state.players)
    yield Field("turn"), state.turn
    for seat, player in enumerate(state.players):
        yield Field("bankrupt", seat), player is None
        for kind, value in zip(PLAYER_FIELDS, player or (), strict=False):
            yield Field(kind, seat), value
    for index, held in enumerate(state.properties):
        for kind, value in zip(PROPERTY_FIELDS, held, strict=True):
            yield Field(kind, index), value
    for kind, deck in zip(DECK_FIELDS, (state.chance, state.chest), strict=True):
        for place, card in enumerate(deck):
            yield Field(kind, place), card


def field_ranges(players: int, game: Game = MONOPOLY) -> dict[str, range]:
    """The values that each kind of field may take in a game of so many players."""
    return {
        "players": range(1, game.max_players + 1),
        "turn": range(players),
        "bankrupt": range(2),
        "money": range(game.max_money + 1),
        "cards": range(DECKS + 1),
        "position": range(game.squares),
        "jail": range(FREE, game.max_jail_turns + 1),
        "owner": range(NOBODY, players),
        "mortgaged": range(2),
        "level": range(game.hotel_level + 1),
        "chance": range(HELD, game.deck_size),
        "chest": range(HELD, game.deck_size),
    }


def spell(value: int) -> str:
    """A field's value as the text writes it."""
    return str(value).lower()
