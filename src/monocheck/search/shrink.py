"""Shrinking an input to the plainest state that still shows the same thing."""

import time
from collections.abc import Callable, Sequence

from monocheck.search.loop import Search
from monocheck.spec.compression import State
from monocheck.strategies.mutators.simplify import PASSES, simpler_states

# Takes candidates, plainest first, and gives the first that still shows the thing.
FirstHit = Callable[[Sequence[State]], State | None]

# Only a slow or hanging program gets this far, and a less plain input beats a longer wait.
_MOST_SECONDS = 12
# What follows a hit in its batch was run for nothing, so batches start small.
_FIRST_BATCH, _LAST_BATCH = 4, 32


def shrink(search: Search, state: State, first_hit: FirstHit, most: int) -> list[State]:
    """The states from `state` to the plainest that about `most` tries find, one for each step."""
    deadline = time.monotonic() + _MOST_SECONDS
    steps = [state]
    tried: set[State] = set()
    fruitless = number = 0
    while fruitless < PASSES:
        offered = search.faults.attempt(
            "the shrinker", simpler_states, steps[-1], search.profile, number
        )
        left = [each for each in offered or () if each not in tried]
        size = _FIRST_BATCH
        while left:
            if len(tried) > most or time.monotonic() > deadline:
                return steps
            batch, left, size = left[:size], left[size:], min(2 * size, _LAST_BATCH)
            hit = first_hit(batch)
            tried.update(batch if hit is None else batch[: batch.index(hit)])
            if hit is not None:
                steps.append(hit)
                fruitless = 0
                break
        else:
            fruitless, number = fruitless + 1, (number + 1) % PASSES
    return steps
