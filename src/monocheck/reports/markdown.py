"""Results as GitHub-flavoured Markdown, for a job summary or a comment.

Text from a submission goes in code spans and blocks: a backslash stops emphasis, but not the links,
mentions and emoji that GitHub adds afterwards.
"""

import re
from collections.abc import Iterable, Sequence

from monocheck.printable import printable
from monocheck.reports.commands import judges_settings, portable
from monocheck.reports.comparison.table import Comparison
from monocheck.reports.explanations.proof import ReadableProof, readable_proof
from monocheck.reports.notices import Notice, conditions, notices, totals
from monocheck.reports.speed import speed_boards, speed_legend
from monocheck.reports.tables import Board, boards, labels, legend
from monocheck.results.model import EntryResult, Results

_HARMLESS = re.compile(r"[A-Za-z0-9 ,=/()+→-]*|[0-9.,e+-]+")
_MINOR_TAGS = ("WARN", "SKIP", "KNOWN")


def markdown_summary(results: Results, notes: Sequence[str] = ()) -> str:
    """`notes` are remarks on the results as a whole, such as a missing shard."""
    entries = sorted(portable(results).submissions, key=lambda entry: entry.path)
    names = labels(entries)
    found = [(notice, names[entry.path]) for entry in entries for notice in notices(entry)]
    grave = [each for each in found if each[0].tag not in _MINOR_TAGS]
    minor = [each for each in found if each[0].tag in _MINOR_TAGS]

    blocks = [f"## monocheck: {totals(results)}", f"Run with {_inline(conditions(results))}."]
    if notes:
        blocks.append(_fenced(f"NOTE  {printable(note)}" for note in notes))
    if grave:
        blocks += ["### Failures", _notices(grave)]
    if results.languages and any(notice.replay for notice, _ in found):
        blocks += ["Before a replay, save the judge's settings as `monocheck.toml`:"]
        blocks += [_fenced([judges_settings(results) or ""])]
    for board in (*boards(entries), *speed_boards(entries)):
        blocks += [f"### {board.leaderboard.title}", _table(board)]
    if footnotes := legend(entries) + speed_legend(entries):
        blocks.append("\n".join(f"- {footnote}" for footnote in footnotes))
    proofs = [(names[e.path], proof) for e in entries if (proof := readable_proof(e))]
    if proofs:
        blocks.append(f"<details><summary>Where the bits go ({len(proofs)})</summary>")
        for label, proof in proofs:
            blocks += [f"#### {_inline(label)}", *_proof_table(proof)]
        blocks.append("</details>")
    if minor:
        summary = f"Warnings, skips and known failures ({len(minor)})"
        blocks += [f"<details><summary>{summary}</summary>", _notices(minor), "</details>"]
    return "\n\n".join(blocks) + "\n"


def markdown_proof(entry: EntryResult) -> str:
    """The argument for a worst case, to paste into an answer."""
    blocks = [f"## Worst case: {entry.worst_case_evidence or 'not proved'}"]
    if failures := [(each, printable(entry.name)) for each in notices(entry) if each.tag != "WARN"]:
        blocks.append(_notices(failures))
    if proof := readable_proof(entry):
        blocks += _proof_table(proof)
        blocks += ["The witness:", _fenced([proof.witness])] if proof.witness else []
        blocks += ["Those lines of the encoder:", _fenced(proof.source)] if proof.source else []
    elif entry.proof and entry.proof.refusal:
        where = f" (line {entry.proof.refusal_line})" if entry.proof.refusal_line else ""
        blocks.append(f"There is no bound{where}: {_inline(printable(entry.proof.refusal))}")
    return "\n\n".join(blocks) + "\n"


def _proof_table(proof: ReadableProof) -> list[str]:
    rule = ["--:" if is_number else ":--" for is_number in proof.numeric]
    rows = [[_cell(text) for text in row] for row in proof.rows]
    gap = [proof.gap] if proof.gap else []
    return [proof.headline, _ruled([proof.headings, rule, *rows]), *gap]


def markdown_comparison(found: Comparison) -> str:
    blocks = [f"## monocheck: {found.headline}"]
    if found.rows:
        rows = [[_cell(text) for text in row] for row in found.rows]
        blocks.append(_ruled([found.headings, [":--"] * len(found.headings), *rows]))
    if found.notes:
        blocks.append(_fenced(f"NOTE  {note}" for note in found.notes))
    if found.failures:
        blocks += ["### Causes", _notices(found.failures)]
    return "\n\n".join(blocks) + "\n"


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall(r"`+", text)), default=0)


def _inline(text: str) -> str:
    if _HARMLESS.fullmatch(text):
        return text
    ticks = "`" * (_longest_backticks(text) + 1)
    pad = " " if "`" in text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def _fenced(lines: Iterable[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max(3, _longest_backticks(text) + 1)
    return f"{fence}text\n{text}\n{fence}"


def _notices(found: list[tuple[Notice, str]]) -> str:
    lines = []
    for notice, label in found:
        lines.append(f"{notice.tag}  {label}  {notice.headline}")
        replay = [f"replay: {notice.replay}"] if notice.replay else []
        lines += [f"      {line}" for line in (*notice.details, *replay)]
    return _fenced(lines)


def _table(board: Board) -> str:
    rows = [
        ["#", "entry", *(column.heading for column in board.columns)],
        [":--", ":--", *("--:" if column.form else ":--" for column in board.columns)],
    ]
    for standing, label in board.rows:
        cells = [standing.label, label, *(column.text(standing.entry) for column in board.columns)]
        rows.append([_cell(cell) for cell in cells])
    return _ruled(rows)


def _cell(text: str) -> str:
    return _inline(text).replace("|", "\\|")


def _ruled(rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
