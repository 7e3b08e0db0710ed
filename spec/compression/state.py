"""A game state, and the sizes of the game that it belongs to."""

from dataclasses import dataclass
from typing import NamedTuple

from monocheck.spec import board

NOBODY = -1  # the owner of an unowned property
FREE = -1  # the jail turns of a player who is not in jail
HELD = -1  # ends a deck whose jail card is in a player's hand
JAIL_CARD = 0
DECKS = 2


class Player(NamedTuple):
    money: int = 0
    cards: int = 0
    position: int = 0
    jail: int = FREE


class Property(NamedTuple):
    owner: int = NOBODY
    mortgaged: bool = False
    level: int = 0


UNOWNED = Property()
SORTED_DECK = tuple(range(board.DECK_SIZE))


class State(NamedTuple):
    """The game at the start of a turn. A bankrupt player is `None`.

    Building one checks nothing; see `violations`. The defaults are the plainest valid state.
    """

    turn: int = 0
    players: tuple[Player | None, ...] = (Player(),)
    properties: tuple[Property, ...] = (UNOWNED,) * len(board.PROPERTIES)
    chance: tuple[int, ...] = SORTED_DECK
    chest: tuple[int, ...] = SORTED_DECK


@dataclass(frozen=True, eq=False)
class Game:
    """Every size that the rules depend on, so that they apply to a tiny board too."""

    max_players: int = 8
    max_money: int = 2**16 - 1
    squares: int = len(board.SQUARES)
    jail: int = board.JAIL
    go_to_jail: int = board.GO_TO_JAIL
    max_jail_turns: int = 2
    properties: int = len(board.PROPERTIES)
    blocks: tuple[tuple[int, ...], ...] = tuple(board.BLOCKS.values())
    hotel_level: int = 5
    houses: int = 32
    hotels: int = 12
    deck_size: int = board.DECK_SIZE

    @property
    def unimprovable(self) -> tuple[int, ...]:
        streets = {index for block in self.blocks for index in block}
        return tuple(index for index in range(self.properties) if index not in streets)

    def buildings(self, levels: tuple[int, ...]) -> tuple[int, int]:
        """The houses and the hotels that these improvement levels take from the bank."""
        hotels = levels.count(self.hotel_level)
        return sum(levels) - hotels * self.hotel_level, hotels


MONOPOLY = Game()
