"""What was seen inside a codec: the branches that no case took, and its costliest input."""

from monocheck.printable import printable
from monocheck.reports.content.notices import Notice
from monocheck.results.model import EntryResult
from monocheck.spec.compression import StateError, parse_state
from monocheck.spec.compression.summary import describe_state

_LINES_IN_BRIEF = 8


def branch_notices(entry: EntryResult, *, in_full: bool) -> list[Notice]:
    notices = []
    for role, found in (entry.branches or {}).items():
        shown = found.never_run if in_full else found.never_run[:_LINES_IN_BRIEF]
        details = [f"{each.file}:{each.line}: {each.why}: {each.text}" for each in shown]
        if hidden := len(found.never_run) - len(shown):
            details.append(f"and {hidden} more, which -v shows")
        headline = f"{found.run:,} of the {role}'s {found.total:,} branches ran under observation"
        notices.append(Notice("CODE", printable(headline), tuple(map(printable, details))))
    return notices


def costliest_notices(entry: EntryResult) -> list[Notice]:
    if not (found := entry.costliest):
        return []
    most, usual = (
        f"{amount * 1e3:,.1f} ms" if found.resource == "time" else f"{amount / 2**20:,.1f} MiB"
        for amount in (found.amount, found.example_amount)
    )
    word = "slowest" if found.resource == "time" else "most memory-hungry"
    headline = f"the {word} input found takes the {found.role} {most}; the example takes {usual}"
    try:
        details = [describe_state(parse_state(found.witness)), found.witness]
    except StateError:
        details = [found.witness]  # results can be edited
    return [Notice("COST", printable(headline), tuple(map(printable, details)))]
