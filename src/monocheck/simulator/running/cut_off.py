"""The last complete thing that a program printed before a limit stopped it."""

import re
from collections import Counter

from monocheck.files import decode_text
from monocheck.sandbox import Run
from monocheck.spec.board import SQUARES

# A result printed before one of these limits still counts: the program merely did not stop.
OUT_OF_TIME = ("cpu", "wall")
FORGIVEN = (*OUT_OF_TIME, "output")

_SMALLEST_BUFFER = 4096  # a shorter output was not cut at the end of a buffer
_LONGEST_REPORT = 200  # lines
_FEWEST_REPORTS = 3  # two may be one result, for the text's two kinds of dice
_FIGURES = re.compile(
    rf"\b(?:{'|'.join(square.code for square in SQUARES)})\b|\de[+-]\d|[\d\s.,]", re.IGNORECASE
)


def _shape(line: str) -> str:
    """The line without its figures and squares, which is the same in each progress report."""
    return _FIGURES.sub("", line)


def shapes_in(output: bytes) -> set[str]:
    return set(map(_shape, decode_text(output).splitlines()))


def complete_parts(run: Run) -> list[bytes]:
    """The texts to try parsing, in order: the last whole report, if any, then all whole lines."""
    text = decode_text(run.stdout.decode(errors="replace").encode())
    if run.breach in OUT_OF_TIME and len(run.stdout) < _SMALLEST_BUFFER:
        text += "\n"
    if text.count("\n") < 2 and len(text.rpartition("\n")[2]) > _SMALLEST_BUFFER:
        text = re.sub(r"[\s\b]+", "\n", text)  # all its reports are on one line
    lines = [line for line in text.split("\n")[:-1] if line.strip()]
    return [("\n".join(part) + "\n").encode() for part in (_last_report(lines), lines) if part]


def _last_report(lines: list[str]) -> list[str]:
    """The last whole report, if the output ends in reports that repeat. Otherwise empty."""
    shapes = list(map(_shape, lines))
    sizes = range(1, min(_LONGEST_REPORT, len(lines) // 2) + 1)
    # The repeats must fill a long stretch, or the similar rows of one table would pass for reports.
    stretch = shapes[-2 * _LONGEST_REPORT :][len(shapes) // 4 * (len(shapes) < _LONGEST_REPORT) :]
    size = next((n for n in sizes if 2 * n <= len(stretch) and stretch[n:] == stretch[:-n]), 0)
    if not size:
        return []
    start = len(lines) - size
    while start and shapes[start - 1] == shapes[start - 1 + size]:
        start -= 1
    if size == 1:
        size = _rows(lines[start:][-2 * _LONGEST_REPORT :])
    if len(lines) - start < _FEWEST_REPORTS * size:
        return []
    end = len(lines) - (len(lines) - start) % size
    return lines[end - size : end]


def _rows(lines: list[str]) -> int:
    """The number of rows in a report whose rows all look alike: how soon a row's label recurs."""
    last_seen: dict[str, int] = {}
    gaps: Counter[int] = Counter()
    for at, line in enumerate(lines):
        label = "".join(re.findall(r"(?i)\b[a-z]\w*|^\W*\d+", line)[:2])
        if label in last_seen:
            gaps[at - last_seen[label]] += 1
        last_seen[label] = at
    return max(gaps, key=gaps.__getitem__, default=1 if len(lines) > len(SQUARES) else len(lines))
