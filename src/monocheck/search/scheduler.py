"""Which stage proposes how many of the next states. To add a stage, add a row to `STAGES`."""

from bisect import bisect
from collections.abc import Callable, Sequence
from typing import NamedTuple

from monocheck.search.corpus import UNIFORM
from monocheck.search.stage import GuardedStage, Stage, StageContext
from monocheck.search.stages import (
    annealing,
    equalities,
    new_branches,
    sanitized,
    worst_case,
)
from monocheck.search.stages.output_patterns import OutputPatterns
from monocheck.search.stages.stream import from_the_dictionary, generated
from monocheck.spec.compression import State
from monocheck.strategies.generators.edges import stream_edges
from monocheck.strategies.generators.money_sweep import sweep_states
from monocheck.strategies.generators.near_states import near_states
from monocheck.strategies.generators.swarm import swarm_states
from monocheck.strategies.generators.uniform import uniform_states


class StageRow(NamedTuple):
    source: str  # its name in results
    make: Callable[[StageContext], Stage]
    weights: tuple[float, float, float]  # in each phase of a check
    hunt_weight: float
    batch: int = 0  # if set, it waits until it may propose so many states at once


# A check's phases end after so many cases. The first is for breadth. The second is mostly for the
# sweep, which takes 8,192 states to try every amount of money.
_PHASE_ENDS = (3_500, 16_000)

STAGES = (
    StageRow("edges", generated(lambda p, _: (e.state for e in stream_edges(p))), (22, 4, 4), 1),
    StageRow("swarm", generated(swarm_states), (30, 16, 40), 1.5),
    StageRow("money sweep", generated(sweep_states), (15, 66, 40), 0.75),
    StageRow(UNIFORM, generated(uniform_states), (5, 2, 8), 0.25),
    StageRow("source numbers", from_the_dictionary, (17, 10, 7), 0.75),
    StageRow("output search", OutputPatterns, (16, 8, 5), 0, batch=16),
    StageRow(worst_case.SOURCE, worst_case.WorstCase, (63, 63, 63), 85, batch=48),
    StageRow(annealing.SOURCE, annealing.Annealing, (0, 12, 24), 130, annealing.BATCH),
    StageRow(new_branches.SOURCE, new_branches.NewBranches, (4, 4, 4), 2),
    StageRow(equalities.SOURCE, equalities.Equalities, (8, 8, 8), 2),
    StageRow(sanitized.SOURCE, sanitized.Sanitized, (8, 8, 8), 2),
)
# With no decoder a fault shows only when both states of a collision are tried.
NEAR_STATES = StageRow("near states", generated(near_states), (120, 120, 120), 40)
_BATCH = 64  # cases, on average


class Proposal(NamedTuple):
    source: str
    stage: Stage
    states: list[State]


def _stage_of(row: StageRow, context: StageContext) -> Stage:
    # Never dropped: `codec.floor` is judged on its states, and it keeps any search going.
    if row.source == UNIFORM:
        return row.make(context)
    return GuardedStage(row.source, row.make, context)


class Scheduler:
    """Weighted round robin: each batch gives every stage credit for its share of the cases."""

    def __init__(self, context: StageContext, rows: Sequence[StageRow] = STAGES) -> None:
        self._corpus = context.corpus
        self._stages = {row: _stage_of(row, context) for row in rows}
        self._corpus.feedbacks += self._stages.values()
        self._credit = dict.fromkeys(rows, 0.0)

    def next_batch(self, *, is_hunt: bool) -> list[Proposal]:
        """New states, shared out by the weights of a hunt or by those of a check."""
        phase = bisect(_PHASE_ENDS, self._corpus.cases)
        weights = {
            row: stage.readiness() * (row.hunt_weight if is_hunt else row.weights[phase])
            for row, stage in self._stages.items()
        }
        total, batch = sum(weights.values()), []
        for row, stage in self._stages.items():
            # Capped, so that a stage that had to wait does not catch up in a burst.
            credit = min(self._credit[row] + _BATCH * weights[row] / total, 2 * _BATCH)
            count = row.batch or int(credit)
            if 0 < count <= credit and weights[row] and (states := stage.propose(count)):
                credit -= count
                batch.append(Proposal(row.source, stage, list(filter(self._corpus.is_new, states))))
            self._credit[row] = credit
        return batch
