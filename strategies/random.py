"""Seeded random choices, and the values at which programs tend to change their behaviour."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache
from math import factorial
from random import Random
from typing import TypeVar

from monocheck.spec.compression.state import MONOPOLY

T = TypeVar("T")

# Bytes that end a string, a line, a field or a file, that quote, or that sit where a sign flips.
AWKWARD_BYTES = b"\x00\n\r \xff\x1a\x80\x7f\t\x01;0\\\xfe\x1b\"'"

# Code points that text handling drops, replaces or refuses: marks, spaces, breaks and surrogates.
AWKWARD_CHARACTERS = (
    *(0xFEFF, 0xFFFE, 0xFFFD, 0xD7FF, 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xE000, 0x0D0A, 0x0A0D),
    *(0x85, 0xA0, 0xAD, 0x300, 0x1680, 0x2000, 0x200B, 0x2028, 0x2029, 0x212A, 0x3000),
)

_FAVOURED_SHARE = 0.6
_END_SHARE = 0.25
_EDGE_SHARE = 0.25


@cache
def edge_values(low: int, high: int) -> tuple[int, ...]:
    """The ends of a range, and what lies around each power of two and ten in it. Ends first."""
    marks = [base**power for base in (2, 10) for power in range(high.bit_length() + 1)]
    if high > MONOPOLY.max_money * MONOPOLY.max_players:
        # So large a number is the rank of a deck, whose digits carry at the factorials.
        marks += map(factorial, range(MONOPOLY.deck_size + 1))
    marks.sort(reverse=True)
    near = [high, low, high - 1, low + 1, *(mark + step for mark in marks for step in (0, -1, 1))]
    return tuple(dict.fromkeys(value for value in near if low <= value <= high))


class Draws:
    """Seeded choices. They use only `Random.random`, whose stream Python promises to keep."""

    favoured: Sequence[int] = ()  # numbers that `amount` should often give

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
        """`count` numbers from 0 to `most` that add up to `total`, which must be within reach."""
        parts = []
        for later in reversed(range(count)):
            parts.append(self.between(max(0, total - most * later), min(most, total)))
            total -= parts[-1]
        return parts

    def shuffled(self, items: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())

    def amount(self, low: int, high: int) -> int:
        """Like `between`, but often an end of the range, an edge value or a favoured number."""
        kind = self.fraction()
        if self.favoured and self.chance(_FAVOURED_SHARE):
            fitting = [number for number in self.favoured if low <= number <= high]
            if fitting:
                return self.pick(fitting)
        if kind < _END_SHARE:
            return low if kind < _END_SHARE / 2 else high
        if kind < _END_SHARE + _EDGE_SHARE:
            return self.pick(edge_values(low, high))
        return self.between(low, high)

    def among(self, choices: Sequence[int]) -> int:
        """One of these numbers, which are in order: often the first or the last."""
        number = self.amount(choices[0], choices[-1])
        return number if number in choices else self.pick(choices)

    def share(self) -> float:
        """A chance from 0 to 1, for a feature to turn up in one state. It is often 0 or 1."""
        return self.pick((0.0, 0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0))
