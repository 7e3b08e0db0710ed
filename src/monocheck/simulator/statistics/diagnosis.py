"""What is wrong with a table of odds: the squares that are off, and the faults that fit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from monocheck.simulator.statistics.fit import CATALOGUE_PENALTY, Fit, faulty_odds, reading_odds
from monocheck.simulator.statistics.likelihood import BLENDS, FAULTY_METHODS
from monocheck.spec.board import SQUARES
from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.fault_odds import Fault, fault_shifts, faults
from monocheck.spec.odds.invariants import READING_RULES

_SHORTLIST = 16
_AS_LIKELY = 3.0  # in log likelihood
_MOST_CAUSES = 3
_MOST_SQUARES = 5
# The best of hundreds of second faults always helps a little, so it must gain this much.
_SECOND_FAULT = 2 * CATALOGUE_PENALTY


class Diagnosis(NamedTuple):
    causes: tuple[str, ...]  # the likeliest first; none if no pattern fits
    squares: tuple[str, ...]

    def lines(self) -> list[str]:
        labels = ["likely cause"] + ["or"] * _MOST_CAUSES
        causes = [f"{label}: {cause}" for label, cause in zip(labels, self.causes, strict=False)]
        return [*self.squares, *(causes or ["no single changed rule gives this pattern"])]


def diagnose(fits: Sequence[Fit]) -> Diagnosis:
    """The diagnosis of the first table. Those for other dice help to tell similar faults apart."""
    causes, fault = _causes(fits)
    return Diagnosis(causes, _squares_off(fits[0], _due(fits[0], fault)))


def _due(fit: Fit, fault: Fault | None) -> Array:
    """The odds expected without the fault: the default reading's, unless another fits better."""
    honest = reading_odds(fit.sides)
    odds = _exact_odds([fault], fit.sides) if fault else honest
    scores = fit.likelihoods(odds, FAULTY_METHODS if fault else BLENDS).log_likelihood.max(axis=0)
    due: Array = honest[np.argmax(scores > scores.max() - _AS_LIKELY)]
    return due


def _squares_off(fit: Fit, due: Array) -> tuple[str, ...]:
    shares = fit.table.scaled_to(due)
    gaps = {at: share - due[at] for at, share in shares.items()}
    worst = sorted(gaps, key=lambda at: -abs(gaps[at]))[:_MOST_SQUARES]
    seen = "observed" if fit.table.is_observed else "printed"
    digits = 3 if abs(gaps[worst[0]]) > 1e-4 else 5
    return tuple(
        f"{at:02d} {SQUARES[at].code:<4} {seen} {shares[at]:.{digits}%}, "
        f"due {due[at]:.{digits}%}  ({100 * gaps[at]:+.{digits}f})"
        for at in worst
        if abs(gaps[at]) >= abs(gaps[worst[0]]) / 4
    )


def _scores(fit: Fit, odds: Array) -> Array:
    """Each fault's log likelihood under its best reading. Rows go by reading, then by fault."""
    scores = fit.likelihoods(odds, FAULTY_METHODS).log_likelihood
    best: Array = np.reshape(scores, (len(FAULTY_METHODS) * len(READING_RULES), -1)).max(axis=0)
    return best


def _exact_odds(chosen: Sequence[Fault], sides: int) -> Array:
    return np.array([fault.odds(sides, rules) for rules in READING_RULES for fault in chosen])


def _causes(fits: Sequence[Fit]) -> tuple[tuple[str, ...], Fault | None]:
    first, every = fits[0], faults(False)
    rough = _scores(first, faulty_odds(first.sides, False))
    shortlist = [every[at] for at in np.argsort(-rough, kind="stable")[:_SHORTLIST]]
    by_table = [_scores(fit, _exact_odds(shortlist, fit.sides)) for fit in fits]
    scores = np.sum(by_table, axis=0) - [_AS_LIKELY * (not each.is_common) for each in shortlist]
    order = np.argsort(-scores, kind="stable")
    best, alone = shortlist[order[0]], by_table[0][order[0]]

    pairs = _exact_odds([best], first.sides)[:, None] + fault_shifts(first.sides, True)
    paired = _scores(first, np.concatenate(pairs))
    second = faults(True)[paired.argmax()]
    if paired.max() - _SECOND_FAULT > max(alone, first.unexplained):
        also = ", or more so" if second.cause == best.cause else f"; and {second.cause}"
        return (best.cause + also,), best
    if alone < first.unexplained:
        return (), None
    likely = [at for at in order[:_MOST_CAUSES] if scores[at] > scores.max() - _AS_LIKELY]
    return tuple(shortlist[at].cause for at in likely), best
