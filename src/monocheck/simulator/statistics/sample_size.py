"""The fewest rolls that can lie behind an output, which bounds its noise."""

import math
from typing import NamedTuple

import numpy as np

from monocheck.simulator.parsing.table import OddsTable

FEWEST_ROLLS = 300
_TRIED_ONE_BY_ONE = 100_000
_ROUND_NUMBERS = np.unique(np.outer(np.arange(10, 100), 10.0 ** np.arange(4, 10)))
_BLOCKS = (*np.array_split(np.arange(float(FEWEST_ROLLS), _TRIED_ONE_BY_ONE), 12), _ROUND_NUMBERS)
_SINGLE_PRECISION = 1e-7
_COINCIDENCE = 1e-9

SHORTEST_GAME = 50  # rolls, where a program averages many games from GO


class SampleSize(NamedTuple):
    rolls: float  # at least this many
    is_known: bool = False


def sample_size_of(table: OddsTable, stated: int | None) -> SampleSize:
    """The rolls behind a table: as counted, as stated, or as its digits show.

    Shares counted over n rolls are multiples of 1/n, and enough digits reveal that.
    """
    if table.counted or stated:
        return SampleSize(min(filter(None, (table.counted, stated))), True)
    if table.is_relative and not table.is_full:
        return SampleSize(FEWEST_ROLLS)
    visited = [square for square, share in table.shares.items() if share]
    shares, units = (np.array([each[at] for at in visited]) for each in (table.shares, table.units))
    # Scaling a table to a sum of one spreads the rounding of each share over the rest.
    slack = units + shares * (units.sum() * table.is_relative + _SINGLE_PRECISION)
    # With more rolls than this, the digits are too coarse to show multiples of 1/n.
    horizon = 0.3 / float(np.median(slack))
    least = max(FEWEST_ROLLS, min(horizon, _TRIED_ONE_BY_ONE))
    for block in (block for block in _BLOCKS if block[0] < horizon):
        rolls = block
        for share, allowed in zip(shares, slack, strict=True):
            counts = share * rolls
            if not len(rolls := rolls[abs(counts - counts.round()) <= allowed * rolls]):
                break
        else:
            is_known = bool(np.prod(np.minimum(1, 2 * slack * rolls[0])) < _COINCIDENCE)
            return SampleSize(float(rolls[0] if is_known else min(rolls[0], least)), is_known)
    return SampleSize(least)


class RunLength(NamedTuple):
    """Lower bounds on how long a program plays. Infinite for an exact calculation."""

    rolls: float = math.inf
    rolls_per_game: float = math.inf  # the rolls of each game, where it averages many
