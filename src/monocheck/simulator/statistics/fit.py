"""Whether a table of odds is honest: a likelihood-ratio test of faulty against honest models."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.covariances import covariances
from monocheck.simulator.statistics.likelihood import (
    ARITHMETIC,
    BLENDS,
    FAULTY_METHODS,
    HONEST_METHODS,
    Likelihoods,
    Method,
    TableShape,
    best_scaled_likelihood,
    likelihoods_of,
    standard_errors,
)
from monocheck.simulator.statistics.sample_size import SampleSize
from monocheck.spec.odds import Reading, invariants
from monocheck.spec.odds.chain import Array, chain_of
from monocheck.spec.odds.fault_odds import fault_shifts
from monocheck.spec.odds.rules import BOARD_SIZE

# Log likelihood ratios. Honest odds favour a given faulty model by a factor of k at most once in
# k tables.
PROOF = 12.0  # a table fails above this
CATALOGUE_PENALTY = 7.0  # for trying many faults
_SCALING_PENALTY = 9.0  # for trying a thousand shifts, each at any scale
_TOLD_APART = 7.0  # a reading this far behind the best one is ruled out
# An error this many standard errors long is caught nine times in ten.
_SURELY_SEEN = 10.0
_UNKNOWN_NOISE = 1.3  # how much longer it must be when the noise has to be estimated
# In points. However long the run, a smaller error may pass for what a shuffle did. This is the
# figure that `python -m benchmarks smallest-error` levels off at.
_HIDDEN_BY_A_SHUFFLE = 0.13
_ANY_NOISE = 10  # so few rolls that their noise covers any error
_SHOWS_A_SHUFFLE = 2e-4  # a coarser last digit hides what a shuffle does


def reading_odds(sides: int) -> Array:
    return np.array([chain_of(sides, rules).odds for rules in invariants.READING_RULES])


@lru_cache(maxsize=32)
def faulty_odds(sides: int, common_only: bool) -> Array:
    """The odds of each fault: rows go by reading, then by fault.

    A fault shifts every reading's odds almost alike, so its shift is worked out once.
    """
    return np.concatenate(reading_odds(sides)[:, None] + fault_shifts(sides, common_only))


@dataclass(frozen=True)
class Fit:
    table: OddsTable
    sides: int
    sample: SampleSize

    @cached_property
    def shape(self) -> TableShape:
        return TableShape.of(self.table, self.sides)

    @cached_property
    def _seen(self) -> Array:
        shares = [self.table.shares.get(square, 0.0) for square in range(BOARD_SIZE)]
        return self.shape.seen(np.array(shares))

    def errors(self, odds: Array) -> Array:
        """The table less each row of `odds`."""
        return self._seen - self.shape.seen(odds)

    def likelihoods(self, odds: Array, methods: tuple[Method, ...]) -> Likelihoods:
        """The table's likelihoods, by method and then by row of `odds`."""
        errors = self.errors(odds)
        each = [likelihoods_of(self.shape, errors, method, self.sample.rolls) for method in methods]
        return Likelihoods(*map(np.array, zip(*each, strict=True)))

    @cached_property
    def _honest(self) -> Likelihoods:
        return self.likelihoods(covariances(self.sides).odds, HONEST_METHODS)

    @cached_property
    def unexplained(self) -> float:
        """The log likelihood of a fault outside the catalogue, or of more noise than is claimed."""
        odds = covariances(self.sides).odds
        blended = self.likelihoods(odds, BLENDS).log_likelihood
        rolls = min(self.sample.rolls, _ANY_NOISE)
        noisy = likelihoods_of(self.shape, self.errors(odds), "inexact", rolls)
        return float(max(blended.max(), noisy.log_likelihood.max()))

    @cached_property
    def suspicion(self) -> float:
        """The log likelihood ratio of the best faulty model to the best honest one."""
        faulty = self.likelihoods(faulty_odds(self.sides, True), FAULTY_METHODS).log_likelihood
        scaled = best_scaled_likelihood(self.shape, self.errors(self.nearest), self.sample.rolls)
        best = max(faulty.max() - CATALOGUE_PENALTY, scaled - _SCALING_PENALTY, self.unexplained)
        return float(best - self._honest.log_likelihood.max())

    @property
    def is_honest(self) -> bool:
        return self.suspicion <= PROOF and not invariants.ends_on_go_to_jail(self.table.shares)

    @property
    def nearest(self) -> Array:
        """The honest odds that fit the table best."""
        odds: Array = covariances(self.sides).odds[self._honest.log_likelihood.max(axis=0).argmax()]
        return odds

    @property
    def _leeway(self) -> Array:
        return np.array([unit + 2 * ARITHMETIC for unit in self.shape.units])

    @cached_property
    def is_exact(self) -> bool:
        """Whether all 40 figures are exact to their last digit. A few could match by chance."""
        is_close = bool((abs(self.errors(self.nearest)) <= self._leeway).all())
        return is_close and self.table.is_full and not self.sample.is_known

    @property
    def rolls(self) -> float:
        """The number of rolls: known, or else estimated from the table's noise."""
        if self.sample.is_known:
            return self.sample.rolls
        return float(self._honest.rolls.flat[self._honest.log_likelihood.argmax()])

    @cached_property
    def resolution(self) -> float:
        """In points: how far a fault must shift the worst of the squares shown, to be seen."""
        if self.is_exact:
            return 200 * float(np.median(self._leeway))
        shifts = self.shape.shifts(fault_shifts(self.sides, True))
        # A few squares say nothing of their own noise, so the fewest rolls must be assumed.
        rolls = self.rolls if self.table.is_full else self.sample.rolls
        lengths = standard_errors(self.shape, shifts, "oddly cycled", rolls)
        typical = float(np.quantile(abs(shifts).max(axis=1) / lengths, 0.9))
        seen = 100 * _SURELY_SEEN * typical * (1 if self.sample.is_known else _UNKNOWN_NOISE)
        return max(seen, _HIDDEN_BY_A_SHUFFLE)

    @cached_property
    def choices(self) -> tuple[str | None, ...]:
        """Each of `Reading.choices`, or None where the models that fit well disagree."""
        scores = self._honest.log_likelihood
        is_surely_independent = self.is_exact and max(self.shape.units) < _SHOWS_A_SHUFFLE
        possible = []
        for method, at in np.argwhere(scores > scores.max() - _TOLD_APART):
            rules = invariants.ACCEPTED_RULES[at]
            reading = invariants.HONEST_RULES.get(rules)
            resets = {reading.jail_resets_doubles} if reading else {False, True}
            # Decks that are shuffled again and again look like independent draws.
            is_cycled = HONEST_METHODS[method] in ("cycled", "oddly cycled", "inexact")
            possible += [
                Reading(reset, rules.squares.back_three_draws, cycled).choices()
                for reset in resets
                for cycled in ({False} if is_surely_independent else {True, is_cycled})
            ]
        options = (set(each) for each in zip(*possible, strict=True))
        return tuple(each.pop() if len(each) == 1 else None for each in options)
