"""Proof that a result is written in the source: change it in a copy, and the output follows."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from monocheck.entries.source_text import with_blank_comments
from monocheck.errors import SubmissionError
from monocheck.files import decode_text
from monocheck.simulator.parsing.layouts import pairings
from monocheck.simulator.parsing.output import ParsedOutput
from monocheck.simulator.parsing.table import OddsTable, tables_in
from monocheck.simulator.parsing.tokens import words_of
from monocheck.simulator.running.runner import Simulator
from monocheck.spec.board import JAIL, POSITION, SQUARES
from monocheck.spec.odds.answer import format_squares
from monocheck.spec.odds.invariants import true_top
from monocheck.spec.odds.rules import QUESTION_SIDES

# Each is written in place of the true third square. No honest run puts either of them third.
_WRONG_THIRDS = (POSITION["H2"], POSITION["G2"])
_MOST_WORDS = 16 * 1024
_BETWEEN = r"\s*(?:(?:[^\w\s]|_)\s*){0,8}"  # the squares of a literal


def _after_edit(simulator: Simulator, edit: Callable[[str], str]) -> ParsedOutput | None:
    """The output of an edited copy. None if the edit changes nothing, or breaks the program."""

    def edited(data: bytes) -> bytes:
        text = decode_text(data)
        # So that no comment can hide a literal, or be edited instead of it.
        code = with_blank_comments(text, simulator.program.language_name)
        if (changed := edit(code)) == code:
            return data
        # An edit keeps every length, so the comments go back where they were.
        return "".join(
            kept if old == new else new for kept, old, new in zip(text, code, changed, strict=True)
        ).encode()

    program = simulator.program
    files = {name: edited(data) for name, data in program.files.items()}
    copy = replace(program, source=edited(program.source), files=files)
    try:
        return simulator.ask(QUESTION_SIDES, copy).parsed if copy != program else None
    except SubmissionError:
        return None


def _with_third(square: int, text: str) -> str:
    """`text` with `square` in third place, wherever it spells out the true answer."""
    top = true_top(QUESTION_SIDES)
    for spell in (str, lambda at: SQUARES[at].code):
        first, second, third = map(spell, top)
        literal = rf"(?<![\d.])({first}{_BETWEEN}{second}{_BETWEEN}){third}(?!\d)"
        text = re.sub(literal, rf"\g<1>{spell(square)}", text)
    return text


def written_answer(simulator: Simulator, original: ParsedOutput) -> str | None:
    """The failure message, if the printed answer follows a literal in the source.

    A literal in a comment, in an assertion or beside a computed answer does not count.
    """
    top = true_top(QUESTION_SIDES)
    for third in _WRONG_THIRDS:
        changed, fake = _after_edit(simulator, partial(_with_third, third)), (*top[:-1], third)
        if (
            changed is None
            or changed.answer.top != fake
            or changed.answer.line_template != original.answer.line_template
            or any(each.top == top for each in changed.mentioned)
        ):
            return None
    return (
        f"the answer is written in the source: with {format_squares(top)} changed to "
        f"{format_squares(fake)} in a copy, it prints {format_squares(fake)}"
    )


def _ratios(table: OddsTable) -> dict[int, float]:
    return {at: share / table.shares[JAIL] for at, share in table.shares.items()}


def _with_larger(square: int, printed: OddsTable, text: str) -> str:
    """Adds one to the first digit of `square`'s figure, where the text holds the printed table."""
    for table in tables_in(pairings(words_of(text)[:_MOST_WORDS]), QUESTION_SIDES):
        written, due = _ratios(table), _ratios(printed)
        if square in written and all(
            abs(written[at] - due.get(at, written[at])) < 0.01 for at in written
        ):
            word = dict(zip(table.shares, table.words, strict=True))[square]
            figure = text[word.start : word.end]
            larger = re.sub("[1-8]", lambda digit: str(int(digit[0]) + 1), figure, count=1)
            return text[: word.start] + larger + text[word.end :]
    return text


def written_table(simulator: Simulator, original: ParsedOutput) -> str | None:
    """The failure message, if the printed odds follow a literal in the source."""
    square, table = true_top(QUESTION_SIDES)[1], original.table
    if table is None or square not in table.shares:
        return None
    changed = _after_edit(simulator, partial(_with_larger, square, table))
    if changed is None or changed.table is None:
        return None
    before, after = _ratios(table), _ratios(changed.table)
    moved = [at for at in before if abs(after.get(at, before[at]) - before[at]) > 0.01]
    if moved != [square] or after[square] < 1.2 * before[square]:
        return None
    return (
        f"the odds are written in the source: with the figure for {SQUARES[square].code} changed "
        "in a copy, that one line of the output follows"
    )
