"""One output, weighed: which dice it is about, and how its answer and its odds stand."""

from dataclasses import dataclass
from functools import cached_property

from monocheck.harness.simulator.answers import Answer
from monocheck.harness.simulator.fit import Fit, fit_odds
from monocheck.harness.simulator.margins import is_possible
from monocheck.harness.simulator.places import gap, top_of, true_top
from monocheck.harness.simulator.printout import Printout
from monocheck.harness.simulator.sample import rolls_in_source, sample_of
from monocheck.harness.submission import Submission
from monocheck.spec.odds.answer import format_squares
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES


@dataclass(frozen=True)
class Outcome:
    submission: Submission
    sides: int  # as asked for
    printout: Printout

    @property
    def answer(self) -> Answer:
        return self.printout.answer

    @property
    def said(self) -> str:
        return self.answer.text if self.answer.is_unpadded else format_squares(self.answer.top)

    @property
    def due(self) -> str:
        return format_squares(true_top(self.sides))

    @property
    def is_right(self) -> bool:
        return self.said == self.due

    @property
    def gap(self) -> float:
        return gap(self.answer.top, self.sides)

    @cached_property
    def table_sides(self) -> int | None:
        """A program may print a table for the text's own dice, whatever it is asked."""
        table = self.printout.table
        if table is None:
            return None
        sides = QUESTION_SIDES if table.is_nearer(QUESTION_SIDES, self.sides) else self.sides
        return EXAMPLE_SIDES if table.is_nearer(EXAMPLE_SIDES, sides, factor=2) else sides

    def answer_is_for(self, sides: int) -> bool:
        """Rather than for the dice asked for."""
        return gap(self.answer.top, sides) < self.gap

    @property
    def ignores_the_dice(self) -> bool:
        if self.table_sides in (self.sides, QUESTION_SIDES):
            return self.table_sides != self.sides
        return self.answer_is_for(QUESTION_SIDES)

    @cached_property
    def fit(self) -> Fit | None:
        table = self.printout.table
        if table is None or self.table_sides is None:
            return None
        return fit_odds(table, self.table_sides, sample_of(table, self.submission.manifest.rolls))

    @property
    def is_possible(self) -> bool:
        """Whether an honest program could give this answer, as far as its rolls are known."""
        fit = self.fit if self.table_sides == self.sides else None
        if fit and fit.is_honest and self.answer.top == top_of(fit.table, self.sides):
            return True
        if fit and fit.table.is_full:
            # An estimate from 39 squares is seldom out by more than this.
            rolls = fit.rolls if fit.sample.is_known else fit.rolls / 4
        else:
            source = self.submission.programs["simulator"].source
            rolls = self.submission.manifest.rolls or rolls_in_source(source)
        return is_possible(self.answer.top, self.sides, rolls)

    @property
    def is_doubtful(self) -> bool:
        """Only noise can account for the answer, and no table vouches for the program."""
        return self.fit is None and not is_possible(self.answer.top, self.sides, float("inf"))
