"""Seeded random choices that are quick, and the same on every version of Python."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Built on `Random.random` alone, the one stream that Python promises not to change."""

    def __init__(self, *seed: int | str) -> None:
        self.fraction = Random(" ".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def chance(self, share: float) -> bool:
        return self.fraction() < share

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def picks(self, choices: Sequence[T], count: int) -> list[T]:
        fraction, size = self.fraction, len(choices)
        return [choices[int(fraction() * size)] for _ in range(count)]

    def weighted(self, choices: Sequence[T], totals: Sequence[float]) -> T:
        """`totals` are the running sums of the weights."""
        return choices[bisect(totals, self.fraction() * totals[-1])]

    def split(self, total: int, count: int, most: int) -> list[int]:
        """So many numbers from 0 to `most` that add up to `total`, which they must be able to."""
        parts = []
        for later in reversed(range(count)):
            parts.append(self.between(max(0, total - most * later), min(most, total)))
            total -= parts[-1]
        return parts

    def shuffled(self, items: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())
