"""Candidate tables: every way to pair an output's words into squares and their figures.

No layout is assumed. Every useful table holds JAIL, so each mention of JAIL is tried as a row,
and rows are added on both sides for as long as they have the same layout.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple, TypeVar

from monocheck.simulator.parsing.tokens import Word, by_line
from monocheck.spec.board import GO_TO_JAIL, JAIL
from monocheck.spec.odds.rules import BOARD_SIZE

T = TypeVar("T")

_MOST_COLUMNS = 6
_MOST_MENTIONS = 24  # tried at each end of the output, which bounds the work on a long log
_MOST_TIMES_JAIL = 3  # a figure this many times JAIL's belongs to something else
_STATES = 3  # a dump of a Markov chain has this many figures for each square

_SIDE = BOARD_SIZE // 4
_IN_ORDER = tuple(range(BOARD_SIZE))
_ARRANGEMENTS = {
    "in board order": _IN_ORDER,
    "in four columns": tuple(sorted(_IN_ORDER, key=lambda square: square % _SIDE)),
    "drawn as the board": (
        *range(_SIDE + 1),
        *(square for row in range(1, _SIDE) for square in (BOARD_SIZE - row, _SIDE + row)),
        *range(3 * _SIDE, 2 * _SIDE - 1, -1),
    ),
}

_NUMBERED = ("by number", "by number, from 1")  # indexed by the number of GO

_Row = tuple[int | None, Word] | None


class Pairing(NamedTuple):
    figures: dict[int, Word]  # by square, in the order printed
    how: str
    has_labels: bool = True
    is_excerpt: bool = False  # one of several figures for each square, so perhaps not its odds


def pairings(words: Sequence[Word]) -> Iterator[Pairing]:
    numbers = [word for word in words if not word.is_name]
    lines = by_line(numbers)
    yield from _by_name(words)
    for first in (0, 1):
        yield from _by_stride(numbers, first)
        yield from _by_line(lines, first)
    yield from _labels_then_figures(words)
    yield from _by_place(numbers, range(1, _MOST_COLUMNS))
    for run in (numbers, *lines):
        if len(run) == BOARD_SIZE - 1:  # a tally that has no entry for G2J
            figures = dict(zip(sorted({*_IN_ORDER} - {GO_TO_JAIL}), run, strict=True))
            yield Pairing(figures, "in board order", has_labels=False)
    for column in (0, -1, -2):
        yield from _by_place([line[column] for line in lines if len(line) >= -column], [1])


def _both_ends(items: list[T]) -> list[T]:
    return items[:_MOST_MENTIONS] + items[_MOST_MENTIONS:][-_MOST_MENTIONS:]


def _grown(row_at: Callable[[int], _Row], anchor: int) -> Iterator[dict[int, Word]]:
    """The table around a JAIL row, grown in both orders, which differ where two tables meet."""
    if not (middle := row_at(anchor)):
        return
    jail = middle[1]
    for steps in ((1, -1), (-1, 1)):
        figures = {JAIL: jail}
        for step in steps:
            place = anchor + step
            while (row := row_at(place)) and row[0] is not None and row[0] not in figures:
                figure = row[1]
                is_unlike = figure.value > 0 and figure.is_percent != jail.is_percent
                if is_unlike or figure.value > _MOST_TIMES_JAIL * jail.value:
                    break
                figures[row[0]] = figure
                place += step
        yield dict(sorted(figures.items(), key=lambda row: row[1].start))


def _from_rows(rows: Sequence[_Row], how: str) -> Iterator[Pairing]:
    anchors = _both_ends([at for at, row in enumerate(rows) if row and row[0] == JAIL])
    for anchor in anchors:
        for figures in _grown(lambda at: rows[at] if 0 <= at < len(rows) else None, anchor):
            yield Pairing(figures, how, is_excerpt=len(anchors) >= _STATES)


def _by_name(words: Sequence[Word]) -> Iterator[Pairing]:
    for stream in (words, words[::-1]):
        names = [at for at, word in enumerate(stream) if word.is_name]
        for column in range(1, _MOST_COLUMNS):
            rows = [
                (stream[at].square(), stream[at + column])
                for at, following in pairwise([*names, len(stream)])
                if at + column < following
            ]
            yield from _from_rows(rows, "by name")


def _by_stride(numbers: Sequence[Word], first: int) -> Iterator[Pairing]:
    def row_at(anchor: int, stride: int, offset: int, row: int) -> _Row:
        label = anchor + row * stride
        if 0 <= label < len(numbers) and 0 <= label + offset < len(numbers):
            return numbers[label].square(first), numbers[label + offset]
        return None

    anchors = _both_ends([at for at, word in enumerate(numbers) if word.square(first) == JAIL])
    for anchor, stride in product(anchors, range(2, _MOST_COLUMNS + 1)):
        for offset in filter(None, range(1 - stride, stride)):
            for figures in _grown(partial(row_at, anchor, stride, offset), 0):
                yield Pairing(figures, _NUMBERED[first], is_excerpt=len(anchors) >= _STATES)


def _by_line(lines: Sequence[Sequence[Word]], first: int) -> Iterator[Pairing]:
    """One row a line, however many numbers it holds, as with "Chance 2" among other names."""
    for label, figure in ((0, -1), (0, -2), (1, -1), (1, -2), (-1, 0)):
        least = abs(label - figure) + 1 if min(label, figure) == 0 else abs(label - figure)
        rows = [
            (line[label].square(first), line[figure])
            if len(line) >= least and line[label] is not line[figure]
            else None
            for line in lines
        ]
        yield from _from_rows(rows, _NUMBERED[first])


def _labels_then_figures(words: Sequence[Word]) -> Iterator[Pairing]:
    """A line of squares, with their figures on the next line."""
    rows: list[_Row] = []
    for labels, figures in pairwise(by_line(words)):
        squares = [label.square() for label in labels]
        if len(labels) == len(figures) > 1 and None not in squares:
            rows += [row for row in zip(squares, figures, strict=True) if not row[1].is_name]
    yield from _from_rows(rows, "under their squares")


def _by_place(numbers: Sequence[Word], strides: Sequence[int]) -> Iterator[Pairing]:
    """Forty figures with no labels. The largest must stand where JAIL does, or G2J."""
    for stride in strides:
        for offset in range(stride):
            column = numbers[offset::stride]
            values = [word.value for word in column]
            found = [
                (start, how)
                for start in range(len(column) - BOARD_SIZE + 1)
                for how, squares in _ARRANGEMENTS.items()
                if _peaks_at_jail(values, start, squares)
            ]
            for start, how in _both_ends(found):
                figures = dict(zip(_ARRANGEMENTS[how], column[start:], strict=False))
                yield Pairing(figures, how, False, len(column) >= _STATES * BOARD_SIZE)


def _peaks_at_jail(values: list[float], start: int, squares: tuple[int, ...]) -> bool:
    peak = max(values[start + squares.index(square)] for square in (JAIL, GO_TO_JAIL))
    return peak > values[start] and peak == max(values[start : start + BOARD_SIZE])
