"""Results as GitHub-flavoured Markdown, for a job summary or a comment.

Text from a submission goes in code spans and blocks: a backslash stops emphasis, but not the links,
mentions and emoji that GitHub adds afterwards.
"""

import re
from collections.abc import Iterable, Sequence

from monocheck.printable import printable
from monocheck.reports.content.commands import judges_settings, portable
from monocheck.reports.content.comparison import Comparison
from monocheck.reports.content.notices import Notice, conditions, notices, totals
from monocheck.reports.content.proof import ReadableProof, readable_proof
from monocheck.reports.content.speed import speed_boards, speed_legend
from monocheck.reports.content.tables import boards, labels, legend
from monocheck.reports.content.text_table import TextTable
from monocheck.results.model import Results

_HARMLESS = re.compile(r"[A-Za-z0-9 ,=/()+→-]*|[0-9.,e+-]+")
_MINOR_TAGS = ("WARN", "SKIP", "KNOWN")


def markdown_summary(results: Results, notes: Sequence[str] = ()) -> str:
    """The whole summary. `notes` are remarks on the run, such as a missing shard."""
    entries = sorted(portable(results).submissions, key=lambda entry: entry.path)
    names = labels(entries)
    found = [(notice, names[entry.path]) for entry in entries for notice in notices(entry)]
    serious = [each for each in found if each[0].tag not in _MINOR_TAGS]
    minor = [each for each in found if each[0].tag in _MINOR_TAGS]

    blocks = [f"## monocheck: {totals(results)}", f"Run with {_inline(conditions(results))}."]
    if notes:
        blocks.append(fenced(f"NOTE  {printable(note)}" for note in notes))
    if serious:
        blocks += ["### Failures", _notices(serious)]
    if results.languages and any(notice.replay for notice, _ in found):
        blocks += ["Before a replay, save the judge's settings as `monocheck.toml`:"]
        blocks += [fenced([judges_settings(results) or ""])]
    for board in (*boards(entries), *speed_boards(entries)):
        blocks += [f"### {board.leaderboard.title}", _table(board.table)]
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


def markdown_proof(results: Results) -> str:
    """The argument for the worst case of a run's one codec, to paste into an answer."""
    (entry,) = results.submissions
    blocks = [f"## Worst case: {entry.worst_case_evidence or 'not proved'}"]
    if failures := [(each, printable(entry.name)) for each in notices(entry) if each.tag != "WARN"]:
        blocks.append(_notices(failures))
    if proof := readable_proof(entry):
        blocks += _proof_table(proof)
        blocks += ["The witness:", fenced([proof.witness])] if proof.witness else []
        blocks += ["Those lines of the encoder:", fenced(proof.source)] if proof.source else []
    elif entry.proof and entry.proof.refusal:
        where = f" (line {entry.proof.refusal_line})" if entry.proof.refusal_line else ""
        blocks.append(f"There is no bound{where}: {_inline(printable(entry.proof.refusal))}")
    return "\n\n".join(blocks) + "\n"


def _proof_table(proof: ReadableProof) -> list[str]:
    return [proof.headline, _table(proof.table), *([proof.gap] if proof.gap else [])]


def markdown_comparison(found: Comparison) -> str:
    blocks = [f"## monocheck: {found.headline}"]
    if found.table.rows:
        blocks.append(_table(found.table))
    if found.notes:
        blocks.append(fenced(f"NOTE  {note}" for note in found.notes))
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


def fenced(lines: Iterable[str], language: str = "text") -> str:
    """A code block that no backticks in `lines` can close."""
    text = "\n".join(lines)
    fence = "`" * max(3, _longest_backticks(text) + 1)
    return f"{fence}{language}\n{text}\n{fence}"


def _notices(found: list[tuple[Notice, str]]) -> str:
    lines = []
    for notice, label in found:
        lines.append(f"{notice.tag}  {label}  {notice.headline}")
        replay = [f"replay: {notice.replay}"] if notice.replay else []
        lines += [f"      {line}" for line in (*notice.details, *replay)]
    return fenced(lines)


def _table(table: TextTable) -> str:
    rule = ["--:" if heading in table.numeric else ":--" for heading in table.headings]
    rows = ([_inline(cell).replace("|", "\\|") for cell in row] for row in table.rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (table.headings, rule, *rows))
