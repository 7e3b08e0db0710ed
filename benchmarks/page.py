"""A measured table, and its place between two markers in a page."""

import os
import platform
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from monocheck.sandbox.levels import strongest_level

_FIGURE = re.compile(r"-?\d")
_WIDTH = 115


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    caption: str  # the size of the sample, and whatever else the rows leave out
    faults: Sequence[str] = ()  # what must never happen, such as an honest entry that failed

    def markdown(self) -> str:
        rows = [[_cell(value) for value in row] for row in self.rows]
        columns = ([row[at] for row in rows if row[at]] for at in range(1, len(self.headings)))
        rule = ["---", *("--:" if c and all(map(_FIGURE.match, c)) else "---" for c in columns)]
        lines = [f"| {' | '.join(row)} |" for row in (self.headings, rule, *rows)]
        return "\n".join([*lines, "", textwrap.fill(self.caption, _WIDTH, break_on_hyphens=False)])


def _cell(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value).replace("|", r"\|")


def names(each: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in each)


def left_out(entries: Sequence[str]) -> str:
    """The end of a caption."""
    return f" Left out, for want of their languages: {names(entries)}." if entries else ""


def machine() -> str:
    """For the caption of a table with times in it."""
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", about.read_text() if about.exists() else "")
    return (
        f"On {platform.system()} with {os.cpu_count()} cores "
        f"({model[1] if model else platform.machine()}), Python {platform.python_version()} "
        f"and the sandbox `{strongest_level()}`."
    )


def replaced(page: str, name: str, text: str) -> str:
    """The page with `text` between the markers of this name."""
    start, end = f"<!-- table: {name} -->", "<!-- end of table -->"
    before, _, rest = page.partition(start)
    old, found, after = rest.partition(end)
    if not found or "<!-- table:" in old:
        raise LookupError(f"it needs the lines {start} and {end}")
    return f"{before}{start}\n\n{text}\n\n{end}{after}"
