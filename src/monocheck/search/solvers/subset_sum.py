"""Choosing at most one effect from each group, so that the chosen ones cancel a given value."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.typing import NDArray

Lanes = tuple[int, ...]  # a value in parts, each with a modulus of its own
Picks = list[tuple[int, int]]  # a group, and one of its effects

_MOST_SUMS = 1 << 18  # on each side, which settles about 34 bits in a few hundredths of a second
_SURPLUS = 32  # combinations for each possible value, so that a solution is all but certain


def cancel_by_xor(value: int, effects: Sequence[int]) -> list[int] | None:
    """Which effects to take, by Gaussian elimination over GF(2)."""
    basis: dict[int, tuple[int, int]] = {}  # by leading bit: a row, and the effects that make it

    def reduced(row: int, used: int) -> tuple[int, int]:
        while row and (known := basis.get(row.bit_length())):
            row, used = row ^ known[0], used ^ known[1]
        return row, used

    for at, effect in enumerate(effects):
        row, used = reduced(effect, 1 << at)
        if row:
            basis[row.bit_length()] = row, used
    left, used = reduced(value, 0)
    return None if left else [at for at in range(len(effects)) if used >> at & 1]


def cancel_by_sum(
    value: Lanes, groups: Sequence[Sequence[Lanes]], moduli: Lanes, span: int
) -> Picks | None:
    """By meeting in the middle. The moduli's product is under 2**62; sums take `span` values."""
    halves: tuple[list[int], list[int]] = ([], [])
    sizes = [1, 1]
    for at, group in enumerate(groups):
        side = sizes[0] > sizes[1]
        if sizes[side] * (len(group) + 1) <= _MOST_SUMS and prod(sizes) < _SURPLUS * span:
            halves[side].append(at)
            sizes[side] *= len(group) + 1
    ours = _sums(value, [groups[at] for at in halves[0]], moduli, 1)
    theirs = _sums((0,) * len(moduli), [groups[at] for at in halves[1]], moduli, -1)
    _, *places = np.intersect1d(ours, theirs, return_indices=True)
    if not len(places[0]):
        return None
    chosen = []
    for half, found in zip(halves, places, strict=True):
        place = int(found[len(found) // 2])
        for at in reversed(half):
            place, pick = divmod(place, len(groups[at]) + 1)
            chosen += [(at, pick - 1)] * (pick > 0)
    return chosen


def _sums(
    start: Lanes, groups: Sequence[Sequence[Lanes]], moduli: Lanes, sign: int
) -> NDArray[np.int64]:
    """One number for each choice, with the last group's pick as the lowest digit of its index."""
    packed = np.zeros(1, np.int64)
    for lane, modulus in enumerate(moduli):
        sums = np.array([start[lane] % modulus], np.int64)
        for group in groups:
            effects = np.array([0, *(sign * effect[lane] % modulus for effect in group)], np.int64)
            sums = np.add.outer(sums, effects).ravel() % modulus
        packed = packed * modulus + sums
    return packed
