"""Which of an output's answers and tables are meant.

The true odds only tell which dice a result is about. Among the results for the same dice, form and
labels decide, and what they leave open is returned as rivals.
"""

import re
from collections.abc import Sequence

from monocheck.simulator.parsing.answers import Answer, Confidence
from monocheck.simulator.parsing.table import OddsTable, distinct_tables
from monocheck.spec.odds.invariants import gap
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES, SIDES

_SPELLED = {EXAMPLE_SIDES: "six", QUESTION_SIDES: "four"}
_HEADING = 120  # characters before a table's first figure
_NOT_THE_RESULT = re.compile(r"(?i)expect|reference|published|known|initial|so far")
_FINAL = re.compile(r"(?i)\bfinal")


def names_dice(answer: Answer, sides: int) -> bool:
    number = rf"(?:(?<![\d.]){sides}(?!\.?\d)|{_SPELLED.get(sides, sides)}\b)"
    forms = rf"{number}\W?(?:sid|face)|(?:sides?|faces|dic?e|\b2?d|\bn)\W{{0,4}}{number}"
    after = "" if answer.before.strip() else answer.after
    near = re.split(r"\d{4}", answer.before)[-1] + " | " + after
    return bool(re.search(rf"{forms}|^\W*{number}\W*$", near, re.IGNORECASE))


def _about(answers: list[Answer], sides: int) -> list[Answer]:
    """The answers that are for `sides`, and not for other dice. All of them, if none stands out."""
    sure = [answer for answer in answers if answer.confidence > Confidence.QUOTED]
    # The text has two kinds of dice, and many programs print a result for each.
    others = [dice for dice in _SPELLED if dice != sides]
    ours = [
        answer
        for answer in sure
        if names_dice(answer, sides)
        or not any(
            names_dice(answer, dice) or gap(answer.top, dice) < gap(answer.top, sides) / 2
            for dice in others
        )
    ]
    # A table must not stand in for a printed answer that is wrong.
    if all(answer.confidence == Confidence.TABLE for answer in ours):
        ours = [answer for answer in sure if not any(names_dice(answer, d) for d in others)]
    return [answer for answer in ours if names_dice(answer, sides)] or ours or sure or answers


def answers_meant(answers: list[Answer], sides: int) -> list[Answer]:
    """The candidates that are surest to be the answer for `sides`, the last printed first."""
    ours = _about(answers, sides)
    best = max(answer.confidence for answer in ours)
    surest = sorted((each for each in ours if each.confidence == best), key=lambda a: -a.start)
    surest = [each for each in surest if _FINAL.search(each.before)] or surest
    # A line that is printed again replaces itself, as a report of progress does.
    last_lines = {each.line_template: each.line_start for each in reversed(surest)}
    distinct: dict[tuple[int, ...], Answer] = {}
    for each in surest:
        if each.line_start == last_lines[each.line_template]:
            distinct.setdefault(each.top, each)
    return list(distinct.values())


def _dice_of(table: OddsTable, sides: int) -> int:
    dice = sides
    for other in _SPELLED:
        dice = other if table.is_nearer(other, dice) else dice
    # Neighbouring dice differ little, so the rest must be plainly nearer.
    for other in SIDES if table.is_full else ():
        dice = other if table.is_nearer(other, dice, factor=2) else dice
    return dice


def _heading(text: str, table: OddsTable) -> str:
    start = table.words[0].start
    lines = [line for line in text[max(0, start - _HEADING) : start].split("\n") if line.strip()]
    return re.sub(r"[\W\d]+", " ", " ".join(lines[-2:])).strip()


def tables_meant(text: str, tables: Sequence[OddsTable], sides: int) -> list[OddsTable]:
    """The tables that are surest to be the odds for `sides`, the last printed first."""
    found = distinct_tables(tables)
    found = [table for table in found if table.extent == found[0].extent]
    if len(found) < 2:
        return found
    dice = [_dice_of(table, sides) for table in found]
    nearest = min(dice, key=lambda each: abs(each - sides))
    ours = [table for table, each in zip(found, dice, strict=True) if each == nearest]

    def sureness(table: OddsTable) -> tuple[bool, ...]:
        heading = _heading(text, table)
        return not _NOT_THE_RESULT.search(heading), table.has_scale, bool(_FINAL.search(heading))

    best = max(map(sureness, ours))
    meant: list[OddsTable] = []
    for table in sorted(ours, key=lambda table: -table.words[0].start):
        is_replaced = any(
            later.words[0].start > table.words[-1].start
            and _heading(text, later) == _heading(text, table)
            for later in meant
        )
        if sureness(table) == best and not is_replaced:
            meant.append(table)
    return meant
