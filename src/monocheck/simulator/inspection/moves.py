"""From a log of random numbers and counted squares to the rolls of a game."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from monocheck.spec.odds.chain import Array
from monocheck.spec.odds.rules import BOARD_SIZE

_UNCLEAR = -2  # in the log: the table changed by more than one visit
_FEWEST_ROLLS = 2_000
# Cards, G2J and doubles move the token on about one roll in ten.
_PLAIN_SHARE = 0.7
_RAND_MAX = 2**31 - 1
# The ways in which programs turn a random number into a face.
_FACES: tuple[Callable[[Array, int], Array], ...] = (
    lambda value, sides: value,
    lambda value, sides: value % sides + 1,
    lambda value, sides: np.floor(value),
    lambda value, sides: np.floor(value * sides) + 1,
    lambda value, sides: np.floor(value / (_RAND_MAX + 1) * sides) + 1,
)


class SeenRoll(NamedTuple):
    start: int
    faces: tuple[int, int]
    end: int

    @property
    def is_double(self) -> bool:
        return self.faces[0] == self.faces[1]


def rolls_in(draws: bytes, sides: int) -> list[SeenRoll]:
    """The rolls in a log, if the two draws after each visit, read as dice, explain most moves."""
    log = np.frombuffer(draws, np.float64, len(draws) // 16 * 2).reshape(-1, 2)
    is_clear = (log[:, 0] > _UNCLEAR) & (log[:, 0] < BOARD_SIZE) & np.isfinite(log[:, 1])
    squares, values = log[np.logical_and.accumulate(is_clear)].T
    visits = np.flatnonzero(squares >= 0)
    if len(visits) <= _FEWEST_ROLLS or np.diff(visits).min() < 2:
        return []
    starts, ends = squares[visits[:-1]], squares[visits[1:]]
    for face_of in _FACES:
        faces = np.array([face_of(values[visits[:-1] + die], sides) for die in (0, 1)])
        is_plain = (starts + faces.sum(axis=0)) % BOARD_SIZE == ends
        is_double, gaps = faces[0] == faces[1], np.diff(visits)
        is_read = is_plain[~is_double].sum() > _PLAIN_SHARE * (~is_double).sum()
        # A tally of whole turns draws again after each double. It may be kept beside the real one.
        is_read &= gaps.min() in gaps[is_double]
        if np.isin(faces, range(1, sides + 1)).all() and is_read:
            rows = np.array([starts, *faces, ends]).T.astype(int).tolist()
            return [SeenRoll(start, (first, second), end) for start, first, second, end in rows]
    return []
