"""The board as a heat map. Each square has a bar as well as a colour, for a plain terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from monocheck.reports.content.board import SIDE, grid_place
from monocheck.spec.board import SQUARES

_CELL = 7  # eleven squares make 77 columns
_SHADES = (
    ("·", "white on grey23"),
    ("▁", "black on light_goldenrod1"),
    ("▃", "black on gold1"),
    ("▅", "black on orange1"),
    ("▇", "black on orange_red1"),
    ("█", "white on red3"),
)
# Most squares lie close together, so the steps are multiples of an even share, not even steps.
_STEPS = (0.7, 0.95, 1.05, 1.2, 1.6)


def print_heat_map(console: Console, odds: Sequence[float]) -> None:
    even = 1 / len(odds)
    grid = [[Text(" " * _CELL)] * (SIDE + 1) for _ in range(2 * (SIDE + 1))]
    for position, (square, share) in enumerate(zip(SQUARES, odds, strict=True)):
        row, column = grid_place(position)
        bar, style = _SHADES[sum(share >= step * even for step in _STEPS)]
        for line, words in enumerate((square.code, f"{100 * share:.2f}{bar}")):
            grid[2 * row + line][column] = Text.assemble((words.center(_CELL - 1), style), " ")
    for cells in grid:
        drawn = Text.assemble(*cells)
        drawn.rstrip()
        console.print(drawn, soft_wrap=True)
    legend = Text("percent of rolls:")
    for (bar, style), step in zip(_SHADES, (0, *_STEPS), strict=True):
        legend += Text.assemble("  ", (bar, style), f" {100 * step * even:.3g}+")
    console.print(legend, soft_wrap=True)
