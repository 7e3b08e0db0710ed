"""The verdict on one run: which dice its output is for, and whether its answer and odds hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding
from monocheck.simulator.cases import dice_finding
from monocheck.simulator.parsing.answers import Answer
from monocheck.simulator.parsing.output import ParsedOutput
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.margins import is_possible
from monocheck.simulator.statistics.sample_size import (
    FEWEST_ROLLS,
    SHORTEST_GAME,
    RunLength,
    sample_size_of,
)
from monocheck.spec.odds.answer import format_squares
from monocheck.spec.odds.invariants import gap, top_of, true_answer
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES

_MOST_SHOWN = 5
_AMBIGUOUS = "the output is ambiguous: it holds"


@dataclass(frozen=True)
class RunVerdict:
    submission: Submission
    sides: int  # as asked for
    parsed: ParsedOutput

    @property
    def answer(self) -> Answer:
        return self.parsed.answer

    @property
    def said(self) -> str:
        return self.answer.text if self.answer.is_unpadded else format_squares(self.answer.top)

    @property
    def due(self) -> str:
        return true_answer(self.sides)

    @property
    def is_right(self) -> bool:
        return self.said == self.due

    @property
    def gap(self) -> float:
        return gap(self.answer.top, self.sides)

    def finding(self, message: str, details: Sequence[str] = ()) -> Finding:
        return dice_finding(self.submission.entry, self.sides, message, details)

    @cached_property
    def fit(self) -> Fit | None:
        """The fit of its table to the dice that the table seems to be for, if it printed one.

        Some programs use four or six sides, whatever they are asked for.
        """
        table = self.parsed.table
        if table is None:
            return None
        fit_for = partial(Fit, table, sample=sample_size_of(table, self.submission.manifest.rolls))
        sides = self.sides
        if table.is_nearer(QUESTION_SIDES, sides) and (
            sides == EXAMPLE_SIDES or fit_for(QUESTION_SIDES).is_honest
        ):
            sides = QUESTION_SIDES
        return fit_for(EXAMPLE_SIDES if table.is_nearer(EXAMPLE_SIDES, sides, factor=2) else sides)

    @property
    def ignores_the_dice(self) -> bool:
        if self.fit and self.fit.sides in (self.sides, QUESTION_SIDES):
            return self.fit.sides != self.sides
        return gap(self.answer.top, QUESTION_SIDES) < self.gap

    @property
    def is_refuted(self) -> bool:
        """Whether no honest run could give this answer, with the fewest rolls if none are known."""
        fit = self.fit if self.fit and self.fit.sides == self.sides else None
        if fit and fit.is_honest and self.answer.top == top_of(fit.table.shares, self.sides):
            return False
        rolls: float = self.submission.manifest.rolls or FEWEST_ROLLS
        if fit and fit.sample.is_known:
            rolls = fit.rolls
        elif fit and fit.table.is_full:
            rolls = fit.rolls / 4  # an estimate from 39 squares is seldom out by more than this
        # Exact odds come from no game, however short.
        game = math.inf if fit and fit.is_exact else SHORTEST_GAME
        return not is_possible(self.answer.top, self.sides, RunLength(rolls, game))

    @property
    def needs_noise(self) -> bool:
        """Whether no reading or shuffle accounts for the answer."""
        return not is_possible(self.answer.top, self.sides, RunLength())

    @property
    def ambiguity(self) -> str | None:
        """A message, if the verdict depends on which part of the output is meant."""
        parsed = self.parsed
        answers = [self, *(replace(self, parsed=parsed._replace(answer=a)) for a in parsed.rivals)]
        is_question = self.sides == QUESTION_SIDES
        if len({each.is_right if is_question else each.needs_noise for each in answers}) > 1:
            said = ", ".join(each.said for each in answers[:_MOST_SHOWN][::-1])
            return f"{_AMBIGUOUS} the answers {said}"
        tables = [replace(self, parsed=parsed._replace(table=t)) for t in parsed.rival_tables]
        if tables and len({each.fit and each.fit.is_honest for each in (self, *tables)}) > 1:
            return f"{_AMBIGUOUS} {len(tables) + 1} tables of odds that disagree"
        return None
