"""How likely a printed table is, given true odds, a way of computing them and a number of rolls.

Every error is modelled as normal. One change of basis makes both the sampling noise and the other
errors independent, so that thousands of hypotheses are weighed with one product of matrices.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.covariances import covariances, second_moment
from monocheck.spec.board import GO_TO_JAIL
from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.fault_odds import detour_shifts, fault_shifts
from monocheck.spec.odds.invariants import HARMLESS_ERROR
from monocheck.spec.odds.rules import BOARD_SIZE

# Ways in which a program may get its odds. `_covariance` gives the errors that each one leaves.
HonestMethod = Literal[
    "independent", "unconverged", "many games", "reshuffled", "cycled", "oddly cycled", "inexact"
]
# A fault that is not in the catalogue is modelled as a random blend of those that are.
Blend = Literal["small faults", "large faults"]
Method = HonestMethod | Blend
HONEST_METHODS: tuple[Method, ...] = get_args(HonestMethod)
BLENDS: tuple[Method, ...] = get_args(Blend)
FAULTY_METHODS: tuple[Method, ...] = ("independent", "unconverged", "many games", "cycled")

ARITHMETIC = 1e-7  # what single precision or a loose test of convergence leaves
_STEPS = 2.0 ** (np.arange(80) / 2)  # the numbers of rolls tried, as multiples of the fewest
_NO_NOISE = 1e11  # rolls


class TableShape(NamedTuple):
    """Which squares a table shows, and to how many digits. Matrices are cached by it."""

    sides: int
    squares: tuple[int, ...]
    units: tuple[float, ...]
    is_relative: bool

    @classmethod
    def of(cls, table: OddsTable, sides: int) -> "TableShape":
        squares = tuple(sorted(table.shares.keys() - {GO_TO_JAIL}))
        units = (max(ARITHMETIC, float(f"{table.units[at]:.1e}")) for at in squares)
        return cls(sides, squares, tuple(units), table.is_relative)

    def seen(self, odds: Array) -> Array:
        """The part of each row of `odds` that such a table shows."""
        shown = odds.take(self.squares, axis=-1)
        if not self.is_relative:
            return shown
        total = covariances(self.sides).odds[0].take(self.squares).sum()
        scaled: Array = shown * (total / shown.sum(axis=-1, keepdims=True))
        return scaled

    def shifts(self, rows: Array) -> Array:
        """Each row of changes to the odds as such a table shows it. Invisible rows are dropped."""
        default = covariances(self.sides).odds[0]
        shifts = self.seen(default + rows) - self.seen(default)
        shown: Array = shifts[abs(shifts).max(axis=1) > ARITHMETIC]
        return shown


@lru_cache(maxsize=128)
def _covariance(sides: int, method: Method) -> Array:
    honest = covariances(sides)
    inexact = honest.shuffle + HARMLESS_ERROR**2 * np.eye(BOARD_SIZE)
    if method in BLENDS:
        shifts = fault_shifts(sides, True)
        sizes = abs(shifts).max(axis=1, keepdims=True)
        blend = second_moment(shifts / np.maximum(sizes, 1e-6))
        return inexact + blend * (0.004 if method == "small faults" else 0.02) ** 2
    return {
        "independent": 0 * honest.shuffle,
        "unconverged": honest.convergence,
        "many games": honest.start + honest.shuffle / 30,
        "reshuffled": honest.shuffle / 30,
        "cycled": honest.shuffle,
        # Unshuffled decks, with like cards together, move the odds further. A larger
        # factor would hide a 'next utility' card that goes to the wrong utility.
        "oddly cycled": honest.shuffle * 1.4,
        "inexact": inexact,
    }[method]


@lru_cache(maxsize=512)
def _basis(shape: TableShape, method: Method) -> tuple[Array, Array]:
    """Axes along which one roll's noise has variance 1, and the other errors' variances on them."""
    honest, shown = covariances(shape.sides), np.ix_(shape.squares, shape.squares)
    units = np.array(shape.units)
    # Figures may be rounded or cut.
    rounding = np.diag(units**2 / 12 + ARITHMETIC**2) + np.outer(units, units) / 4
    free = np.eye(len(units))
    if shape.is_relative:
        odds = honest.odds[0, shape.squares]
        free = (free - odds[:, None] / odds.sum())[:-1]
    white = np.linalg.solve(np.linalg.cholesky(free @ honest.noise[shown] @ free.T), free)
    errors = _covariance(shape.sides, method)[shown] + rounding
    variances, axes = np.linalg.eigh(white @ errors @ white.T)
    return white.T @ axes, variances.clip(min=ARITHMETIC**2)


class Likelihoods(NamedTuple):
    """Each hypothesis's highest log likelihood, and the number of rolls that gives it."""

    log_likelihood: Array
    rolls: Array


def _spread(shape: TableShape, method: Method, fewest_rolls: float) -> tuple[Array, Array, Array]:
    """The axes, the numbers of rolls to try, and the variance on each axis for each number."""
    axes, variances = _basis(shape, method)
    rolls = max(fewest_rolls, _NO_NOISE * (method == "unconverged")) * _STEPS
    # Noise stops mattering once it is far below every other error.
    rolls = rolls[: 1 + np.searchsorted(rolls, 10 / variances[0])]
    return axes, rolls, variances[:, None] + 1 / rolls


def _log_likelihoods(along_axes: Array, spread: Array) -> Array:
    scores: Array = along_axes**2 @ (-0.5 / spread)
    scores -= np.log(spread).sum(axis=0) / 2
    return scores


def likelihoods_of(
    shape: TableShape, errors: Array, method: Method, fewest_rolls: float
) -> Likelihoods:
    """Each row of `errors` is the table less the odds of one hypothesis."""
    axes, rolls, spread = _spread(shape, method, fewest_rolls)
    scores = _log_likelihoods(errors @ axes, spread)
    best = scores.argmax(axis=1)
    return Likelihoods(scores[np.arange(len(best)), best], rolls[best])


@lru_cache(maxsize=64)
def _directions(shape: TableShape) -> Array:
    rows = np.concatenate((fault_shifts(shape.sides, True), detour_shifts(shape.sides)))
    return shape.shifts(rows) @ _basis(shape, "inexact")[0]


def best_scaled_likelihood(shape: TableShape, error: Array, fewest_rolls: float) -> float:
    """The best log likelihood with any one fault's or detour's shift added, at any scale."""
    axes, _, spread = _spread(shape, "inexact", fewest_rolls)
    spread = spread[:, ::2]  # half as many steps cost half the time, and little likelihood
    directions, along_axes = _directions(shape), error @ axes
    gains = (directions @ (along_axes[:, None] / spread)) ** 2 / (directions**2 @ (2 / spread))
    return float((gains.max(axis=0) + _log_likelihoods(along_axes, spread)).max())


def standard_errors(shape: TableShape, shifts: Array, method: Method, rolls: float) -> Array:
    """The length of each row of `shifts`, in standard errors."""
    axes, variances = _basis(shape, method)
    lengths: Array = np.sqrt((shifts @ axes) ** 2 @ (1 / (variances + 1 / rolls)))
    return lengths
