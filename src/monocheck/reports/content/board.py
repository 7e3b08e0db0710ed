"""A state laid out on the board, for the terminal and the page. The state need not be valid."""

from typing import NamedTuple

from monocheck.printable import counted
from monocheck.spec import board
from monocheck.spec.compression import State
from monocheck.spec.compression.state import FREE, HELD, MONOPOLY, NOBODY, UNOWNED, Property

SIDE = len(board.SQUARES) // 4
MARKS_LEGEND = "P0 is an owner, 3h three houses, H a hotel, M a mortgage."


class Spot(NamedTuple):
    """One square, with its owner, buildings and tokens."""

    position: int
    square: board.Square
    held: Property
    tokens: list[int]  # the seats of the players here

    @property
    def owner(self) -> str:
        return "" if self.held.owner == NOBODY else f"P{self.held.owner}"

    @property
    def condition(self) -> str:
        """Such as "3 houses", "hotel" or "mortgaged"."""
        level = self.held.level
        named = {0: "", 1: "1 house", MONOPOLY.hotel_level: "hotel"}
        houses = f"{level} houses" if 0 < level < MONOPOLY.hotel_level else f"level {level}"
        return ", ".join(
            filter(None, (named.get(level, houses), "mortgaged" * self.held.mortgaged))
        )

    @property
    def mark(self) -> str:
        """The condition, short enough for a square."""
        level = self.held.level
        buildings = {0: "", MONOPOLY.hotel_level: "H"}.get(level, f"{level}h")
        return buildings + "M" * self.held.mortgaged


class Seat(NamedTuple):
    """One player, as words."""

    name: str
    money: str
    square: str
    remarks: str


def grid_place(position: int) -> tuple[int, int]:
    """The row and column from 0, with Go at the top left as in the odds problem's drawing."""
    side, step = divmod(position, SIDE)
    return ((0, step), (step, SIDE), (SIDE, SIDE - step), (SIDE - step, 0))[side]


def spots(state: State) -> list[Spot]:
    holdings = dict(zip(board.PROPERTY_POSITIONS, state.properties, strict=True))
    return [
        Spot(
            position,
            square,
            holdings.get(position, UNOWNED),
            [seat for seat, p in enumerate(state.players) if p and p.position == position],
        )
        for position, square in enumerate(board.SQUARES)
    ]


def seats(state: State) -> list[Seat]:
    found = []
    for seat, player in enumerate(state.players):
        remarks = ["to move"] if seat == state.turn else []
        if player is None:
            found.append(Seat(f"P{seat}", "", "", ", ".join(["bankrupt", *remarks])))
            continue
        if player.jail != FREE:
            remarks.append(f"in jail {counted(player.jail, 'turn')}")
        if player.cards:
            remarks.append(counted(player.cards, "jail card"))
        on_board = 0 <= player.position < len(board.SQUARES)
        name = board.SQUARES[player.position].name if on_board else "(off the board)"
        square = f"{player.position} {name}"
        found.append(Seat(f"P{seat}", f"${player.money}", square, ", ".join(remarks)))
    return found


def decks(state: State) -> dict[str, str]:
    """Each deck's cards, from the top."""
    return {
        name: " ".join(map(str, deck)) + (" (jail card held)" if deck[-1] == HELD else "")
        for name, deck in (("Chance", state.chance), ("Community Chest", state.chest))
    }
