"""A pass states the error that would have shown, and promises no more than the check does."""

import numpy as np

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.sample_size import sample_size_of
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.fault_odds import fault_shifts
from monocheck.spec.odds.rules import BOARD_SIZE, Rules

ROLLS = 10**9


def fit_of(odds):
    units = dict.fromkeys(range(BOARD_SIZE), 1 / ROLLS)
    table = OddsTable(dict(enumerate(odds.tolist())), units, counted=ROLLS)
    return Fit(table, 4, sample_size_of(table, None))


def test_after_a_long_run_nine_in_ten_errors_of_the_stated_size_are_caught():
    honest = chain_of(4, Rules()).odds
    stated = fit_of(honest).resolution / 100
    shifts = [shift for shift in fault_shifts(4, True) if abs(shift).max() > 1e-6]
    caught = [not fit_of(honest + shift * stated / abs(shift).max()).is_honest for shift in shifts]
    assert np.mean(caught) >= 0.9
