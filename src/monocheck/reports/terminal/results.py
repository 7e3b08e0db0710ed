"""What `check` and `report` print: what needs attention, the leaderboards, then the totals."""

from rich.console import Console
from rich.text import Text

from monocheck.printable import counted, printable
from monocheck.reports.content.notices import Notice, case_sources, conditions, notices, totals
from monocheck.reports.content.proof import ReadableProof, readable_proof
from monocheck.reports.content.speed import speed_boards, speed_legend
from monocheck.reports.content.tables import VERDICT, Board, boards, labels, legend
from monocheck.reports.terminal.codec_notices import branch_notices, costliest_notices
from monocheck.reports.terminal.tables import print_table
from monocheck.results.model import EntryResult, Results
from monocheck.results.ranking import exit_status

_INDENT = " " * len("FAIL  ")
# Past a screenful of entries, the details of warnings would bury the failures.
_MOST_ENTRIES_IN_FULL = 12
_NAMES_PER_NOTICE = 3

# In the order printed: the most serious ends up nearest the prompt.
_TAG_STYLES = {
    "PASS": "green",
    "HINT": "cyan",
    "CASES": "dim",
    "CODE": "dim",
    "COST": "cyan",
    "SKIP": "yellow",
    "WARN": "bold yellow",
    "KNOWN": "red",
    "INCOMPLETE": "bold magenta",
    "ERROR": "bold red",
    "FAIL": "bold red",
}
_VERDICT_STYLES = {"pass": "green", "fail": "red", "skipped": "yellow", "incomplete": "magenta"}
STATUS_STYLES = ("bold green", "bold red", "bold yellow")


def print_results(console: Console, results: Results, *, verbose: bool = False) -> None:
    """`verbose` adds every check, hints and proofs. A lone entry always shows every check."""
    entries = sorted(results.submissions, key=lambda entry: entry.path)
    brief = not verbose and len(entries) > _MOST_ENTRIES_IN_FULL
    if verbose or len(entries) == 1:
        _print_each_entry(console, entries, with_hints=verbose)
    else:
        _print_by_severity(console, entries, brief)
    for board in (*boards(entries), *speed_boards(entries)):
        _print_board(console, board)
    footnotes = legend(entries) + speed_legend(entries)
    hints = 0 if verbose else sum(len(entry.hints) for entry in entries)
    has_warnings = brief and any(c.outcome == "warn" for e in entries for c in e.checks)
    unshown = [counted(hints, "hint")] * bool(hints) + ["the warnings' details"] * has_warnings
    if unshown:
        footnotes.append(f"-v shows {' and '.join(unshown)}.")
    _print_ending(console, results, footnotes)


def print_speeds(console: Console, results: Results) -> None:
    """What `bench` prints: why an entry was not timed, then the times."""
    entries = sorted(results.submissions, key=lambda entry: entry.path)
    _print_by_severity(console, [entry for entry in entries if not entry.bench], brief=True)
    for board in speed_boards(entries):
        _print_board(console, board)
    _print_ending(console, results, speed_legend(entries))


def _print_ending(console: Console, results: Results, footnotes: list[str]) -> None:
    for footnote in footnotes:
        console.print(Text(footnote, "dim"), soft_wrap=True)
    outcome = Text(totals(results), STATUS_STYLES[exit_status(results.submissions)])
    console.print(Text.assemble(outcome, f"; {conditions(results)}"), soft_wrap=True)


def print_notice(console: Console, notice: Notice, label: str) -> None:
    tag = Text(notice.tag, _TAG_STYLES[notice.tag])
    space = " " if len(tag) == len(_INDENT) - 1 else "  "
    _print_hanging(console, Text.assemble(tag, space, (label, "bold"), "  ", notice.headline))
    for detail in notice.details:
        _print_hanging(console, Text(_INDENT + detail))
    if notice.replay:
        # The terminal may wrap it, but no line break goes in, so it can be copied whole.
        console.print(Text.assemble(_INDENT, ("replay: ", "dim"), notice.replay), soft_wrap=True)


def _print_hanging(console: Console, text: Text) -> None:
    """Wrap between words on a terminal. A log keeps whole lines, for grep, as does a long word."""
    room = console.width - len(_INDENT)
    if not console.is_terminal or max(map(len, text.plain.split()), default=0) > room:
        console.print(text, soft_wrap=True)
        return
    for number, line in enumerate(text[len(_INDENT) :].wrap(console, room)):
        line.rstrip()
        start = _INDENT if number else text[: len(_INDENT)]
        console.print(Text.assemble(start, line), soft_wrap=True)


def _print_each_entry(console: Console, entries: list[EntryResult], with_hints: bool) -> None:
    names = labels(entries)
    for entry in entries:
        sources = case_sources(entry)
        cases = [Notice("CASES", sources)] if sources else []
        inside = branch_notices(entry, in_full=with_hints) + costliest_notices(entry)
        hints = [Notice("HINT", printable(hint)) for hint in entry.hints if with_hints]
        for notice in (*notices(entry, every_check=True), *cases, *inside, *hints):
            print_notice(console, notice, names[entry.path])
        console.print()
        if with_hints and (proof := readable_proof(entry)):
            _print_proof(console, proof)


def _print_proof(console: Console, proof: ReadableProof) -> None:
    console.print(Text(proof.headline, "bold"), soft_wrap=True)
    print_table(console, proof.table, elastic=["lines"])
    if proof.witness:
        console.print(Text.assemble(("witness: ", "dim"), proof.witness), soft_wrap=True)
    console.print()


def _print_by_severity(console: Console, entries: list[EntryResult], brief: bool) -> None:
    """Prints the notices, the most serious last. One that entries share is printed once."""
    names = labels(entries)
    shared: dict[Notice, list[str]] = {}
    for entry in entries:
        for notice in notices(entry):
            if brief and notice.tag == "WARN":
                notice = Notice(notice.tag, notice.headline)
            shared.setdefault(notice, []).append(names[entry.path])
    for notice in sorted(shared, key=lambda notice: list(_TAG_STYLES).index(notice.tag)):
        named = shared[notice]
        if brief and notice.tag == "WARN" and len(named) > _NAMES_PER_NOTICE + 1:
            named = [*named[:_NAMES_PER_NOTICE], f"and {len(named) - _NAMES_PER_NOTICE} more"]
        print_notice(console, notice, ", ".join(named))
    if shared:
        console.print()


def _print_board(console: Console, board: Board) -> None:
    console.print(Text(board.leaderboard.title, "bold"))
    styles = {VERDICT.heading: [_VERDICT_STYLES[entry.verdict] for entry in board.entries]}
    print_table(console, board.table, elastic=["entry", "reading"], styles=styles)
    console.print()
