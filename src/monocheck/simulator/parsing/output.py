"""What a simulator printed: its answer, its odds, and how they were read."""

import re
from typing import NamedTuple

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.files import decode_text
from monocheck.simulator.parsing.answers import Answer, Confidence, answers_in
from monocheck.simulator.parsing.choice import answers_meant, tables_meant
from monocheck.simulator.parsing.layouts import pairings
from monocheck.simulator.parsing.table import OddsTable, tables_in
from monocheck.simulator.parsing.tokens import comma_readings, tidy, words_of
from monocheck.spec.odds.invariants import top_of

# Results come first or last, so the middle of a longer output is passed over.
_HEAD, _TAIL = 16 * 1024, 48 * 1024
_MOST_ANSWERS = 200

WHAT_TO_PRINT = "Print a line for each square, such as `10 7.0226%`, then the modal string."
WHAT_TO_SET = f"`read_from` and `read_to` in {MANIFEST_NAME} mark the part of the output to read."


class UnreadableOutput(SubmissionError):
    """No answer was found. The message completes the sentence "the simulator ..."."""


class AmbiguousOutput(MissingLanguage):
    """The output holds a right result and a wrong one, so the entry is skipped."""


class ParsedOutput(NamedTuple):
    answer: Answer
    table: OddsTable | None
    rivals: tuple[Answer, ...]  # other answers that are just as likely to be the one meant
    mentioned: tuple[Answer, ...]  # every top three outside the table
    rival_tables: tuple[OddsTable, ...] = ()

    @property
    def how(self) -> str:
        odds = f"; the odds as {self.table.how}" if self.table else ""
        return f"the answer as {self.answer.how}{odds}"


def parse_output(output: bytes, sides: int, start: str = "", stop: str = "") -> ParsedOutput:
    """The answer and the odds that `output` gives for `sides`. Raises `UnreadableOutput`."""
    text = _excerpt(decode_text(output), start, stop)
    words = words_of(text)
    versions = dict.fromkeys(comma_readings(text))
    streams = [words if version == text else words_of(version) for version in versions]
    tables = tables_in((pairing for stream in streams for pairing in pairings(stream)), sides)
    meant = tables_meant(text, tables, sides)
    table = meant[0] if meant else None
    mentioned = answers_in(text, words, tables, sides)[-_MOST_ANSWERS:]
    answers = list(mentioned)
    if table:
        answers.append(Answer(top_of(table.shares, sides), Confidence.TABLE, "the top of the odds"))
    if not answers:
        shown = last_lines(text.encode(errors="replace"))
        what = "no modal string, top three or odds" if shown else "nothing"
        raise UnreadableOutput(f"printed {what}", [*shown, WHAT_TO_PRINT])
    answer, *rivals = answers_meant(answers, sides)
    # Where labels cannot choose, the program's own odds can.
    if table and (own := [each for each in (answer, *rivals) if _is_top_of(table, each)]):
        answer, rivals = own[0], []
    return ParsedOutput(answer, table, tuple(rivals), tuple(mentioned), tuple(meant[1:]))


def _is_top_of(table: OddsTable, answer: Answer) -> bool:
    shares = [table.shares.get(square) for square in answer.top]
    return shares == sorted(table.shares.values(), reverse=True)[: len(shares)]


def last_lines(output: bytes) -> list[str]:
    lines = [line.strip() for line in decode_text(output).splitlines() if line.strip()]
    return [f"printed: {line[:100]}" for line in lines[-3:]]


def _excerpt(text: str, start: str, stop: str) -> str:
    if start:
        if start not in text:
            raise UnreadableOutput(f"did not print {start[:60]!r}, which `read_from` names")
        text = text.partition(start)[2]
    text = text.partition(stop)[0] if stop else text
    if len(text) > _HEAD + _TAIL:
        text = text[:_HEAD].rpartition("\n")[0] + "\n\n" + re.sub(r"^\S{0,400}", "", text[-_TAIL:])
    return tidy(text)
