"""Plain aligned tables that fit the terminal."""

from collections.abc import Collection, Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from monocheck.reports.content.text_table import TextTable


def print_table(
    console: Console,
    table: TextTable,
    *,
    elastic: Collection[str] = (),
    styles: Mapping[str, Sequence[str]] | None = None,
) -> None:
    """When room is short the gaps narrow, then the `elastic` columns fold. Nothing is cut.

    Columns are named by their headings. `styles` gives a style for each row of a column.
    """
    headings, styles = table.headings, styles or {}
    widths = [max(map(cell_len, cells)) for cells in zip(headings, *table.rows, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= console.width else 1
    narrowest = (len(h) if h in elastic else w for h, w in zip(headings, widths, strict=True))
    can_hold = sum(width + gap for width in narrowest) <= console.width
    drawn = Table(box=None, padding=(0, gap, 0, 0), pad_edge=False, header_style="dim")
    for heading in headings:
        drawn.add_column(
            heading,
            justify="right" if heading in table.numeric else "left",
            no_wrap=can_hold and heading not in elastic,
            overflow="fold",
        )
    for at, row in enumerate(table.rows):
        cells = zip(headings, row, strict=True)
        drawn.add_row(*(Text(cell, styles[h][at] if h in styles else "") for h, cell in cells))
    for line in console.render_lines(drawn, pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)
