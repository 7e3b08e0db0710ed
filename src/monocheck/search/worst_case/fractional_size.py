"""Estimating how near an output is to needing one more byte or digit.

Lengths that grow in whole bytes give a climber no slope. The padding at the end, or the leading
digits of one big number, often do.
"""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits

from monocheck.faults import NEVER_DROPPING, GuidanceFaults
from monocheck.spec.compression.scoring import BITS_PER_BYTE, is_bit_text

# Takes an output's digits and their base. Doubles with each bit of the last digit that is in use.
Estimate = Callable[[bytes, int], int]
Height = tuple[int, int, int]

# Enough of a number to see a small change of radix, and little enough that most edits tie.
_LEADING_BITS = 12
# The most padding that is looked for: base 64 adds its own to that of the bytes.
_PADDING_BITS = 24
# An estimate is believed once its lead is this many standard deviations of a fair coin's.
_SIGMAS = 3
_BASE_64 = (ascii_uppercase + ascii_lowercase + digits).encode()
_BASE_64_ALPHABETS = (_BASE_64 + b"+/", _BASE_64 + b"-_")
_BASE_64_FILLERS = b"=\r\n"
_LONGEST_END = 64
_STEPS_PER_BIT = 64


def length(output: bytes) -> int:
    """Orders a codec's outputs as their sizes do: a newline after bits costs a byte or nothing."""
    ends_bits = output.endswith(b"\n") and is_bit_text(output)
    return len(output) + (BITS_PER_BYTE - 1 if ends_bits else 0)


