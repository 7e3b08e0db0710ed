"""When only noise can explain an answer, more dice are tried, to see if the program is noisy."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from monocheck.errors import SubmissionError
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.runner import Simulator
from monocheck.simulator.statistics.answer_set import INCONSISTENT, NOISY, inconsistency
from monocheck.simulator.statistics.sample_size import FEWEST_ROLLS

# With two sides the top squares are far apart, so only a short run gets them wrong. The rest have
# close ties, the closest first, which only a long run gets right.
MORE_DICE = (2, 5, 7, 9, 8, 10, 11, 12, 14, 13, 15, 3, 16, 17, 18, 19, 20, 6)


class FollowUp(NamedTuple):
    doubted: RunVerdict  # the first run whose answer needed noise
    runs: tuple[RunVerdict, ...]  # including that one
    is_inconsistent: bool

    def lines(self) -> list[str]:
        runs = sorted(self.runs, key=lambda run: run.sides)
        right = ", ".join(str(run.sides) for run in runs if run.is_right)
        wrong = ", ".join(f"{run.said} for {run.sides}" for run in runs if not run.is_right)
        return [
            f"no reading, shuffle or noise gives its answers for {len(runs)} kinds of dice: "
            "a run noisy enough to give the worst of them would get more of the others wrong",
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
    """The answers for more dice, judged together. None if no answer in `others` needs noise.

    `first`, the run for four sides, is not weighed: a short run only gets this far by luck there.
    """
    # All 40 odds show their own noise.
    runs = [run for run in others if not (run.fit and run.fit.table.is_full)]
    doubted = next((run for run in runs if run.needs_noise), None)
    if doubted is None or any(run.is_refuted or run.answer.is_unpadded for run in others):
        return None
    rolls = simulator.submission.manifest.rolls or FEWEST_ROLLS
    more = _more_runs(simulator, first, {run.sides for run in others})
    while True:
        score = inconsistency({run.sides: run.answer.top for run in runs}, rolls)
        is_undecided = NOISY < score < INCONSISTENT
        if not (is_undecided and (another := next(more, None))):
            return FollowUp(doubted, tuple(runs), score >= INCONSISTENT)
        runs.append(another)
