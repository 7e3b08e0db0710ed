"""A table of plain text, which each format draws in its own way."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class TextTable(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Collection[str] = ()  # the headings of the columns that are aligned right


def table_of(columns: Mapping[str, Sequence[str]], numeric: Collection[str] = ()) -> TextTable:
    """The table with these cells under each heading. An empty column is left out."""
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    return TextTable(list(filled), list(zip(*filled.values(), strict=True)), numeric)
