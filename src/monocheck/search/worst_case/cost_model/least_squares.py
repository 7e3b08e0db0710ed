"""Least squares that give the same answer on every machine.

Only exact products and elementwise operations are used. A library's solver would round differently
from one processor to the next, and a seed would no longer fix the search.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]
Reals = NDArray[np.float64]

# Ridges: one that only settles what the samples leave open, and one for a model that is not exact.
_SLIGHT, _FIRM = 1e-4, 1.0
# A model is exact if it is never further off than this many bits.
_TOLERANCE = 0.2
_STEPS_PER_BIT = 64
# No sum of weights within this limit overflows, or outweighs what is impossible.
_HEAVIEST = 2**18


class CostModel(NamedTuple):
    weights: Counts  # of each feature, in small steps
    measure: int  # which of the measures it explains best
    is_exact: bool


def fit(counts: Counts, measures: Sequence[Sequence[float]]) -> CostModel:
    """The features' weights, by whichever measure of the samples' sizes they explain best.

    `counts` has a row for each sample and a column for each feature.
    """
    used = counts.any(axis=0)
    counts = counts[:, used]
    sizes = np.rint(np.array(measures).T * _STEPS_PER_BIT).astype(np.int64)
    sizes -= sizes.sum(axis=0) // len(sizes)
    reals = counts.astype(np.float64)  # far faster, and as exact for such small numbers
    products, sums = reals.T @ reals, counts.T @ sizes
    solved = _solve(products, sums, _SLIGHT)
    predicted = sum(counts[:, [feature]] * row for feature, row in enumerate(solved))
    errors = np.rint(np.abs(predicted - sizes)).astype(np.int64)
    best = int(errors.sum(axis=0).argmin())
    is_exact = bool(errors[:, best].max() <= _TOLERANCE * _STEPS_PER_BIT)
    weights = np.zeros(np.size(used), np.int64)
    weights[used] = np.rint((solved if is_exact else _solve(products, sums, _FIRM))[:, best])
    return CostModel(weights.clip(-_HEAVIEST, _HEAVIEST), best, is_exact)


def explains(model: CostModel, counts: Counts, measures: Sequence[Sequence[float]]) -> bool:
    """Whether the model gives the differences between other samples, by any measure."""
    errors = np.array(measures) - (counts @ model.weights) / _STEPS_PER_BIT
    return bool(np.ptp(errors, axis=1).min() <= 2 * _TOLERANCE)


def _solve(products: Reals, sums: Counts, ridge: float) -> Reals:
    """Gaussian elimination. The ridge makes the matrix positive definite, so it needs no pivots."""
    size = len(products)
    rows = np.hstack([products + ridge * np.eye(size), sums])
    for at in range(size):
        rows[at, at:] /= rows[at, at]
        rows[at + 1 :, at:] -= rows[at + 1 :, at, None] * rows[at, at:]
    solved: Reals = rows[:, size:]
    for at in reversed(range(size)):
        solved[:at] -= rows[:at, at, None] * solved[at]
    return solved
