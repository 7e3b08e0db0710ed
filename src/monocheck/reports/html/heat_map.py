"""A simulator's odds beside the exact ones, square by square."""

from typing import NamedTuple

from monocheck.reports.html.diagnosis import due_percents
from monocheck.results.model import EntryResult
from monocheck.spec.board import SQUARES, Square
from monocheck.spec.odds import READINGS, SIDES, Reading, long_run_odds

# In points. The bars' scale goes no lower, so that rounding does not look like an error.
_LEAST_SCALE = 0.1
# Text is hard to read on the middle shades in either ink, so they are left out.
_PALE_UP_TO, _DEEP = 0.5, 1.0
_LEAST_ERROR = 0.001  # in points: the last digit shown
_MOST_NAMED = 5


class HeatSquare(NamedTuple):
    position: int
    square: Square
    percent: float | None  # None: the simulator did not print it
    exact: float
    shade: float = 0  # the strength of its shade, from 0 to 1

    @property
    def gap(self) -> float:
        return 0.0 if self.percent is None else self.percent - self.exact


class HeatMap(NamedTuple):
    sides: int
    reading: Reading
    cells: list[HeatSquare]
    shows_errors: bool = False  # the shades are of the gaps, not of the odds

    @property
    def furthest(self) -> HeatSquare:
        printed = (cell for cell in self.cells if cell.percent is not None)
        return max(printed, key=lambda cell: abs(cell.gap))

    @property
    def is_exact(self) -> bool:
        return round(self.furthest.gap, 3) == 0

    @property
    def scale(self) -> float:
        return max(_LEAST_SCALE, abs(self.furthest.gap))

    @property
    def worst_squares(self) -> list[HeatSquare]:
        """The furthest off first, down to a quarter of its gap."""
        least = abs(self.furthest.gap) / 4
        off = [cell for cell in self.cells if abs(cell.gap) >= least]
        return sorted(off, key=lambda cell: -abs(cell.gap))[:_MOST_NAMED]


def heat_map(entry: EntryResult) -> HeatMap | None:
    """None unless the entry holds odds that can be drawn."""
    odds = [share if share is not None and 0 <= share <= 1 else None for share in entry.odds or ()]
    if not (entry.sides and entry.sides in SIDES and len(odds) == len(SQUARES) and any(odds)):
        return None
    reading = _reading(entry, entry.sides, odds)
    exact = long_run_odds(entry.sides, reading)
    cells = [
        HeatSquare(position, square, None if share is None else 100 * share, 100 * exact[position])
        for position, (square, share) in enumerate(zip(SQUARES, odds, strict=True))
    ]
    # Odds that passed are off by noise alone, which must not look like the fault.
    fit = any(check.id == "simulator.odds" and check.outcome == "pass" for check in entry.checks)
    heat = HeatMap(entry.sides, reading, cells, shows_errors=entry.verdict == "fail" and not fit)
    if heat.shows_errors:
        worst = max(abs(heat.furthest.gap), _LEAST_ERROR)
        shades = [_error_shade(abs(cell.gap) / worst) for cell in cells]
    else:
        shades = [_odds_shade(share or 0, exact) for share in odds]
    shaded = [cell._replace(shade=shade) for cell, shade in zip(cells, shades, strict=True)]
    return heat._replace(cells=shaded)


def _reading(entry: EntryResult, sides: int, odds: list[float | None]) -> Reading:
    """The reading to compare with: the entry's own, or if it failed, the nearest one."""
    # A result does not hold the shuffle behind cycled decks, so draws are independent here.
    readings = [reading for reading in READINGS if not reading.cycled]
    if entry.verdict != "fail":
        return max(readings, key=lambda r: sum(c in (entry.reading or "") for c in r.choices()))
    printed = {at: 100 * share for at, share in enumerate(odds) if share is not None}
    percents = due_percents(entry) or printed

    def distance(reading: Reading) -> float:
        exact = long_run_odds(sides, reading)
        return sum(abs(percent - 100 * exact[at]) for at, percent in percents.items())

    return min(readings, key=distance)


def _error_shade(share_of_worst: float) -> float:
    return _DEEP if share_of_worst > _PALE_UP_TO else round(share_of_worst, 2)


def _odds_shade(share: float, exact: tuple[float, ...]) -> float:
    """A shade from 0 to 1. JAIL is twice as likely as any other square, so the scale omits it."""
    *_, second, first = sorted(exact)
    if share > (first + second) / 2:
        return _DEEP
    return round(_PALE_UP_TO * min(1, share / second) ** 3, 2)
