"""Draws of a Hypothesis strategy that are the same in every process."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from hypothesis import given, settings
from hypothesis.strategies import SearchStrategy

T = TypeVar("T")


def seeded_draws(strategy: SearchStrategy[T], seed: str, bytes_per_example: int) -> Iterator[T]:
    """Endless, and driven by seeded bytes.

    An ordinary run mixes in constants from whichever modules happen to be loaded, so its draws
    would differ from one process to the next.
    """
    drawn: list[T] = []

    @settings(database=None, deadline=None)
    @given(strategy)
    def collect(value: T) -> None:
        drawn.append(value)

    random = Random(seed)
    while True:
        collect.hypothesis.fuzz_one_input(random.randbytes(bytes_per_example))  # type: ignore[attr-defined]
        while drawn:
            yield drawn.pop()
