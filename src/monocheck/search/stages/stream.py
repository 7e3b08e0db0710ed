"""The stages that learn nothing: each reads on through a seeded stream of states."""

from collections.abc import Callable, Iterator
from itertools import islice

from monocheck.search.stage import Stage, StageContext
from monocheck.spec.compression import Profile, State
from monocheck.strategies.dictionary.inject import dictionary_states


class Stream(Stage):
    def __init__(self, states: Iterator[State]) -> None:
        self._states, self._has_ended = states, False

    def readiness(self) -> float:
        return not self._has_ended

    def propose(self, most: int) -> list[State]:
        states = list(islice(self._states, most))
        self._has_ended = len(states) < most
        return states


def generated(generator: Callable[[Profile, int], Iterator[State]]) -> Callable[..., Stream]:
    return lambda context: Stream(generator(context.profile, context.options.seed))


def from_the_dictionary(context: StageContext) -> Stream:
    return Stream(dictionary_states(context.dictionary, context.profile, context.options.seed))
