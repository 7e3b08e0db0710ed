"""The leaderboards as rows of text, so that the terminal, Markdown and the page show the same."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from monocheck.printable import printable
from monocheck.reports.content.proof import proof_label
from monocheck.reports.content.text_table import TextTable
from monocheck.results.model import EntryResult
from monocheck.results.ranking import Leaderboard, Standing, leaderboards

# In full, a reading is most of a line.
_READING_WORDS = {
    "jail keeps doubles": "keep",
    "jail resets doubles": "reset",
    "back three draws": "draw",
    "back three does not draw": "no draw",
    "independent draws": "independent",
    "cycled decks": "cycled",
}


class TableColumn(NamedTuple):
    heading: str
    value: Callable[[EntryResult], Any]  # None where it does not apply
    form: str = ""  # a format spec, which marks a column of numbers

    def text(self, entry: EntryResult) -> str:
        value = self.value(entry)
        return "" if value is None else printable(format(value, self.form))


def _verdict(entry: EntryResult) -> str:
    marks: list[str] = [entry.verdict]
    if entry.known_failure and entry.verdict in ("pass", "fail"):
        marks.append("known" if entry.verdict == "fail" else "unexpected")
    return ", ".join(marks + ["unverified"] * bool(entry.unverified) + ["reused"] * entry.reused)


def claim_label(entry: EntryResult) -> str | None:
    return "provisional" if entry.provisional else entry.claim


def _short_reading(entry: EntryResult) -> str | None:
    reading = entry.reading
    for choice, word in _READING_WORDS.items():
        reading = reading and reading.replace(choice, word)
    return reading


VERDICT = TableColumn("verdict", _verdict)
_COLUMNS: dict[str | None, tuple[TableColumn, ...]] = {
    "codec": (
        TableColumn("score", lambda entry: entry.score, "d"),
        TableColumn("bits", lambda entry: entry.worst_bits, "d"),
        TableColumn("claim", claim_label),
        TableColumn("proof", proof_label),
        TableColumn("bytes", lambda entry: entry.encoder_bytes, "d"),
        TableColumn("output", lambda entry: entry.output),
        TableColumn("cases", lambda entry: entry.cases, ",d"),
    ),
    "simulator": (
        TableColumn("answer", lambda entry: entry.answer),
        TableColumn("evidence", lambda entry: entry.evidence),
        TableColumn("source", lambda entry: entry.evidence_source),
        TableColumn("resolution", lambda entry: entry.resolution, ".2g"),
        TableColumn("reading", _short_reading),
    ),
    None: (),
}


class Row(NamedTuple):
    standing: Standing
    label: str


class Board(NamedTuple):
    leaderboard: Leaderboard
    columns: list[TableColumn]  # those after the place and the entry
    rows: list[Row]

    @property
    def entries(self) -> list[EntryResult]:
        return [row.standing.entry for row in self.rows]

    @property
    def table(self) -> TextTable:
        headings = ["#", "entry", *(column.heading for column in self.columns)]
        rows = [
            [standing.label, label, *(column.text(standing.entry) for column in self.columns)]
            for standing, label in self.rows
        ]
        return TextTable(headings, rows, [column.heading for column in self.columns if column.form])


def labels(entries: Sequence[EntryResult]) -> dict[str, str]:
    """What to call each entry, by path: its name, unless another entry has that name too."""
    uses = Counter(entry.name for entry in entries)
    return {e.path: printable(e.name if uses[e.name] == 1 else e.path) for e in entries}


def board_of(
    leaderboard: Leaderboard, columns: Sequence[TableColumn], names: dict[str, str]
) -> Board:
    """The leaderboard with these columns, less any that is empty in every row."""
    standings = leaderboard.standings
    return Board(
        leaderboard,
        [c for c in (VERDICT, *columns) if any(c.text(standing.entry) for standing in standings)],
        [Row(standing, names[standing.entry.path]) for standing in standings],
    )


def boards(entries: Sequence[EntryResult]) -> list[Board]:
    """A board for each leaderboard. The profile with the most entries comes first."""
    names = labels(entries)
    ordered = sorted(leaderboards(entries), key=lambda b: -len(b.standings) if b.profile else 0)
    return [board_of(each, _COLUMNS[each.kind], names) for each in ordered]


def legend(entries: Sequence[EntryResult]) -> list[str]:
    """What the marks in these entries' tables mean."""
    meanings = {
        "unverified: no decoder, so it ranks below every codec that has one": any(
            entry.unverified for entry in entries
        ),
        "provisional: no claimed or proved worst case, so it ranks below every such score": any(
            entry.provisional for entry in entries
        ),
        "modelled: the worst case of costs that the entry declares, which are only tested": any(
            entry.worst_case_evidence == "modelled" for entry in entries
        ),
        "reading: doubles on going to jail, a card on going back to CC3, the decks": any(
            entry.reading != _short_reading(entry) for entry in entries
        ),
        "known: listed as a known failure in the judge's settings": any(
            entry.known_failure and entry.verdict == "fail" for entry in entries
        ),
        "reused: unchanged since an earlier run; --no-reuse checks it again": any(
            entry.reused for entry in entries
        ),
    }
    return [meaning for meaning, applies in meanings.items() if applies]
