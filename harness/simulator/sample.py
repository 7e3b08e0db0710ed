"""The fewest rolls that can lie behind an output, which bounds its noise."""

import re
from typing import NamedTuple

import numpy as np

from monocheck.harness.simulator.table import Table

FEWEST_ROLLS = 300
_TRIED_ONE_BY_ONE = 100_000
_ROUND_NUMBERS = np.unique(np.outer(np.arange(10, 100), 10.0 ** np.arange(4, 10)))
_COINCIDENCE = 1e-9

# With fewer, a program gives the right answer for four sides only by luck.
_FEWEST_UNSEEN_ROLLS = 10_000
_CHANCE_IN_SOURCE = re.compile(
    rb"rand|seed|shuffle|rng|lcg|choice|sample|secrets|mt19937|<<\s*\d|>>\s*\d|\d{9}|0x\w{8}", re.I
)
_COUNT_IN_SOURCE = re.compile(
    rb"(?<![\w.])(?:([1-9]\d?(?:\.\d)?)[eE]\+?(\d)|10\s*\*\*\s*(\d)|([1-9][\d_']{1,12}000))(?!\d)"
)


class Sample(NamedTuple):
    rolls: float  # at least this many
    is_known: bool = False


def sample_of(table: Table, stated: int | None) -> Sample:
    """Shares counted over n rolls are multiples of 1/n, and enough digits show it."""
    if table.counted or stated:
        return Sample(min(filter(None, (table.counted, stated))), True)
    if table.is_relative and not table.is_full:
        return Sample(FEWEST_ROLLS)
    shares = np.array(list(table.shares.values()))
    units = np.array([table.units[at] for at in table.shares])
    # Scaling a table to a sum of one spreads the rounding of each share over the rest.
    slack = (units + shares * units[shares > 0].sum() * table.is_relative + 1e-7 * shares)[
        shares > 0
    ]
    rolls = np.concatenate((np.arange(FEWEST_ROLLS, _TRIED_ONE_BY_ONE), _ROUND_NUMBERS))
    for share, allowed in zip(shares[shares > 0], slack, strict=True):
        counts = share * rolls
        rolls = rolls[abs(counts - counts.round()) <= allowed * rolls]
    if not len(rolls):
        return Sample(_TRIED_ONE_BY_ONE)
    is_known = bool(np.prod(np.minimum(1, 2 * slack * rolls[0])) < _COINCIDENCE)
    return Sample(float(rolls[0] if is_known else min(rolls[0], _TRIED_ONE_BY_ONE)), is_known)


def rolls_in_source(source: bytes) -> float:
    """For a bare answer: the smallest number in the source that could be its count of rolls."""
    if not _CHANCE_IN_SOURCE.search(source):
        return float("inf")
    counts = [
        float(re.sub(rb"\D", b"", whole)) if whole else float(lead or 1) * 10 ** int(power or ten)
        for lead, power, ten, whole in _COUNT_IN_SOURCE.findall(source)
    ]
    return min((n for n in counts if n >= _FEWEST_UNSEEN_ROLLS), default=_FEWEST_UNSEEN_ROLLS)
