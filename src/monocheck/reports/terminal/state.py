"""A state as players, a board and decks that a person can read."""

from rich.console import Console
from rich.text import Text

from monocheck.reports.content.board import (
    MARKS_LEGEND,
    SIDE,
    Spot,
    decks,
    grid_place,
    seats,
    spots,
)
from monocheck.reports.content.text_table import TextTable
from monocheck.reports.terminal.tables import print_table
from monocheck.spec.compression import State

# Eleven squares and their borders make 78 columns.
_CELL = 6
_BLOCK_STYLES = {
    "brown": "white on orange4",
    "light blue": "black on light_sky_blue1",
    "pink": "black on hot_pink",
    "orange": "black on dark_orange",
    "red": "white on red3",
    "yellow": "black on yellow1",
    "green": "white on green4",
    "dark blue": "white on blue3",
}


def print_state(console: Console, state: State) -> None:
    _print_players(console, state)
    console.print()
    for line in _drawing(spots(state)):
        console.print(line, soft_wrap=True)
    console.print(Text(f"{MARKS_LEGEND} @1 is a token.", "dim"))
    console.print()
    _print_properties(console, state)
    console.print()
    console.print(Text("Decks, from the top", "bold"))
    for name, cards in decks(state).items():
        console.print(f"{name:<16} {cards}", soft_wrap=True)


def _print_players(console: Console, state: State) -> None:
    console.print(Text("Players", "bold"))
    table = TextTable(["player", "money", "square", ""], seats(state), numeric=["money"])
    print_table(console, table, elastic=[""])


def _print_properties(console: Console, state: State) -> None:
    console.print(Text("Properties", "bold"))
    rows = [
        [spot.square.code, spot.square.name, spot.owner or "nobody", spot.condition]
        for spot in spots(state)
        if spot.owner or spot.condition
    ]
    if rows:
        print_table(console, TextTable(["", "property", "owner", ""], rows), elastic=[""])
    if rest := len(state.properties) - len(rows):
        console.print(f"{rest} {'is' if rest == 1 else 'are'} unowned.")


def _cell(spot: Spot) -> list[Text]:
    tokens = "@" + "".join(map(str, spot.tokens)) if spot.tokens else ""
    lines = [
        (spot.square.code, _BLOCK_STYLES.get(spot.square.block or "", "dim")),
        (f"{spot.owner} {spot.mark}".strip(), ""),
        (tokens, "bold"),
    ]
    # The tables hold whatever is too long for a square.
    return [
        Text((text if len(text) <= _CELL else text[: _CELL - 1] + "+").center(_CELL), style)
        for text, style in lines
    ]


def _drawing(squares: list[Spot]) -> list[Text]:
    cells = {grid_place(spot.position): _cell(spot) for spot in squares}
    bar, inner = "─" * _CELL, (_CELL + 1) * (SIDE - 1) - 1
    borders = {
        0: "┌" + "┬".join([bar] * (SIDE + 1)) + "┐",
        1: f"├{bar}┼" + "┴".join([bar] * (SIDE - 1)) + f"┼{bar}┤",
        SIDE: f"├{bar}┼" + "┬".join([bar] * (SIDE - 1)) + f"┼{bar}┤",
    }
    lines = []
    for row in range(SIDE + 1):
        if row in borders:
            lines.append(Text(borders[row]))
        if row in (0, SIDE):
            for parts in zip(*(cells[row, column] for column in range(SIDE + 1)), strict=True):
                lines.append(Text("│").join([Text(), *parts, Text()]))
            continue
        # A side square takes one line, with its holding and tokens towards the middle.
        (left, *left_notes), (right, *right_notes) = cells[row, 0], cells[row, SIDE]
        gap = " " * (inner - 4 * _CELL)
        middle = Text.assemble(*left_notes, gap, *reversed(right_notes))
        lines.append(Text("│").join([Text(), left, middle, right, Text()]))
    return [*lines, Text("└" + "┴".join([bar] * (SIDE + 1)) + "┘")]
