"""Whether a reading, a shuffle or noise can account for a top three that is not the true one."""

from collections.abc import Iterator

import numpy as np

from monocheck.harness.simulator.allowances import allowances
from monocheck.harness.simulator.places import Top, swaps
from monocheck.spec.odds.chain import Array

# Shuffles are bounded: of all that a search has found, none moves a lead further than this.
_SHUFFLE_DEVIATIONS = 5.0
# Each is passed once in a million tries, and there are few pairs that can swap at all.
_NOISE_DEVIATIONS = 4.75
_SAFE_DEVIATIONS = 3.75  # passed once in 10,000


def _variance(covariance: Array, first: int, second: int) -> float:
    return float(
        covariance[first, first] + covariance[second, second] - 2 * covariance[first, second]
    )


def _leads(top: Top, sides: int) -> Iterator[tuple[float, float, float]]:
    """For each overturned lead: its least size, and its variances by shuffle and by one roll."""
    allowed = allowances(sides)
    for square, other in swaps(top, sides):
        lead = float(np.min(allowed.odds[:, other] - allowed.odds[:, square]))
        yield (
            lead,
            _variance(allowed.shuffle, square, other),
            _variance(allowed.noise, square, other),
        )


def is_possible(top: Top, sides: int, rolls: float) -> bool:
    return all(
        lead <= _SHUFFLE_DEVIATIONS * shuffle**0.5 + _NOISE_DEVIATIONS * (noise / rolls) ** 0.5
        for lead, shuffle, noise in _leads(top, sides)
    )


def rolls_to_avoid(top: Top, sides: int) -> int:
    """How many rolls make this wrong top three rarer than one run in 10,000."""
    rolls = min(
        _SAFE_DEVIATIONS**2 * noise / max(abs(lead), 1e-5) ** 2
        for lead, _, noise in _leads(top, sides)
    )
    return int(float(f"{rolls:.1e}"))
