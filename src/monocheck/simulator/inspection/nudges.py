"""Whether a table is the one that the answer is read from: change it, and see the answer follow.

A program may hold many tables with the same top three as its answer: a first guess, a step of an
iteration, a side game, a stale copy. None of those is held against it.
"""
# mypy: allow-untyped-calls

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from monocheck.config.options import Options
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.sandbox import Built, Run
from monocheck.sandbox.guest.inspection.tables import is_counts
from monocheck.simulator.inspection import observe
from monocheck.simulator.inspection.pauses import with_pauses
from monocheck.simulator.inspection.tables import ObservedTable, fits_of
from monocheck.simulator.parsing.answers import Answer, Confidence
from monocheck.simulator.parsing.output import ParsedOutput, UnreadableOutput
from monocheck.simulator.running.runner import Simulator
from monocheck.spec.board import GO_TO_JAIL, JAIL
from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.invariants import TopThree

# The gap between nudged squares, as a share of the table. It is smaller than any error that a
# program would bother to correct, but it survives rounding to two decimals of a percentage.
_SLIGHT_LEAD = 0.0003
# This keeps two rare squares ahead for a whole game, and leaves a printed table readable.
_LASTING_LEAD = 0.04
_RARE_SQUARES = 36, 22
# The gap as a multiple of the table's total: more than the rest of a game can undo. With the
# larger one, a million rolls' counts still fit in 31 bits, even where a runtime doubles them.
_LEAD_IN_A_GAME, _LEAD_WHEN_ENDLESS = 2, 100
_SLOWED_BY_PAUSES = 2
_TRIES_IN_A_GAME = 3

OUT_OF_REACH = "it holds other odds, which could not be changed in a rerun"
_NOT_FOLLOWED = "it holds other odds, which its answer was not seen to follow"
_NOT_FAULTY_AGAIN = "its answer follows odds that looked wrong, but a rerun did not confirm it"


class _NudgedRun(NamedTuple):
    tables: list[list[float]]  # those that were nudged, as they were before
    parsed: ParsedOutput | None

    def answers(self, top: TopThree) -> bool:
        """Whether a table was nudged, and the program then gave `top` as its answer."""
        if not (self.tables and self.parsed):
            return False

        def is_it(answer: Answer) -> bool:
            return answer.top == top or answer.text == "".join(map(str, top))

        meant = self.parsed.answer, *self.parsed.rivals
        # The parser may doubt so odd a top three. If it is sure of no answer, a mention will do.
        is_open = self.parsed.answer.confidence <= Confidence.QUOTED
        return any(map(is_it, self.parsed.mentioned)) if is_open else all(map(is_it, meant))


_NO_RUN = _NudgedRun([], None)


class Nudger:
    def __init__(self, simulator: Simulator, options: Options, seconds: float, *, ends: bool):
        """`seconds` are a watched run's CPU time. `ends` says that the program stops by itself."""
        self._simulator, self._options = simulator, options
        self._seconds, self._ends = seconds, ends

    def why_unproven(self, table: ObservedTable) -> str | None:
        """Why a faulty table is no evidence against the program, or None if it is the result.

        The nudge is chosen so that any step that would correct the table also changes its order.
        """
        fit, paused = table.fit, self._with_pauses(table.fit.sides)
        errors = np.divide(table.values, sum(table.values)) - fit.nearest
        order = _, over, under = _order_for(errors)
        run = self._run(table, order, paused, _SLIGHT_LEAD) if paused else _NO_RUN
        if not run.tables and is_counts(table.values):
            run, paused = self._run_in_the_game(table, order), None
        if not run.tables:
            return OUT_OF_REACH
        if not run.answers(order):
            return _NOT_FOLLOWED
        if not _are_all_faulty(run.tables, fit.sides):
            return _NOT_FAULTY_AGAIN
        if errors[JAIL] > errors[under] or not paused:
            return None
        # JAIL is furthest short, and a step that raises it would have gone unseen.
        run = self._run(table, (over, JAIL, under), paused, _SLIGHT_LEAD)
        return None if run.tables and run.parsed and not run.answers(order) else _NOT_FOLLOWED

    def game_gives_the_answer(self, table: ObservedTable, *, is_first: bool) -> bool:
        """Whether the answer follows a nudge to the counts of the logged game.

        With `is_first`, only the first game that the program plays is nudged.
        """
        paused, order = self._with_pauses(table.fit.sides), (JAIL, *_RARE_SQUARES)
        run = self._run(table, order, paused, _LASTING_LEAD, is_first) if paused else _NO_RUN
        if not run.tables:
            run = self._run_in_the_game(table, order, is_first)
        return run.answers(order)

    def _run_in_the_game(
        self, table: ObservedTable, order: TopThree, is_first: bool = False
    ) -> _NudgedRun:
        """It may take several, since a count that was being raised just then loses its nudge."""
        lead = _LEAD_IN_A_GAME if self._ends else _LEAD_WHEN_ENDLESS
        for _ in range(_TRIES_IN_A_GAME):
            run = self._run(table, order, None, lead, is_first)
            if not run.tables or run.answers(order):
                break
        return run

    def _with_pauses(self, sides: int) -> Built | None:
        if self._ends and (program := with_pauses(self._simulator.runner(sides).built.program)):
            with suppress(SubmissionError, MissingLanguage):
                return self._simulator.runner(program=program).built
        return None

    def _run(
        self,
        table: ObservedTable,
        order: TopThree,
        paused: Built | None,
        lead: float,
        is_first: bool = False,
    ) -> _NudgedRun:
        """One nudged run: of the `paused` copy, or else of the original, as its counts grow."""
        fit, simulator = table.fit, self._simulator
        nudge = observe.NudgePlan(
            table.values, fit.sample.is_known, order, lead, bool(paused), is_first
        )
        seconds = self._seconds * (_SLOWED_BY_PAUSES if paused else 1)
        plan = observe.WatchPlan(fit.sides, seconds, nudge=nudge)
        built = paused or simulator.runner(fit.sides).built
        call = simulator.dice_input.call(fit.sides)
        seen = observe.observe(built, call, self._options, plan)
        if not (seen.was_cut_short and self._ends):
            run = Run(seen.output, breach="cpu" if seen.was_cut_short else None)
            with suppress(UnreadableOutput):
                return _NudgedRun(seen.tables, simulator.read(run, fit.sides))
        return _NudgedRun(seen.tables, None)


def _order_for(errors: Array) -> TopThree:
    """JAIL, the most overstated square, and the most understated."""
    *others, high = (at for at in np.argsort(errors).tolist() if at not in (JAIL, GO_TO_JAIL))
    # Three squares in a row are not read as an answer.
    return JAIL, high, next(at for at in others if abs(at - high) > 1)


def _are_all_faulty(tables: list[list[float]], sides: int) -> bool:
    """Whether the nudged tables were each faulty beforehand, and their sum was too.

    A random game differs from run to run, and the tables may be parts of one.
    """
    together = [sum(figures) for figures in zip(*tables, strict=True)]
    each = (fits_of([values], (), sides, any_sum=True) for values in (*tables, together))
    fits = [table.fit for found in each for table in found]
    return bool(fits) and not any(fit.is_honest for fit in fits)
