"""Whether a reading, a shuffle or noise can account for a top three that is not the true one."""

import numpy as np

from monocheck.simulator.statistics.covariances import covariances
from monocheck.simulator.statistics.sample_size import RunLength
from monocheck.spec.board import GO, GO_TO_JAIL
from monocheck.spec.odds.chain import Array, chain_of
from monocheck.spec.odds.invariants import TopThree, swaps
from monocheck.spec.odds.rules import BOARD_SIZE, Rules

# In standard deviations. No shuffle that a search has found moves a lead further than this.
_SHUFFLE_DEVIATIONS = 5.0
_NOISE_DEVIATIONS = 4.75  # exceeded once in a million, and few pairs can swap at all
_SAFE_DEVIATIONS = 3.75  # exceeded once in 10,000


def _swaps(top: TopThree, sides: int) -> Array:
    """A row for each overturned lead. Its product with odds is the size of that lead."""
    squares = np.eye(BOARD_SIZE)
    rows = [squares[other] - squares[square] for square, other in swaps(top, sides)]
    return np.reshape(rows, (-1, BOARD_SIZE))


def _deviations(rows: Array, covariance: Array) -> Array:
    deviations: Array = np.sqrt((rows @ covariance * rows).sum(axis=1))
    return deviations


def is_possible(top: TopThree, sides: int, length: RunLength) -> bool:
    if GO_TO_JAIL in top[: BOARD_SIZE - 1]:  # only a list of the whole board has it, last
        return False
    rows, honest = _swaps(top, sides), covariances(sides)
    margins = (
        _SHUFFLE_DEVIATIONS * _deviations(rows, honest.shuffle)
        + _NOISE_DEVIATIONS * _deviations(rows, honest.noise / length.rolls)
        + abs(rows @ chain_of(sides, Rules()).surplus[GO]) / length.rolls_per_game
    )
    return bool(((honest.odds @ rows.T).min(axis=0) <= margins).all())


def rolls_to_avoid(top: TopThree, sides: int) -> int:
    """How many rolls make this wrong top three rarer than one run in 10,000."""
    rows, honest = _swaps(top, sides), covariances(sides)
    rolls = (_SAFE_DEVIATIONS * _deviations(rows, honest.noise) / (rows @ honest.odds[0])) ** 2
    return int(float(f"{rolls.min():.1e}"))
