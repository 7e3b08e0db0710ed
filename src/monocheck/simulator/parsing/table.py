"""Tables of odds: the candidate pairings that look like odds, the best formed first."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from monocheck.simulator.parsing.layouts import Pairing
from monocheck.simulator.parsing.tokens import Word
from monocheck.spec.board import GO_TO_JAIL, JAIL
from monocheck.spec.odds.answer import PLACES
from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.invariants import true_odds
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES, QUESTION_SIDES

# The largest total error of a table. Real bugs stay under 0.3; a transition matrix's row is over 1.
_FURTHEST = 0.6
# A few rows could be any numbers, so each must be within this factor of the true odds.
_SHORT_FACTOR = 1.7
_SHORT_GAP = 0.006  # and they must be the top squares, to within this share
_JAIL_AT_LEAST = 1.3 / BOARD_SIZE  # even if G2J leads nowhere
_SCALES = {"fractions": 1, "percentages": 100}


class OddsTable(NamedTuple):
    shares: dict[int, float]  # by square, as fractions of one
    units: dict[int, float]  # the place value of each share's last printed digit
    is_relative: bool = True  # only the ratios between its shares mean anything
    counted: int | None = None  # the rolls behind it, if it holds counts
    how: str = ""
    words: tuple[Word, ...] = ()
    has_labels: bool = True
    has_scale: bool = True  # it holds fractions, percentages or counts, not mere weights
    is_observed: bool = False  # read from the running program, and not printed

    @property
    def extent(self) -> int:
        """The number of squares that it covers. G2J counts even if it is left out."""
        return len({*self.shares, GO_TO_JAIL})

    @property
    def is_full(self) -> bool:
        return _is_full(self.shares)

    @property
    def as_printed(self) -> dict[int, float]:
        """The printed figures, which unlike `shares` do not depend on the dice."""
        return {at: word.value for at, word in zip(self.shares, self.words, strict=True)}

    def scaled_to(self, odds: Sequence[float] | Array) -> dict[int, float]:
        """Its shares. If only their ratios count, they add up to the `odds` of the same squares."""
        shares = self.shares
        scale = sum(odds[at] for at in shares) / sum(shares.values()) if self.is_relative else 1
        return {at: scale * share for at, share in shares.items()}

    def distance(self, sides: int, *, without: int | None = None) -> float:
        """The mean gap to the true odds, as a fraction of one."""
        odds = true_odds(sides)
        gaps = [
            abs(share - odds[at]) for at, share in self.scaled_to(odds).items() if at != without
        ]
        return sum(gaps) / len(gaps)

    def is_nearer(self, sides: int, than: int, *, factor: float = 1) -> bool:
        """Whether it is `factor` times nearer to the odds for `sides` than to those for `than`.

        JAIL is left out, since most faults move it further than a change of dice does.
        """
        return factor * self.distance(sides, without=JAIL) < self.distance(than, without=JAIL)


def _is_full(squares: Iterable[int]) -> bool:
    return len({*squares, GO_TO_JAIL}) == BOARD_SIZE


def tables_in(pairings: Iterable[Pairing], sides: int) -> list[OddsTable]:
    """Every pairing that looks like odds, the best formed first."""
    unique = {
        tuple(pairing.figures.items()): pairing
        for pairing in reversed(list(pairings))
        if len(pairing.figures) >= PLACES
    }
    tables = [table for pairing in reversed(unique.values()) if (table := _table(pairing, sides))]
    return sorted(tables, key=_form, reverse=True)


def _form(table: OddsTable) -> tuple[int, ...]:
    """A sort key for how surely the figures belong with their squares, under any dice or fault."""
    shares, squares, words = table.shares, list(table.shares), table.words
    figures = list(shares.values())
    return (
        table.extent,
        max(shares, key=shares.__getitem__) in (JAIL, GO_TO_JAIL),
        len(shares),
        shares.get(GO_TO_JAIL, 0) <= min(figures),
        squares == sorted(squares) or sorted(figures) in (figures, figures[::-1]),
        table.has_labels,
        table.has_scale,
        sum(word.end - word.start for word in words),  # all of "210,678", not a part
        words[0].start - words[-1].end,  # rows that stand together
    )


def distinct_tables(tables: Sequence[OddsTable]) -> list[OddsTable]:
    """One for each table that was printed: the first of those that share figures or agree."""
    used: set[int] = set()
    kept: list[OddsTable] = []
    for table in tables:
        places = {at for word in table.words for at in range(word.start, word.end)}
        if not places & used and not any(_is_made_of_labels(table, other) for other in kept):
            used |= places
            if not any(_restates(table, other) for other in kept):
                kept.append(table)
    # Where counts and percentages say the same, the counts are kept: they give the rolls too.
    return [
        min(
            (twin for twin in (table, *tables) if _restates(twin, table)),
            key=lambda twin: (twin.counted is None, twin.units[JAIL]),
        )
        for table in kept
    ]


def _is_made_of_labels(table: OddsTable, other: OddsTable) -> bool:
    """Whether `table` is really a progress count that runs on into `other`'s square numbers."""
    among = [w for w in table.words if other.words[0].start < w.start < other.words[-1].start]
    are_squares = bool(among) and all(word.square() is not None for word in among)
    return are_squares and other.has_labels and not table.has_labels


