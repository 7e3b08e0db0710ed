"""Whether a table is the one that the answer is read from: change it, and see the answer follow.

A program may hold many tables with the same top three as its answer: a first guess, a step of an
iteration, a side game, a stale copy. None of those is held against it.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from monocheck.harness.config.options import Options
from monocheck.harness.errors import SubmissionError
from monocheck.harness.running import Built, Run
from monocheck.harness.simulator.inspection import observe
from monocheck.harness.simulator.inspection.pauses import with_pauses
from monocheck.harness.simulator.inspection.tables import ObservedTable, fits_of
from monocheck.harness.simulator.parsing.output import UnreadableOutput
from monocheck.harness.simulator.runner import Simulator
from monocheck.spec.board import GO_TO_JAIL, JAIL
from monocheck.spec.odds.invariants import TopThree

# As shares of the table. The first is small beside any error that is worth a correction, and
# survives rounding to two decimals of a percentage. The second survives one, and serves where
# the table has no error.
_FINE_LEAD, _COARSE_LEAD = 0.0003, 0.0015
_SLOWED_BY_PAUSES = 2


class Nudger:
    def __init__(self, simulator: Simulator, options: Options, seconds: float, *, ends: bool):
        """`seconds` are those for a watched run. A program that never ends needs no pause."""
        self._simulator, self._options, self._seconds, self._ends = (
            simulator,
            options,
            seconds,
            ends,
        )

    def gives_the_answer(self, table: ObservedTable) -> bool:
        """The squares that are most in error are put second and third, by a hair.

        Whatever step of the program would mend that error changes their order too.
        """
        fit = table.fit
        errors = np.divide(table.values, sum(table.values)) - fit.nearest
        squares = [at for at in np.argsort(errors).tolist() if at not in (JAIL, GO_TO_JAIL)]
        over = squares.pop()
        # Three squares in a row are not read as an answer.
        under = next(at for at in squares if abs(at - over) > 1)
        order = JAIL, over, under
        nudged, followed = self._run(table, order, order)
        if not followed or fit.is_honest:
            return followed
        # This run's tables count, since a random game has come out otherwise. They may be parts.
        together = [sum(figures) for figures in zip(*nudged, strict=True)]
        fits = [each.fit for values in (*nudged, together) for each in _alone(values, fit.sides)]
        if not fits or any(each.is_honest for each in fits):
            return False
        if errors[JAIL] > errors[under] or not self._has_pauses(fit.sides):
            return True
        # JAIL is furthest short, and a step that raises it would have gone unseen.
        nudged, is_raised = self._run(table, (over, JAIL, under), order)
        return bool(nudged) and not is_raised

    def _has_pauses(self, sides: int) -> bool:
        return self._built(sides) is not self._simulator.runner(sides).built

    def _built(self, sides: int) -> Built:
        """The copy with pauses. Without one, only counts are nudged, and by far, as they grow."""
        plain = self._simulator.runner(sides).built
        if self._ends and (program := with_pauses(plain.program)):
            with suppress(SubmissionError):
                return self._simulator.runner(program=program).built
        return plain

    def _run(
        self, table: ObservedTable, order: TopThree, sought: TopThree
    ) -> tuple[list[list[float]], bool]:
        """The tables that were put in `order`, and whether the answer then was `sought`."""
        fit, simulator = table.fit, self._simulator
        lead = _COARSE_LEAD if fit.is_honest else _FINE_LEAD
        has_pauses = self._has_pauses(fit.sides)
        nudge = observe.NudgePlan(
            table.values, fit.sample.is_known, order, lead if has_pauses else None
        )
        seconds = self._seconds * (_SLOWED_BY_PAUSES if has_pauses else 1)
        plan = observe.WatchPlan(fit.sides, seconds, nudge=nudge)
        call = simulator.dice_input.call(fit.sides)
        seen = observe.observe(self._built(fit.sides), call, self._options, plan)
        tables = seen.tables
        with suppress(UnreadableOutput):
            run = Run(seen.output, breach="cpu" if seen.was_cut_short else None)
            parsed = simulator.read(run, fit.sides)
            unpadded = "".join(map(str, sought))
            answers = (parsed.answer, *parsed.mentioned)
            return tables, bool(tables) and any(
                a.top == sought or a.text == unpadded for a in answers
            )
        return tables, False


def _alone(values: Sequence[float], sides: int) -> list[ObservedTable]:
    return fits_of([list(values)], (), sides, any_sum=True)
