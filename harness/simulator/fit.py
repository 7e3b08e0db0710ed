"""Whether a table of odds is honest: the best honest account of it against the best faulty one."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from monocheck.harness.simulator.allowances import allowances
from monocheck.harness.simulator.fault_odds import patterns
from monocheck.harness.simulator.likelihood import (
    ARITHMETIC,
    BLENDS,
    HONEST_METHODS,
    Method,
    Shape,
    shares_of,
    standard_errors,
    weigh,
)
from monocheck.harness.simulator.sample import FEWEST_ROLLS, Sample
from monocheck.harness.simulator.table import Table
from monocheck.spec.board import GO_TO_JAIL
from monocheck.spec.odds import READINGS, Reading, rules_of
from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.rules import HONEST_RULES

# These are logarithms of likelihood ratios. Honest odds favour any one other account by a factor
# of k at most once in k tables: 12 allows for that, and 7 for the number of catalogued faults.
PROOF = 12.0
CATALOGUE = 7.0
_TOLD_APART = 7.0
# An error this many standard errors long is caught nine times in ten.
_SURELY_SEEN = 10.0
_STRAY_VISITS = 1e-4  # on G2J, as an average that includes an even start leaves

FAULTY_METHODS: tuple[Method, ...] = ("independent", "unconverged", "many games", "cycled")
MAIN_RULES = tuple(rules_of(reading) for reading in READINGS if not reading.cycled)


class Fit(NamedTuple):
    table: Table
    sides: int
    sample: Sample
    suspicion: float  # how much likelier the best faulty account is; over PROOF, it fails
    nearest: Array  # the honest odds that suit it best
    rolls: float  # what its noise suggests; infinite if it shows none
    choices: tuple[str | None, ...]  # those of `Reading.choices` that can be told
    resolution: float  # in points

    @property
    def is_honest(self) -> bool:
        return self.suspicion <= PROOF and not ends_on_go_to_jail(self.table)

    @property
    def is_exact(self) -> bool:
        return self.rolls == float("inf")


def ends_on_go_to_jail(table: Table) -> bool:
    return table.shares.get(GO_TO_JAIL, 0) > _STRAY_VISITS


@lru_cache(maxsize=32)
def faulty_odds(sides: int, common_only: bool) -> Array:
    """By reading, then by fault. A pattern barely depends on the reading, so one serves for all."""
    allowed = allowances(sides)
    honest = allowed.odds[[allowed.rules.index(rules) for rules in MAIN_RULES]]
    return np.concatenate(honest[:, None] + patterns(sides, common_only))


def unexplained(shape: Shape, errors: Array, sample: Sample) -> float:
    """The likelihood that a fault outside the catalogue gives, from the errors of each reading."""
    accounts = [weigh(shape, errors, blend, sample.rolls) for blend in BLENDS]
    accounts.append(weigh(shape, errors, "cycled", min(sample.rolls, FEWEST_ROLLS / 30)))
    return max(float(account.log_likelihood.max()) for account in accounts)


def fit_odds(table: Table, sides: int, sample: Sample) -> Fit:
    shape, allowed = Shape.of(table, sides), allowances(sides)
    seen = shape.seen(shares_of(table))
    errors = seen - shape.seen(allowed.odds)
    honest = [weigh(shape, errors, method, sample.rolls) for method in HONEST_METHODS]
    scores = np.array([each.log_likelihood for each in honest])
    method, nearest = divmod(int(scores.argmax()), len(errors))

    faulty_errors = seen - shape.seen(faulty_odds(sides, True))
    catalogued = max(
        weigh(shape, faulty_errors, each, sample.rolls).log_likelihood.max()
        for each in FAULTY_METHODS
    )
    suspicion = max(catalogued - CATALOGUE, unexplained(shape, errors, sample)) - scores.max()

    leeway = np.array(shape.units) + 2 * ARITHMETIC
    # A few coarse figures match by chance.
    is_exact = table.is_full and not sample.is_known and (abs(errors[nearest]) <= leeway).all()
    if is_exact:
        rolls, resolution = float("inf"), 200 * float(np.median(leeway))
    else:
        rolls = sample.rolls if sample.is_known else float(honest[method].rolls[nearest])
        resolution = _resolution(shape, rolls, sample)
    choices = _choices(scores, sides, bool(is_exact)) if table.is_full else (None,) * 3
    return Fit(
        table, sides, sample, float(suspicion), allowed.odds[nearest], rolls, choices, resolution
    )


def _resolution(shape: Shape, rolls: float, sample: Sample) -> float:
    """How far a typical fault must shift its worst square among those shown, to be caught."""
    default = allowances(shape.sides).odds[0]
    shifts = shape.seen(default + patterns(shape.sides, True)) - shape.seen(default)
    shifts = shifts[abs(shifts).max(axis=1) > ARITHMETIC]
    lengths = standard_errors(shape, shifts, "oddly cycled", rolls)
    sizes = 100 * _SURELY_SEEN * abs(shifts).max(axis=1) / lengths
    return float(np.quantile(sizes, 0.9)) * (1 if sample.is_known else 1.3)


def _choices(scores: Array, sides: int, is_exact: bool) -> tuple[str | None, ...]:
    """A choice is told if every account that comes near the best one agrees on it."""
    rules = allowances(sides).rules
    possible = []
    for method, at in np.argwhere(scores > scores.max() - _TOLD_APART):
        squares = rules[at].squares
        resets = {bool(squares.run_ends_on)} if rules[at] in HONEST_RULES else {False, True}
        # Decks that are shuffled again and again look like independent draws.
        is_cycled = HONEST_METHODS[method] in ("cycled", "oddly cycled")
        cycled = {False} if is_exact else {True, is_cycled}
        possible += [
            Reading(each, squares.back_three_draws, decks).choices()
            for each in resets
            for decks in cycled
        ]
    return tuple(each[0] if len(set(each)) == 1 else None for each in zip(*possible, strict=True))