def _restates(table: OddsTable, other: OddsTable) -> bool:
    return table.shares.keys() == other.shares.keys() and all(
        abs(share - other.shares[at]) <= 2 * (table.units[at] + other.units[at])
        for at, share in table.shares.items()
    )


def _table(pairing: Pairing, sides: int) -> OddsTable | None:
    odds = true_odds(sides)
    is_full = _is_full(pairing.figures)
    figures = pairing.figures if is_full else _without_strays(pairing.figures, odds)
    values = [figure.value for figure in figures.values()]
    if len(figures) < PLACES or JAIL not in figures or figures[JAIL].value < 1e-9:
        return None
    whole = sum(values) / sum(odds[at] for at in figures)  # the figure that would mean 100%
    is_whole = all(figure.is_whole for figure in figures.values())
    # One of the three states that a chain has for each square holds about 0.8 of its odds.
    leeway = 1.02 if is_full else 1.15 if pairing.is_excerpt else 1.4
    form = next((f for f, scale in _SCALES.items() if 1 / leeway < whole / scale < leeway), None)
    is_relative = is_full or form is None
    scale = whole if is_full or form is None else _SCALES[form]
    counted = _rolls_counted(values, whole) if is_whole and form is None else None
    extent = f"all {BOARD_SIZE}" if is_full else len(figures)
    table = OddsTable(
        {at: figure.value / scale for at, figure in figures.items()},
        {at: figure.unit / scale for at, figure in figures.items()},
        is_relative,
        counted,
        f"{form or ('counts' if counted else 'weights')} of {extent} squares, {pairing.how}",
        tuple(figures.values()),
        pairing.has_labels,
        bool(form) or is_whole,
    )
    # Small whole numbers are squares or places, unless they add up to 100.
    if is_whole and not (form and is_full) and figures[JAIL].value <= BOARD_SIZE:
        return None
    if pairing.is_excerpt and not is_whole and not form:
        return None
    return table if _looks_like_odds(table, sides, bool(form) and pairing.has_labels) else None


def _looks_like_odds(table: OddsTable, sides: int, is_explicit: bool) -> bool:
    """Whether it is near enough to the true odds to be meant as odds.

    An explicit table has labels and sums to 1 or 100, so it need not peak at JAIL.
    """
    odds, shares = true_odds(sides), table.shares
    peaks_at_jail = max(shares, key=shares.__getitem__) in (JAIL, GO_TO_JAIL)
    if not table.is_full:
        is_near = all(_is_near(share, odds[at]) for at, share in shares.items())
        is_long = len(shares) > BOARD_SIZE // 2
        dice = (sides, QUESTION_SIDES, EXAMPLE_SIDES)
        return peaks_at_jail and is_near and (is_long or any(_are_top(shares, d) for d in dice))
    if table.distance(sides) * BOARD_SIZE > _FURTHEST:
        return False
    return is_explicit or (peaks_at_jail and shares[JAIL] > _JAIL_AT_LEAST)


def _are_top(squares: Collection[int], sides: int) -> bool:
    odds = true_odds(sides)
    return min(odds[at] for at in squares) > sorted(odds)[-len(squares)] - _SHORT_GAP


def _is_near(share: float, truth: float) -> bool:
    return not truth or 1 / _SHORT_FACTOR < share / truth < _SHORT_FACTOR


def _without_strays(figures: dict[int, Word], odds: tuple[float, ...]) -> dict[int, Word]:
    """Drops first and last rows that are really nearby text, such as "top 3 for 4 sides"."""
    jail = figures[JAIL]

    def is_stray(at: int) -> bool:
        figure = figures[at]
        is_near = _is_near(figure.value * odds[JAIL], odds[at] * jail.value)
        return figure.is_whole != jail.is_whole or not is_near or at == GO_TO_JAIL

    kept = list(figures)
    for end in (0, -1):
        while kept and is_stray(kept[end]):
            kept.pop(end)
    return {at: figures[at] for at in kept}


def _rolls_counted(counts: list[float], total: float) -> int | None:
    if 1.5 < abs(total - 10 ** round(math.log10(total))) <= BOARD_SIZE:
        return None  # rounded parts per million or the like
    return max(1, round(total / math.gcd(*map(int, counts))))
