"""What a failed simulator's diagnosis says. Results hold it only as lines of a check's details."""

import re

from monocheck.results.model import EntryResult

_LIKELY_CAUSE = "likely cause: "
_SQUARE_OFF = re.compile(r"([0-3][0-9]) \w+ +\w+ [0-9.]+%, due ([0-9]+\.[0-9]+)%")


def _lines(entry: EntryResult) -> list[str]:
    return [line for check in entry.checks if check.outcome == "fail" for line in check.details]


def likely_cause(entry: EntryResult) -> str | None:
    if entry.kind != "simulator":
        return None
    return next((line for line in _lines(entry) if line.startswith(_LIKELY_CAUSE)), None)


def due_percents(entry: EntryResult) -> dict[int, float]:
    """What was due on the squares that the diagnosis lists, by position."""
    found = filter(None, map(_SQUARE_OFF.match, _lines(entry)))
    return {int(each[1]): float(each[2]) for each in found}
