"""The one order of base cases that every competitor meets for a seed."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from monocheck.spec.compression import Profile, State
from monocheck.strategies.covering import covering_states
from monocheck.strategies.edges import stream_edges
from monocheck.strategies.swarm import swarm_states
from monocheck.strategies.uniform import uniform_states


class Case(NamedTuple):
    source: str
    state: State


UNIFORM = "uniform"

# One round. The catalogue and the covering array run out, and leave their turns to the others.
_TURNS = ("edges", "swarm", "covering") * 3 + (UNIFORM, "edges", "swarm")
# A draw from Hypothesis costs as much as thirty others. A quick check ends before the first.
_HYPOTHESIS_FROM, _HYPOTHESIS_EVERY = 100, 40


def _hypothesis_states(profile: Profile, seed: int) -> Iterator[State]:
    from monocheck.strategies.generated import hypothesis_states

    yield from hypothesis_states(profile, seed)


def base_cases(profile: Profile, seed: int) -> Iterator[Case]:
    """Endless. A state may come more than once."""
    streams = {
        "edges": (edge.state for edge in stream_edges(profile)),
        "covering": covering_states(profile, seed),
        "swarm": swarm_states(profile, seed),
        UNIFORM: uniform_states(profile, seed),
    }
    hypothesis = _hypothesis_states(profile, seed)
    for number in count():
        for source in _TURNS:
            if (state := next(streams[source], None)) is not None:
                yield Case(source, state)
        if number >= _HYPOTHESIS_FROM and number % _HYPOTHESIS_EVERY == 0:
            yield Case("hypothesis", next(hypothesis))
