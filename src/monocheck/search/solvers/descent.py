"""Solving by trial: mutate, keep whatever comes no further from equality, and go on from there."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import inf

from monocheck.search.bandit import Arm, pick_arms
from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Pair
from monocheck.search.solvers.attempt import Equation
from monocheck.strategies.mutators.draft import Draft, Edit

Distance = Callable[[Pair], int]

_BATCH, _MOST_BATCHES = 8, 40
# A mutator's reward before any try, for coming nearer, and for changing the distance at all.
_FIRST_REWARD, _GAIN, _CHANGE = 1, 6, 0.5
_FADE = 0.7  # the share of its earlier rewards that a mutator keeps at each try


def _from_the_low_end(pair: Pair) -> int:
    """Smaller as more low bits match, since a product's depend only on its factors' low bits."""
    wrong = pair.gap & -pair.gap
    return wrong and max(1, 4_096 - wrong.bit_length())


DISTANCES: tuple[Distance, ...] = (
    lambda pair: abs(pair.gap),
    lambda pair: (pair.first ^ pair.second).bit_count(),
    lambda pair: abs(pair.gap),
    _from_the_low_end,
)


def descend(
    equation: Equation,
    at: ObservedTrip,
    distance: Distance,
    patience: int,
    *,
    any_pair: bool = False,
) -> ObservedTrip | None:
    """A run at distance 0, if one is found. With `any_pair`, the nearest of all pairs counts."""
    bench, draws, reader = equation.bench, equation.bench.draws, equation.bench.reader

    def remaining(seen: ObservedTrip) -> float:
        pairs = (
            reader.pairs(seen, equation.comparison).values() if any_pair else [equation.pair(seen)]
        )
        return min((distance(pair) for pair in pairs if pair), default=inf)

    mutators: list[Callable[[Draft], Edit]] = [
        partial(_always, Edit(region.nudge)) for region in equation.regions()
    ]
    mutators += [bench.mutators.any_kind().draw for _ in range(_BATCH)]
    arms = [Arm(each, _FIRST_REWARD) for each in mutators]
    best, idle = remaining(at), 0
    for _ in range(_MOST_BATCHES):
        arms.append(Arm(bench.mutators.any_kind().draw, _FIRST_REWARD))
        picked = list(islice(pick_arms(draws, arms, lambda arm: arm.reward), _BATCH))
        draft, before = bench.mutators.draft(at.state), best
        tried = bench.run(at, [[arm.mutator(draft)] for arm in picked])
        for arm, seen in zip(picked, tried, strict=True):
            left = remaining(seen)
            arm.credit(_GAIN if left < before else _CHANGE * (before < left < inf), _FADE)
            if left <= best:
                at, best = seen, left
        idle = 0 if best < before else idle + 1
        if best == 0 or idle >= patience:
            break
    return at if best == 0 else None


def _always(edit: Edit, _: Draft) -> Edit:
    return edit
