"""The one table of squares, colour blocks and cards that both problems share."""

from enum import Enum
from typing import NamedTuple


class Kind(Enum):
    STREET = "street"
    RAILWAY = "railway"
    UTILITY = "utility"
    CHANCE = "chance"
    CHEST = "chest"
    GO_TO_JAIL = "go to jail"
    OTHER = "other"


class Square(NamedTuple):
    code: str  # as the odds problem calls it
    name: str  # as the compression problem's board calls it
    kind: Kind
    block: str | None = None


SQUARES = (
    Square("GO", "Go", Kind.OTHER),
    Square("A1", "Mediterranean Avenue", Kind.STREET, "brown"),
    Square("CC1", "Community Chest", Kind.CHEST),
    Square("A2", "Baltic Avenue", Kind.STREET, "brown"),
    Square("T1", "Income Tax", Kind.OTHER),
    Square("R1", "Reading Railroad", Kind.RAILWAY),
    Square("B1", "Oriental Avenue", Kind.STREET, "light blue"),
    Square("CH1", "Chance", Kind.CHANCE),
    Square("B2", "Vermont Avenue", Kind.STREET, "light blue"),
    Square("B3", "Connecticut Avenue", Kind.STREET, "light blue"),
    Square("JAIL", "Jail", Kind.OTHER),
    Square("C1", "St. Charles Place", Kind.STREET, "pink"),
    Square("U1", "Electric Company", Kind.UTILITY),
    Square("C2", "States Avenue", Kind.STREET, "pink"),
    Square("C3", "Virginia Avenue", Kind.STREET, "pink"),
    Square("R2", "Pennsylvania Railroad", Kind.RAILWAY),
    Square("D1", "St. James Place", Kind.STREET, "orange"),
    Square("CC2", "Community Chest", Kind.CHEST),
    Square("D2", "Tennessee Avenue", Kind.STREET, "orange"),
    Square("D3", "New York Avenue", Kind.STREET, "orange"),
    Square("FP", "Free Parking", Kind.OTHER),
    Square("E1", "Kentucky Avenue", Kind.STREET, "red"),
    Square("CH2", "Chance", Kind.CHANCE),
    Square("E2", "Indiana Avenue", Kind.STREET, "red"),
    Square("E3", "Illinois Avenue", Kind.STREET, "red"),
    Square("R3", "B&O Railroad", Kind.RAILWAY),
    Square("F1", "Atlantic Avenue", Kind.STREET, "yellow"),
    Square("F2", "Ventnor Avenue", Kind.STREET, "yellow"),
    Square("U2", "Water Works", Kind.UTILITY),
    Square("F3", "Marvin Gardens", Kind.STREET, "yellow"),
    Square("G2J", "Go To Jail", Kind.GO_TO_JAIL),
    Square("G1", "Pacific Avenue", Kind.STREET, "green"),
    Square("G2", "North Carolina Avenue", Kind.STREET, "green"),
    Square("CC3", "Community Chest", Kind.CHEST),
    Square("G3", "Pennsylvania Avenue", Kind.STREET, "green"),
    Square("R4", "Short Line", Kind.RAILWAY),
    Square("CH3", "Chance", Kind.CHANCE),
    Square("H1", "Park Place", Kind.STREET, "dark blue"),
    Square("T2", "Luxury Tax", Kind.OTHER),
    Square("H2", "Boardwalk", Kind.STREET, "dark blue"),
)

POSITION = {square.code: position for position, square in enumerate(SQUARES)}
GO, JAIL, GO_TO_JAIL = POSITION["GO"], POSITION["JAIL"], POSITION["G2J"]


def positions_of(*kinds: Kind) -> tuple[int, ...]:
    return tuple(position for position, square in enumerate(SQUARES) if square.kind in kinds)


# A state lists the properties in this order; a property's index is its place here.
PROPERTY_POSITIONS = positions_of(Kind.STREET, Kind.RAILWAY, Kind.UTILITY)
PROPERTIES = tuple(SQUARES[position] for position in PROPERTY_POSITIONS)

# The property indices of each colour block.
BLOCKS = {
    block: tuple(index for index, square in enumerate(PROPERTIES) if square.block == block)
    for block in dict.fromkeys(square.block for square in PROPERTIES)
    if block is not None
}


class Card(NamedTuple):
    """What a card does to the token. With no field set, it stays where it is."""

    name: str
    to: int | None = None
    to_next: Kind | None = None
    back: int = 0


DECK_SIZE = 16
STAY = Card("stay")


def _deck(*moving: Card) -> tuple[Card, ...]:
    return moving + (STAY,) * (DECK_SIZE - len(moving))


def _go_to(code: str) -> Card:
    return Card(f"go to {code}", to=POSITION[code])


CHEST_CARDS = _deck(_go_to("GO"), _go_to("JAIL"))
CHANCE_CARDS = _deck(
    *map(_go_to, ("GO", "JAIL", "C1", "E3", "H2", "R1")),
    Card("next railway", to_next=Kind.RAILWAY),
    Card("next railway", to_next=Kind.RAILWAY),
    Card("next utility", to_next=Kind.UTILITY),
    Card("back three", back=3),
)
