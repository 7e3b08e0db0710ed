"""Solving by trial: mutate, keep whatever comes no further from equality, and go on from there."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import inf

from monocheck.search.instrumentation.observer import ObservedTrip
from monocheck.search.instrumentation.operands import Pair
from monocheck.search.solvers.attempt import Equation
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.mutators.local import mutate_at

Distance = Callable[[Pair], int]

_BATCH, _MOST_BATCHES = 8, 40
_GAIN, _CHANGE, _FADE = 6, 0.5, 0.7  # how a mutator's weight follows what it did


def _from_the_low_end(pair: Pair) -> int:
    """A product's low digits depend on its factors' low digits alone."""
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
    """With `any_pair`, the nearest of the comparison's pairs counts, whichever that is."""
    bench, draws, reader = equation.bench, equation.bench.draws, equation.bench.guide.reader

    def remaining(seen: ObservedTrip) -> float:
        pairs = (
            reader.pairs(seen, equation.comparison).values() if any_pair else [equation.pair(seen)]
        )
        return min((distance(pair) for pair in pairs if pair), default=inf)

    catalogue = Catalogue(draws)
    mutators: list[Callable[[Draft], Edit]] = [
        partial(_local, Edit(mutate_at, (knob.site,))) for knob in equation.knobs()
    ]
    mutators += [catalogue.any_kind().draw for _ in range(_BATCH)]
    weights, best, idle = [1.0] * len(mutators), remaining(at), 0
    for _ in range(_MOST_BATCHES):
        mutators.append(catalogue.any_kind().draw)
        weights.append(1)
        picks = _picks(equation, weights)
        draft, before = Draft(at.state, bench.profile, draws), best
        tried = bench.run(at, [[mutators[pick](draft)] for pick in picks])
        for pick, seen in zip(picks, tried, strict=True):
            left = remaining(seen)
            earned = _GAIN if left < before else _CHANGE * (before < left < inf)
            weights[pick] = _FADE * weights[pick] + earned
            if left <= best:
                at, best = seen, left
        idle = 0 if best < before else idle + 1
        if best == 0 or idle >= patience:
            break
    return at if best == 0 else None


def _local(edit: Edit, _: Draft) -> Edit:
    return edit


def _picks(equation: Equation, weights: Sequence[float]) -> list[int]:
    totals = list(accumulate(weights))
    return [equation.bench.draws.weighted(range(len(weights)), totals) for _ in range(_BATCH)]
