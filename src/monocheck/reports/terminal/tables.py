"""Plain aligned tables that fit the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text


def print_table(
    console: Console,
    headings: Sequence[str],
    rows: Sequence[Sequence[str | Text]],
    *,
    numeric: Sequence[bool],
    elastic: Sequence[int] = (),
) -> None:
    """When room is short the gaps narrow, then the `elastic` columns fold. Nothing is cut."""
    widths = [
        max(cell_len(str(cell)) for cell in cells) for cells in zip(headings, *rows, strict=True)
    ]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= console.width else 1
    rigid = sum(width + gap for place, width in enumerate(widths) if place not in elastic)
    can_hold = rigid + sum(len(headings[place]) + gap for place in elastic) <= console.width
    table = Table(box=None, padding=(0, gap, 0, 0), pad_edge=False, header_style="dim")
    for place, heading in enumerate(headings):
        table.add_column(
            heading,
            justify="right" if numeric[place] else "left",
            no_wrap=can_hold and place not in elastic,
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    for line in console.render_lines(table, pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)
