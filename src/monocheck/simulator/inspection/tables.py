"""Choosing among the observed tables, and fitting them to the exact odds."""
# mypy: allow-untyped-calls

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from monocheck.sandbox.guest.inspection.tables import is_counts, is_whole
from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.sample_size import SampleSize, sample_size_of
from monocheck.spec.board import GO_TO_JAIL
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.invariants import ACCEPTED_RULES
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES

_FEWEST_ROLLS = 5_000
# A table may have been read before the run's end, so its order can differ by so much noise.
_DEVIATIONS = 4
# Counts that are this much smaller than others, square by square, are an earlier state or a part.
_PART = 0.8
_ROUNDING = 2  # in counts: how far a scaled copy may be from its original
# A chain may stop iterating when its steps get small, and nothing shows how small.
_ODDS_UNIT = 1e-5
_DOUBLE_UNIT, _MOST_DECIMALS = 1e-15, 10
_NEAR_A_LAYER = 1e-3
_MOST_FITS = 8


class ObservedTable(NamedTuple):
    values: Sequence[float]
    fit: Fit


def best_table(tables: Sequence[ObservedTable]) -> ObservedTable | None:
    """An honest table if there is one, since that clears the program. Otherwise the first."""
    return next((each for each in tables if each.fit.is_honest), tables[0] if tables else None)


def is_the_same(one: Sequence[float], other: Sequence[float]) -> bool:
    """Whether they are counts of one length or the same shares, so that one nudge reaches both."""
    if is_counts(one) or is_counts(other):
        return is_counts(one) and is_counts(other) and sum(one) >= _PART * sum(other)
    return _gap(one, other) < _ODDS_UNIT


def _gap(one: Sequence[float], other: Sequence[float]) -> float:
    """The largest difference in a square's share."""
    return float(abs(np.divide(one, sum(one)) - np.divide(other, sum(other))).max())


def is_one_tally(one: Sequence[float], other: Sequence[float]) -> bool:
    """Whether they are the counts of one game, at about the same time."""
    earlier, later = sorted((one, other), key=sum)
    return _is_within(earlier, later) and not _is_part(earlier, later)


def fits_of(
    tables: Sequence[list[float]],
    top: Sequence[int],
    sides: int,
    *,
    any_sum: bool = False,
    cleared: Sequence[Sequence[float]] = (),
) -> list[ObservedTable]:
    """The tables that explain the answer `top`, each with its fit.

    With `any_sum`, odds need not add up to one: a faulty chain may leak, and an eigenvector has any
    scale. That suits a program's variables, but not its memory, which holds half-made tables.

    `cleared` are tables that the answer did not follow. Odds that are least like them come first,
    since an iteration on the side may have left dozens of steps behind.
    """
    unique = {tuple(values): None for values in tables if min(values) >= 0 < sum(values)}
    counts = [v for v in unique if is_counts(v) and _rolls(v)]
    counts = [v for v in counts if not any(_is_scaled_up(v, other) for other in counts)]
    whole = [v for v in counts if not any(_is_part(v, other) for other in counts)]
    fits: Iterable[ObservedTable] = [
        ObservedTable(v, _of_counts(v, sides))
        for v in sorted(whole, key=sum, reverse=True)
        if _explains(v, top, _rolls(v))
    ]
    # Shares worked out from counts say the same, but hide how many rolls there were.
    if not fits:
        shares = [v for v in unique if _explains(v, top, math.inf)]
        scaled = [v for v in shares if any_sum and not is_counts(v) and not _is_layer(v, sides)]
        shares = [v for v in shares if is_whole(v)] or scaled
        shares = sorted(
            _converged_first(shares), key=lambda v: -min((_gap(v, c) for c in cleared), default=0)
        )
        fits = (ObservedTable(v, _of_shares(v, sides)) for v in shares)
    # Many programs work out the text's example too, and may do so in the same table.
    fits = (each for each in fits if not each.fit.table.is_nearer(EXAMPLE_SIDES, sides))
    return list(islice(fits, _MOST_FITS))


def _is_scaled_up(counts: Sequence[float], other: Sequence[float]) -> bool:
    """Whether `counts` are a multiple of `other`, such as parts per million, which hides noise."""
    scale = sum(counts) / sum(other)
    pairs = zip(counts, other, strict=True)
    return scale > 1 / _PART and all(abs(mine / scale - its) < _ROUNDING for mine, its in pairs)


def _is_layer(shares: Sequence[float], sides: int) -> bool:
    """Whether they are an honest chain's odds at one count of doubles."""
    layers = np.reshape([chain_of(sides, r).long_run for r in ACCEPTED_RULES], (-1, BOARD_SIZE))
    gaps = layers / layers.sum(axis=1, keepdims=True) - np.divide(shares, sum(shares))
    return bool(abs(gaps).max(axis=1).min() < _NEAR_A_LAYER)


def _rolls(counts: Sequence[float]) -> int:
    """The number of rolls behind counts, or 0 if too few. Some runtimes store them multiplied."""
    rolls = round(sum(counts) / math.gcd(*map(int, counts)))
    return rolls if rolls >= _FEWEST_ROLLS else 0


def _is_part(counts: Sequence[float], other: Sequence[float]) -> bool:
    return _is_within(counts, other) and sum(counts) < _PART * sum(other)


def _is_within(counts: Sequence[float], other: Sequence[float]) -> bool:
    """Whether no count is above the other's, but for G2J's, which may move to JAIL at the end."""
    return all(counts[at] <= other[at] for at in range(BOARD_SIZE) if at != GO_TO_JAIL)


def _explains(values: Sequence[float], top: Sequence[int], rolls: float) -> bool:
    total, ranked = sum(values), sorted(values, reverse=True)
    for square, best in zip(top, ranked, strict=False):
        noise = _DEVIATIONS * math.sqrt(2 * best / total / rolls)
        if abs(values[square] - best) / total > noise + _ODDS_UNIT:
            return False
    return True


def _converged_first(shares: list[tuple[float, ...]]) -> Iterable[tuple[float, ...]]:
    """The distinct tables, the last steps of an iteration first: those lie closest together."""
    rounded = {tuple(round(x / sum(v) / _ODDS_UNIT) for x in v): v for v in shares}.values()

    def gap(one: Sequence[float]) -> float:
        return min((math.dist(one, other) for other in shares if other is not one), default=0)

    return sorted(rounded, key=gap)


def _table(values: Sequence[float], unit: float, rolls: int | None, how: str) -> OddsTable:
    shares = {square: value / sum(values) for square, value in enumerate(values)}
    return OddsTable(shares, dict.fromkeys(shares, unit), counted=rolls, how=how, is_observed=True)


def _of_counts(counts: Sequence[float], sides: int) -> Fit:
    rolls = _rolls(counts)
    table = _table(counts, 1 / rolls, rolls, "counts of all 40 squares in the running program")
    return Fit(table, sides, SampleSize(rolls, True))


def _of_shares(shares: Sequence[float], sides: int) -> Fit:
    table = _table(shares, _ODDS_UNIT, None, "odds of all 40 squares in the running program")
    # Unless the program rounded them, all their digits tell whether a short run lies behind them.
    is_rounded = all(round(share, _MOST_DECIMALS) == share for share in shares)
    digits = table if is_rounded else _table(shares, _DOUBLE_UNIT, None, table.how)
    return Fit(table, sides, sample_size_of(digits, None))
