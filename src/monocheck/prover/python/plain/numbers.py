"""Fractions, and the floats that come from integers too large for a table."""

import math
from typing import Any, NoReturn

from monocheck.prover.python.plain.primitives import between, is_known, refuse

_EXACT_IN_A_FLOAT = 2**50  # below it, no quotient is rounded onto a whole or a half


def _ratio(number: Any) -> tuple[int, int]:
    if isinstance(number, Ratio):
        return number._top, number._bottom
    if isinstance(number, Quotient | FloatBetween) or not isinstance(number, int):
        refuse("a Fraction with anything but integers")
    return number + 0, 1


def _rounded(top: int, bottom: int) -> int:
    """A half goes to the even one."""
    whole, rest = divmod(2 * top + bottom, 2 * bottom)
    return whole - (rest == 0 and whole % 2)


class Ratio:
    """A Fraction. It is in its lowest terms only where the state does not matter to it."""

    def __init__(self, numerator: Any = 0, denominator: Any = 1, **options: Any) -> None:
        if options:
            refuse("a Fraction with these arguments")
        (a, b), (c, d) = _ratio(numerator), _ratio(denominator)
        top, bottom = a * d, b * c
        if bottom < 0:
            top, bottom = -top, -bottom
        if bottom == 0:
            raise ZeroDivisionError
        common = math.gcd(top, bottom) if is_known((top, bottom)) else 1
        self._top, self._bottom = top // common, max(bottom // common, 1)

    @property
    def numerator(self) -> int:
        return self._top // math.gcd(self._top, self._bottom)

    @property
    def denominator(self) -> int:
        return self._bottom // math.gcd(self._top, self._bottom)

    def _beside(self, other: Any) -> tuple[int, int, int]:
        """Both tops, over one bottom."""
        top, bottom = _ratio(other)
        common = math.gcd(bottom, self._bottom) if is_known((bottom, self._bottom)) else 1
        mine, theirs = self._bottom // common, bottom // common
        return self._top * theirs, top * mine, mine * bottom

    def __add__(self, other: Any) -> "Ratio":
        first, second, bottom = self._beside(other)
        return Ratio(first + second, bottom)

    def __mul__(self, other: Any) -> "Ratio":
        top, bottom = _ratio(other)
        return Ratio(self._top * top, self._bottom * bottom)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Ratio":
        return Ratio(-self._top, self._bottom)

    def __sub__(self, other: Any) -> "Ratio":
        return self + -other  # type: ignore[no-any-return]

    def __rsub__(self, other: Any) -> "Ratio":
        return -self + other  # type: ignore[no-any-return]

    def __truediv__(self, other: Any) -> "Ratio":
        return Ratio(self, other)

    def __rtruediv__(self, other: Any) -> "Ratio":
        return Ratio(other, self)

    def __floordiv__(self, other: Any) -> int:
        return math.floor(Ratio(self, other))

    def __rfloordiv__(self, other: Any) -> int:
        return math.floor(Ratio(other, self))

    def __mod__(self, other: Any) -> "Ratio":
        first, second, bottom = self._beside(other)
        return Ratio(first % second, bottom)

    def __pow__(self, exponent: int) -> "Ratio":
        top, bottom = (self._top, self._bottom) if exponent >= 0 else (self._bottom, self._top)
        return Ratio(top ** abs(exponent | 0), bottom ** abs(exponent))

    def __abs__(self) -> "Ratio":
        return Ratio(abs(self._top), self._bottom)

    def __bool__(self) -> bool:
        return self._top != 0

    def __floor__(self) -> int:
        return self._top // self._bottom

    def __ceil__(self) -> int:
        return -(-self._top // self._bottom)

    def __trunc__(self) -> int:
        return math.floor(self) if self._top >= 0 else math.ceil(self)

    __int__ = __trunc__

    def __round__(self, *digits: int) -> int:
        return refuse("round to digits") if digits else _rounded(self._top, self._bottom)

    def __float__(self) -> float:
        return self._top / self._bottom

    def __eq__(self, other: Any) -> bool:
        first, second, _ = self._beside(other)
        return first == second

    def __lt__(self, other: Any) -> bool:
        first, second, _ = self._beside(other)
        return first < second

    def __gt__(self, other: Any) -> bool:
        first, second, _ = self._beside(other)
        return first > second

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other


class _Float:
    def __bool__(self) -> NoReturn:
        refuse("a test of a float that comes from a large integer")

    def __eq__(self, other: object) -> NoReturn:
        refuse("a comparison of a float that comes from a large integer")

    __lt__ = __le__ = __gt__ = __ge__ = __eq__


class Quotient(_Float):
    """Of two integers."""

    def __init__(self, top: int, bottom: int) -> None:
        if max(abs(top), abs(bottom)) >= _EXACT_IN_A_FLOAT:
            refuse("a float that comes from dividing so large an integer")
        self._exact = Ratio(top, bottom)

    def __floor__(self) -> int:
        return math.floor(self._exact)

    def __ceil__(self) -> int:
        return math.ceil(self._exact)

    def __int__(self) -> int:
        return int(self._exact)

    def __round__(self, *digits: int) -> Any:
        return round(self._exact, *digits)


class FloatBetween(_Float):
    """A float from one small integer to another. Rounding never takes a result past those."""

    def __init__(self, low: int, high: int) -> None:
        if max(abs(low), abs(high)) >= _EXACT_IN_A_FLOAT:
            refuse("so large a float")
        self._low, self._high = low, high

    def __add__(self, other: Any) -> "FloatBetween":
        if isinstance(other, FloatBetween):
            return FloatBetween(self._low + other._low, self._high + other._high)
        if not isinstance(other, int | float):
            refuse("this sum of floats")
        return FloatBetween(self._low + math.floor(other), self._high + math.ceil(other))

    __radd__ = __add__

    def __neg__(self) -> "FloatBetween":
        return FloatBetween(-self._high, -self._low)

    def __sub__(self, other: Any) -> "FloatBetween":
        return self + -other  # type: ignore[no-any-return]

    def __rsub__(self, other: Any) -> "FloatBetween":
        return -self + other  # type: ignore[no-any-return]

    def __truediv__(self, other: int) -> "FloatBetween":
        if not isinstance(other, int) or not 0 < other < _EXACT_IN_A_FLOAT:
            refuse("this division of a float")
        return FloatBetween(self._low // other, -(-self._high // other))

    def __floordiv__(self, other: int) -> "FloatBetween":
        return self / other

    def __int__(self, *digits: int) -> int:
        return refuse("round to digits") if digits else between(self._low, self._high)

    __floor__ = __ceil__ = __round__ = __int__


def log2(number: Any) -> Any:
    top, bottom = _ratio(number)
    if is_known((top, bottom)):
        return math.log2(top / bottom)
    if top <= 0:
        raise ValueError
    if isinstance(number, int):
        return FloatBetween(top.bit_length() - 1, (top - 1).bit_length())
    bits = top.bit_length() - bottom.bit_length()
    if abs(bits) > 1000 and between(0, 1):  # it may not fit in a float
        raise ValueError if bits < 0 else OverflowError
    return FloatBetween(bits - 1, bits + 1)


def log(number: Any, base: int = 0) -> Any:
    """It is a quotient of two logarithms, which may be rounded past a whole number."""
    if base not in (2, 4, 16, 256) or not isinstance(number, int):
        refuse("a logarithm of a large integer to this base")
    return log2(number) / (base.bit_length() - 1) + FloatBetween(-1, 1)


def gcd(*numbers: int) -> int:
    most = max([abs(number | 0) for number in numbers])
    return between(min(most, 1), most)


def isqrt(number: int) -> int:
    if number < 0:
        raise ValueError
    half = (number.bit_length() + 1) // 2
    return between((1 << half) // 2, (1 << half) - 1)
