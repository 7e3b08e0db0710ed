"""Where in a program's source its branches and comparisons are."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from monocheck.results.model import BranchCoverage, UnrunLine
from monocheck.search.instrumentation.trace import RELATIONS, Relation

_MOST_LISTED, _MOST_COLUMNS = 200, 80
NEVER_RAN = "never ran"

# The start of a regular expression, for as long as it spells one string.
_CHARACTER = r"\\x[0-9a-fA-F]{2}|\\[nrt0]|\\\W|[^\\.|?*+{\[$^]"
_ATOM = re.compile(
    rf"\(\?:|[()]|(?:({_CHARACTER})|\[({_CHARACTER})[^\]]*\])(?:\{{(\d\d?)(?:,\d*)?\}}|\+)?"
)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}


class Location(NamedTuple):
    file: str
    line: int
    text: str


@dataclass
class SourceMap:
    """Filled in by whatever instruments the program."""

    # Each branch is taken if any of its counters is, since a compiler may copy a line.
    branches: list[tuple[Location, str, tuple[int, ...]]] = field(default_factory=list)
    needles: dict[int, str] = field(default_factory=dict)  # what a site's pattern looks for
    _sites: int = 0

    def test(self, location: Location) -> int:
        """Adds a test. Returns the counter for when it fails; the next is for when it holds."""
        number = 2 * len(self.branches)
        self.branches += [(location, "never false", (number,))]
        self.branches += [(location, "never true", (number + 1,))]
        return number

    def block(self, location: Location) -> int:
        """Adds a block, which is counted as a test that always holds."""
        number = 2 * len(self.branches)
        self.branches.append((location, NEVER_RAN, (number + 1,)))
        return number

    def site(self, relation: Relation) -> int:
        self._sites += 1
        return self._sites * RELATIONS + relation

    def pattern(self, expression: str) -> int | None:
        """A site for the subject of a regular expression, if that begins with a plain string."""
        body = expression.removeprefix("^").removeprefix("\\A")
        needle, at = "", 0
        while atom := _ATOM.match(body, at):
            needle += _character(atom[1] or atom[2] or "") * int(atom[3] or 1)
            at = atom.end()
        if not needle:
            return None
        ends = Relation.ENDS if body[at:] in ("$", "\\z", "\\Z") else Relation.CONTAINS
        site = self.site(Relation.STARTS if body != expression else ends)
        self.needles[site] = needle
        return site

    def coverage(self, taken: set[int]) -> BranchCoverage:
        unrun: dict[Location, set[str]] = {}
        missed = [branch for branch in self.branches if taken.isdisjoint(branch[2])]
        for location, why, _ in missed:
            unrun.setdefault(location, set()).add(why)
        lines = [
            UnrunLine(file, line, cut(text), whys.pop() if len(whys) == 1 else NEVER_RAN)
            for (file, line, text), whys in sorted(unrun.items(), key=lambda item: item[0][:2])
        ]
        total = len(self.branches)
        return BranchCoverage(total, total - len(missed), tuple(lines[:_MOST_LISTED]))


def _character(atom: str) -> str:
    if atom.startswith("\\x"):
        return chr(int(atom[2:], 16))
    return _ESCAPES.get(atom[1], atom[1]) if atom.startswith("\\") else atom


def cut(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _MOST_COLUMNS else text[: _MOST_COLUMNS - 1] + "…"
