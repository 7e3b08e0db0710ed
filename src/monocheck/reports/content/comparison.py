"""Two runs side by side, as rows of text that the terminal and Markdown both show."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from monocheck.printable import counted, printable
from monocheck.reports.content.changes import Change, changes
from monocheck.reports.content.notices import Notice, notices
from monocheck.reports.content.proof import proof_label
from monocheck.reports.content.tables import VERDICT, claim_label, labels
from monocheck.reports.content.text_table import TextTable, table_of
from monocheck.results.model import Results
from monocheck.results.ranking import Standing

_Value = Callable[[Standing], int | str | None]
_FIGURES: dict[str, _Value] = {
    "verdict": lambda standing: VERDICT.text(replace(standing.entry, reused=False)),
    "rank": lambda standing: standing.label or None,
    "score": lambda standing: standing.entry.score,
    "bits": lambda standing: standing.entry.worst_bits,
    "bytes": lambda standing: standing.entry.encoder_bytes,
}
# Shown only if they moved for some entry.
_CIRCUMSTANCES: dict[str, _Value] = {
    "claim": lambda standing: claim_label(standing.entry),
    "proof": lambda standing: proof_label(standing.entry),
    "profile": lambda standing: standing.entry.profile,
    "evidence": lambda standing: standing.entry.evidence,
}
_COLUMNS = _FIGURES | _CIRCUMSTANCES


class Comparison(NamedTuple):
    headline: str  # such as "1 regression, 2 other changes, 6 unchanged"
    table: TextTable  # regressions first; an unchanged entry has no row
    failures: list[tuple[Notice, str]]  # behind the regressions, each with its entry's label
    notes: list[str]
    status: int


def comparison(old: Results, new: Results) -> Comparison:
    every = changes(old, new)
    names = labels([change.entry for change in every])
    moved = [change for change in every if _remark(change) or _moved(change)]
    moved.sort(key=lambda change: not change.regression)
    worse = [change for change in moved if change.regression]
    shown = [*_FIGURES, *(c for c in _CIRCUMSTANCES if any(c in _moved(each) for each in moved))]
    columns = {
        "entry": [names[change.entry.path] for change in moved],
        **{heading: [_cell(change, _COLUMNS[heading]) for change in moved] for heading in shown},
        "change": [_remark(change) for change in moved],
    }
    others, same = len(moved) - len(worse), len(every) - len(moved)
    counts = [counted(len(worse), "regression") if worse else "no regression"]
    counts += [counted(others, "other change" if worse else "change")] * bool(others)
    counts += [f"{same:,} unchanged"] * bool(same)
    unjudged = sum(entry.verdict == "incomplete" for entry in new.submissions)
    return Comparison(
        headline=", ".join(counts),
        table=table_of(columns),
        failures=[
            (notice, names[change.entry.path])
            for change in worse
            for notice in notices(change.entry)
            if notice.tag in ("FAIL", "SKIP")
        ],
        notes=_notes(old, new, unjudged),
        status=1 if worse else 2 if unjudged else 0,
    )


def _moved(change: Change) -> list[str]:
    old, new = change.old, change.new
    return [name for name, value in _COLUMNS.items() if old and new and value(old) != value(new)]


def _remark(change: Change) -> str:
    if change.regression:
        return f"regression, as {change.regression}"
    if not (change.old and change.new):
        return "new" if change.new else "gone"
    was = change.old.entry.name
    return f"was {printable(was)}" if was != change.entry.name else ""


def _cell(change: Change, value: _Value) -> str:
    values = [value(standing) for standing in (change.old, change.new) if standing]
    old, new = values[0], values[-1]
    if old == new:
        return "" if new is None else str(new)
    step = f" ({new - old:+})" if isinstance(old, int) and isinstance(new, int) else ""
    return " → ".join("none" if each is None else str(each) for each in values) + step


def _notes(old: Results, new: Results, unjudged: int) -> list[str]:
    notes = [
        f"the {which} run is only shard {printable(run.shard)}, so entries may be absent"
        for which, run in (("old", old), ("new", new))
        if run.shard and run.shard != "1/1"
    ]
    if unjudged:
        notes.append(f"the new run has no verdict on {unjudged:,} of its entries")
    if (old.seed, old.effort) != (new.seed, new.effort):
        notes.append("the seeds or efforts differ, so one run may have found what the other missed")
    return notes