def _number(digits: bytes, base: int) -> int:
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def _digits_for(bits: int, base: int) -> int:
    return -(-bits // (base.bit_length() - 1))


def level(digits: bytes, base: int) -> int:
    return 1


def _big_end(digits: bytes, base: int) -> int:
    return _number(digits[: _digits_for(_LEADING_BITS, base)], base)


def _little_end(digits: bytes, base: int) -> int:
    return _big_end(digits[::-1], base)


def _unpadded(ending: int) -> int:
    ending |= 1 << _PADDING_BITS
    return (1 << _PADDING_BITS) // (ending & -ending)


def _zero_padding(digits: bytes, base: int) -> int:
    return _unpadded(_number(digits[-_digits_for(_PADDING_BITS, base) :], base))


def _one_padding(digits: bytes, base: int) -> int:
    return _unpadded(~_number(digits[-_digits_for(_PADDING_BITS, base) :], base))


def _whole_big_end(digits: bytes, base: int) -> int:
    return int.from_bytes(digits)


def _whole_little_end(digits: bytes, base: int) -> int:
    return int.from_bytes(digits, "little")


# Padding also looks like the small end of a number, so it comes first and wins a tie.
_ESTIMATES: tuple[Estimate, ...] = (_zero_padding, _one_padding, _big_end, _little_end)
_MEASURES = (level, *_ESTIMATES)
_FINER: dict[Estimate, Estimate] = {_big_end: _whole_big_end, _little_end: _whole_little_end}


def _log2(number: int) -> float:
    """From integers alone, since `math.log2` may differ between machines."""
    power: int = number**_STEPS_PER_BIT
    return max(power.bit_length() - 1, 0) / _STEPS_PER_BIT


class Numeral:
    """Reads outputs as digits, in the alphabet and between the fixed ends that they have shown."""

    def __init__(self) -> None:
        self.base = 2
        self._head: bytes | None = None  # what every output starts with, such as a magic number
        self._tail = b""  # and ends with, such as a newline
        self._symbols = self._fillers = b""
        self._values = bytes(256)

    def note(self, output: bytes) -> None:
        if self._head is None:
            self._head, self._tail = output[:_LONGEST_END], output[-_LONGEST_END:]
        while not output.startswith(self._head):
            self._head = self._head[:-1]
        while not output.endswith(self._tail):
            self._tail = self._tail[1:]
        if unseen := self._body(output).translate(None, self._symbols):
            self._symbols = bytes(sorted({*self._symbols, *unseen}))
            alphabet, self._fillers = _alphabet(self._symbols)
            self._values = bytes.maketrans(alphabet, bytes(range(len(alphabet))))
            self.base = max(len(alphabet), 2)

    def _body(self, output: bytes) -> bytes:
        # A binary number always starts with a one, which is no magic number.
        start = len(self._head or b"") if self.base > 2 else 0
        return output[start : len(output) - len(self._tail)]

    def digits(self, output: bytes) -> bytes:
        return self._body(output).translate(self._values, self._fillers)


def _alphabet(symbols: bytes) -> tuple[bytes, bytes]:
    """The digits in order of value, and the symbols that are no digits."""
    for alphabet in _BASE_64_ALPHABETS:
        if set(symbols) - set(_BASE_64_FILLERS) == set(alphabet):
            return alphabet, _BASE_64_FILLERS
    span = range(symbols[0], symbols[-1] + 1)
    has_few_gaps = 8 * len(symbols) >= 7 * len(span)
    return bytes(span) if has_few_gaps else symbols, b""


class SizeEstimator:
    """Learns which estimate, if any, fits a codec.

    The right one wraps round: when a small edit adds a digit, its reading falls.
    """

    def __init__(self, faults: GuidanceFaults = NEVER_DROPPING) -> None:
        self._attempt = partial(faults.attempt, "the fractional size")
        self._numeral = Numeral()
        self._falls = dict.fromkeys(_ESTIMATES, 0)
        self._rises = dict.fromkeys(_ESTIMATES, 0)
        self._proven: Estimate | None = None

    def note(self, output: bytes) -> None:
        self._attempt(self._numeral.note, output)

    def compare(self, before: bytes, after: bytes) -> None:
        """Learn from the outputs of two neighbours."""
        self._attempt(self._compare, before, after)

    def _compare(self, before: bytes, after: bytes) -> None:
        numeral = self._numeral
        shorter, longer = sorted((numeral.digits(before), numeral.digits(after)), key=len)
        if len(longer) == len(shorter) + 1:
            for estimate in _ESTIMATES:
                change = estimate(longer, numeral.base) - estimate(shorter, numeral.base)
                self._falls[estimate] += change < 0
                self._rises[estimate] += change > 0

    def trust(self, measure: int) -> None:
        """This row of `bits` has turned out to be exact."""
        if measure:
            self._proven = _MEASURES[measure]

    def _squared_sigmas(self, estimate: Estimate) -> float:
        falls, rises = self._falls[estimate], self._rises[estimate]
        return max(falls - rises, 0) ** 2 / max(falls + rises, 1)

    def believed(self) -> Estimate:
        best = max(_ESTIMATES, key=self._squared_sigmas)
        return self._proven or (best if self._squared_sigmas(best) > _SIGMAS**2 else level)

    def guesses(self) -> list[Estimate]:
        """Others to try when the climb is stuck."""
        believed = self.believed()
        return list(_FINER.values()) if believed is level else [_FINER.get(believed, level)]

    def height(self, output: bytes, estimate: Estimate) -> Height:
        return self._attempt(self._height, output, estimate) or (length(output), 0, 0)

    def _height(self, output: bytes, estimate: Estimate) -> Height:
        digits = self._numeral.digits(output)
        return length(output), len(digits), estimate(digits, self._numeral.base)

    def bits(self, outputs: list[bytes]) -> list[list[float]]:
        """By each estimate, the outputs' sizes before rounding, give or take one constant."""
        base, numerals = self._numeral.base, [self._numeral.digits(each) for each in outputs]
        per_digit = _log2(base)
        return [
            [len(digits) * per_digit + _log2(estimate(digits, base)) for digits in numerals]
            for estimate in _MEASURES
        ]
