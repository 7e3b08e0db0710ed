"""The one order of base cases that every competitor meets for a seed."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from monocheck.spec.compression import Profile, State
from monocheck.strategies.edges import stream_edges
from monocheck.strategies.swarm import swarm_states
from monocheck.strategies.uniform import uniform_states


class Case(NamedTuple):
    source: str
    state: State


UNIFORM = "uniform"
_TURNS = ("edges", "swarm", "edges", UNIFORM, "swarm")


def base_cases(profile: Profile, seed: int) -> Iterator[Case]:
    streams = {
        "edges": (edge.state for edge in stream_edges(profile)),
        "swarm": swarm_states(profile, seed),
        UNIFORM: uniform_states(profile, seed),
    }
    for source in cycle(_TURNS):
        state = next(streams[source], None)
        if state is not None:
            yield Case(source, state)
