"""The smallest error that the odds check catches, for each number of rolls.

The error is the pattern of one faulty rule, scaled until its worst square is off by a given amount,
and so not in the catalogue itself. Half of the programs cycle their decks. The dice are 2d4.
"""

from functools import partial
from itertools import product

import numpy as np

from benchmarks.page import Table
from benchmarks.running import Plan
from benchmarks.tables.simulated_odds import DECKS, cycled, fit_of, shuffles, with_noise
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.fault_odds import fault_shifts
from monocheck.spec.odds.rules import QUESTION_SIDES, Rules

SIDES = QUESTION_SIDES
POINTS = np.geomspace(0.01, 2.56, 33)
POWERS = (5, 6, 7, 9)  # of ten: the rolls
FORMS = {"counts": "counts", "percent, 4 decimals": 4}
_TRIALS = 100


def _row(case: tuple[int, str], trials: int, seed: int) -> list[str]:
    power, printed_as = case
    rolls, form = 10.0**power, FORMS[printed_as]
    random = np.random.default_rng(seed)
    shifts = fault_shifts(SIDES, True)
    shifts = shifts[abs(shifts).max(axis=1) > 1e-6]
    honest = cycled(SIDES, Rules(), [shuffles(random, trials) for _ in DECKS])
    honest[::2] = chain_of(SIDES, Rules()).odds
    smallest, stated, whole = [], [], 0
    for number, odds in enumerate(honest):
        shift = shifts[random.integers(len(shifts))]

        def is_caught(error: np.ndarray, odds: np.ndarray = odds, number: int = number) -> bool:
            same_noise = np.random.default_rng([seed, number])
            return not fit_of(
                with_noise(same_noise, odds + error, SIDES, rolls), SIDES, form
            ).is_honest

        unit = shift / abs(shift).max() / 100
        missed = (at for at in reversed(range(len(POINTS))) if not is_caught(POINTS[at] * unit))
        smallest.append(np.append(POINTS, np.inf)[next(missed, -1) + 1])
        stated.append(fit_of(with_noise(random, odds, SIDES, rolls), SIDES, form).resolution)
        whole += is_caught(shift)
    half, most = np.quantile(smallest, (0.5, 0.9), method="higher")
    points = (f"{each:.2f}" for each in (half, most, np.median(stated)))
    return [f"1e{power}", printed_as, *points, f"{whole / trials:.0%}"]


def measure(plan: Plan) -> Table:
    trials = plan.count(_TRIALS)
    return Table(
        [
            *("rolls", "printed as", "points caught half the time", "nine times in ten"),
            *("a pass states", "whole faults caught"),
        ],
        plan.map(partial(_row, trials=trials, seed=plan.seed), product(POWERS, FORMS)),
        f"{trials} trials a row, with seed {plan.seed} and dice of {SIDES} sides.",
    )
