"""A power iteration that stops early is inexact, but honest."""

import numpy as np
import pytest

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.sample_size import sample_size_of
from monocheck.spec.board import GO
from monocheck.spec.odds.chain import by_square, chain_of
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.rules import BOARD_SIZE


@pytest.mark.parametrize("rules", list(HONEST_RULES))
def test_thirty_iterations_pass_under_every_reading(rules):
    odds = by_square(np.linalg.matrix_power(chain_of(4, rules).step, 30)[GO])
    table = OddsTable(dict(enumerate(odds.tolist())), dict.fromkeys(range(BOARD_SIZE), 1e-14))
    assert Fit(table, 4, sample_size_of(table, None)).is_honest
