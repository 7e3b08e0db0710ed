"""An answer that only noise can account for leads to more dice, to see if the noise is there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from monocheck.errors import SubmissionError
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.runner import Simulator
from monocheck.simulator.statistics.answer_set import is_inconsistent
from monocheck.simulator.statistics.sample_size import FEWEST_ROLLS
from monocheck.spec.odds.invariants import TopThree

# Two sides have such wide leads that they bound the rolls from above. The rest have close ties,
# the closest first, which only a long run gets right.
MORE_DICE = (2, 5, 7, 9, 8, 10, 11, 12, 14, 13, 15, 3, 16, 17, 18, 19, 20, 6)


class FollowUp(NamedTuple):
    doubted: RunVerdict
    runs: tuple[RunVerdict, ...]  # the doubted one too
    is_inconsistent: bool

    def lines(self) -> list[str]:
        runs = sorted(self.runs, key=lambda run: run.sides)
        right = ", ".join(str(run.sides) for run in runs if run.is_right)
        wrong = ", ".join(f"{run.said} for {run.sides}" for run in runs if not run.is_right)
        return [
            f"no reading, shuffle or noise gives its answers for {len(runs)} kinds of dice: "
            "a run short enough for the worst of them would miss the rest by more",
            f"wrong: {wrong} sides" + f"; right for {right} sides" * bool(right),
        ]


def _more_runs(simulator: Simulator, first: RunVerdict, done: set[int]) -> Iterator[RunVerdict]:
    for sides in MORE_DICE:
        if sides in done:
            continue
        with suppress(SubmissionError):
            result = simulator.ask(sides)
            if result.run.breach:
                return  # larger dice would only take longer
            # A program may fall back on the question's dice for those that it does not know.
            if result.parsed and result.parsed.answer.top != first.answer.top:
                yield RunVerdict(simulator.submission, sides, result.parsed)


def follow_up(
    simulator: Simulator, first: RunVerdict, others: Sequence[RunVerdict]
) -> FollowUp | None:
    """`first` is left out of the sum: a short run that has come this far was lucky with it."""
    # All 40 odds show their own noise.
    runs = [run for run in others if not (run.fit and run.fit.table.is_full)]
    doubted = next((run for run in runs if run.needs_noise), None)
    if doubted is None or any(run.is_refuted or run.answer.is_unpadded for run in others):
        return None
    rolls = simulator.submission.manifest.rolls or FEWEST_ROLLS

    def more() -> Iterator[tuple[int, TopThree]]:
        for run in _more_runs(simulator, first, {run.sides for run in others}):
            runs.append(run)
            yield run.sides, run.answer.top

    is_wrong = is_inconsistent({run.sides: run.answer.top for run in runs}, more(), rolls)
    return FollowUp(doubted, tuple(runs), is_wrong)
