"""The geometry of the plot of worst-case bits against encoder bytes."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monocheck.reports.content.tables import Row
from monocheck.spec.compression.scoring import POINTS_PER_BIT, score

# In SVG units, which are about pixels on a phone and a little more on a desk.
WIDTH, HEIGHT = 440, 310
LEFT, RIGHT, TOP, BOTTOM = 60, 430, 22, 268
_LETTER_WIDTH, _LINE_HEIGHT, _MARK_RADIUS = 6.4, 13, 6

_LONGEST_LABEL = 18
_MOST_TICKS = 7
_TICK_LEADS = (1, 2, 5)
_SCORE_LEADS = (10, 12, 15, 20, 30, 50)  # closer together: the floor is in every score
_CURVE_STEPS = 24
# A golfed encoder beside readable ones ten times its size needs a logarithmic axis.
_WIDEST_LINEAR_RATIO = 4
# No run can give a larger figure, and a float must hold what is plotted.
_LARGEST = 10**12


class Axis(NamedTuple):
    low: float
    high: float
    start: int
    end: int
    logarithmic: bool

    def place(self, value: float) -> float:
        scale = math.log if self.logarithmic else float
        share = (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[int]:
        return _round_numbers(self.low, self.high, self.logarithmic, _TICK_LEADS)


class Label(NamedTuple):
    text: str
    x: float  # of the middle
    y: float

    def covers(self, x: float, y: float, reach_x: float, reach_y: float) -> bool:
        return (
            abs(x - self.x) < self.half_width + reach_x
            and abs(y - self.y) < _LINE_HEIGHT / 2 + reach_y
        )

    @property
    def half_width(self) -> float:
        return len(self.text) * _LETTER_WIDTH / 2


class Point(NamedTuple):
    row: Row
    x: float
    y: float


class Plot(NamedTuple):
    x: Axis
    y: Axis
    floor: int | None
    points: list[Point]
    names: list[Label]
    curves: list[str]  # of equal score, as SVG point lists
    scores: list[Label]


def plot(rows: Sequence[Row], floor: int | None) -> Plot | None:
    """The plot of the ranked entries among `rows`, if any. The rows come best first."""
    figures = [
        (row, size, bits)
        for row in rows
        if row.standing.place
        and 0 < (size := row.standing.entry.encoder_bytes or 0) < _LARGEST
        and 0 < (bits := row.standing.entry.worst_bits or 0) < _LARGEST
    ]
    if not figures:
        return None
    x = _axis([size for _, size, _ in figures], LEFT, RIGHT)
    y = _axis([bits for _, _, bits in figures] + ([floor] if floor else []), BOTTOM, TOP)
    points = [Point(row, x.place(size), y.place(bits)) for row, size, bits in figures]
    names = _names(points)
    curves, labels = _equal_scores(x, y)
    scores: list[Label] = []
    for label in labels:
        if _fits(label, points, names + scores):
            scores.append(label)
    return Plot(x, y, floor, points, names, curves, scores)


def _axis(values: list[int], start: int, end: int) -> Axis:
    low, high = min(values), max(values)
    if high > _WIDEST_LINEAR_RATIO * low:
        room = (high / low) ** 0.1
        return Axis(low / room, high * room, start, end, logarithmic=True)
    room = max((high - low) * 0.12, high * 0.02, 1)
    return Axis(max(0, low - room), high + room, start, end, logarithmic=False)


def _ladder(leads: Sequence[int]) -> Iterator[int]:
    return (lead * 10**power for power in itertools.count() for lead in leads)


def _round_numbers(low: float, high: float, logarithmic: bool, leads: Sequence[int]) -> list[int]:
    if logarithmic:
        inside = [n for n in itertools.takewhile(lambda n: n <= high, _ladder(leads)) if n >= low]
        return inside[:: max(1, math.ceil(len(inside) / _MOST_TICKS))]
    step = next(step for step in _ladder(_TICK_LEADS) if (high - low) / step <= _MOST_TICKS)
    return list(range(math.ceil(low / step) * step, math.floor(high) + 1, step))


def _equal_scores(x: Axis, y: Axis) -> tuple[list[str], list[Label]]:
    least, most = score(int(y.low), int(x.low)), score(int(y.high), int(x.high))
    curves: list[str] = []
    labels: list[Label] = []
    for total in _round_numbers(least, most, x.logarithmic or y.logarithmic, _SCORE_LEADS):
        first = max(x.low, total - POINTS_PER_BIT * y.high)
        last = min(x.high, total - POINTS_PER_BIT * y.low)
        if first >= last:
            continue
        sizes = [first + (last - first) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
        bits = [max(y.low, (total - size) / POINTS_PER_BIT) for size in sizes]
        curve = [(x.place(size), y.place(each)) for size, each in zip(sizes, bits, strict=True)]
        curves.append(" ".join(f"{across},{down}" for across, down in curve))
        label = Label(str(total), curve[0][0], curve[0][1] - _LINE_HEIGHT / 2)
        labels.append(label._replace(x=max(label.x, LEFT + label.half_width + 2)))
    return curves, labels


def _fits(label: Label, points: list[Point], others: list[Label]) -> bool:
    half = label.half_width
    return (
        LEFT + half <= label.x <= WIDTH - half
        and not any(label.covers(p.x, p.y, _MARK_RADIUS, _MARK_RADIUS) for p in points)
        and not any(other.covers(label.x, label.y, half, _LINE_HEIGHT / 2) for other in others)
    )


def _names(points: list[Point]) -> list[Label]:
    """The points' labels, placed best entry first. One with no room is left to its tooltip."""
    placed: list[Label] = []
    for point in points:
        text = point.row.label
        text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
        aside = Label(text, 0, 0).half_width + _MARK_RADIUS + 1
        for across, down in ((0, -_LINE_HEIGHT), (aside, 0), (-aside, 0), (0, _LINE_HEIGHT)):
            label = Label(text, round(point.x + across, 1), round(point.y + down, 1))
            if _fits(label, points, placed):
                placed.append(label)
                break
    return placed
