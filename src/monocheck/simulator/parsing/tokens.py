"""Splits a simulator's output into words: numbers and names of squares. The rest is dropped."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from monocheck.spec.board import GO_TO_JAIL, POSITION, SQUARES
from monocheck.spec.odds.rules import BOARD_SIZE

FULL_PRECISION = 1e-17
_LARGEST = 1e30
_LONGEST_NUMBER = 5_000  # exact fractions run to thousands of digits


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


_TIMES_NAMED = Counter(square.name for square in SQUARES)
_SPELLINGS = {
    **{square.name: at for at, square in enumerate(SQUARES) if _TIMES_NAMED[square.name] == 1},
    **POSITION,
    "GTJ": GO_TO_JAIL,
}
_NAMED = {_letters(name): position for name, position in _SPELLINGS.items()}
_NAME = "|".join(
    "[ ._&]{0,3}".join(re.findall(r"\w+", name))
    for name in sorted(_SPELLINGS, key=len, reverse=True)
)
_WORD = re.compile(
    rf"(?<![a-z0-9])(?P<name>{_NAME})(?![a-z0-9])"
    r"|(?<![\d/.])(?P<above>\d+)/(?P<below>\d+)(?![\d/.])"
    r"|(?P<digits>\d+\.\d+|\d+\.(?=e[+-])|(?<![\w.])\.\d+|\d+)(?:e(?P<power>[+-]?\d{1,3})\b)?"
    r"(?P<percent> ?%)?",
    re.IGNORECASE | re.ASCII,
)
_CLUTTER = re.compile(
    r"\x1b\[[0-9;?]{0,20}[a-zA-Z]"  # colours
    r"|\b(?:np\.)?(?:u?int|float|complex)\d{1,3}\b"  # NumPy's names of types
    r"|[+-] ?(?:0\.?0{0,20}(?:e[+-]0+)?|\d\.?\d{0,20}e-[1-9]\d)j"  # an eigenvector's imaginary part
    r"|\b\d{4}-\d\d-\d\d|\b\d\d?:\d\d:\d\d(?:\.\d+)?"  # dates and times
)


class Word(NamedTuple):
    """A number, or the name of a square, whose value is then the square's position."""

    start: int
    end: int
    line: int
    value: float
    unit: float = 1.0  # the place value of the last printed digit
    is_name: bool = False
    is_whole: bool = False  # digits and nothing else
    is_percent: bool = False

    def square(self, first: int = 0) -> int | None:
        """The square that it stands for, where GO has the number `first`."""
        if self.is_name:
            return int(self.value)
        square, is_short = int(self.value) - first, self.end - self.start <= 2
        return square if self.is_whole and is_short and 0 <= square < BOARD_SIZE else None


def by_line(words: Iterable[Word]) -> list[list[Word]]:
    return [list(line) for _, line in groupby(words, key=lambda word: word.line)]


def tidy(text: str) -> str:
    text = re.sub(r"Fraction\((\d+), (\d+)\)", r"\1/\2", text)
    return _CLUTTER.sub("", text)


def comma_readings(text: str) -> tuple[str, str, str]:
    """The text with commas in numbers read as separators, as thousands and as decimal points.

    The length is kept, so offsets agree between the readings.
    """
    grouped = r"(?<![\d.])\d{1,3}(?:[,_']\d{3})+(?![\d.])"
    thousands = re.sub(grouped, lambda m: re.sub(r"\D", "", m[0]).rjust(len(m[0])), text)
    return text, thousands, re.sub(r"(?<=\d),(?=\d)", ".", text)


def words_of(text: str) -> list[Word]:
    """The numbers and the names of squares. A dash is taken as a separator, never as a sign."""
    words, line, counted = [], 0, 0
    for found in _WORD.finditer(text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        if len(found[0]) <= _LONGEST_NUMBER:
            word = _word(found, line)
            if word.value < _LARGEST and word.unit < _LARGEST:
                words.append(word)
    return words


def _word(found: re.Match[str], line: int) -> Word:
    place = (*found.span(), line)
    if found["name"]:
        return Word(*place, _NAMED[_letters(found["name"])], is_name=True)
    if found["above"]:
        ratio = Decimal(found["above"]) / max(Decimal(found["below"]), Decimal(1))
        return Word(*place, float(ratio), FULL_PRECISION)
    digits, power = found["digits"], int(found["power"] or 0)
    unit = float(f"1e{power - len(digits.partition('.')[2])}")
    return Word(
        *place,
        float(f"{digits}e{power}"),
        max(unit, FULL_PRECISION),
        is_whole=found[0].isdigit(),
        is_percent=bool(found["percent"]),
    )
