"""Telling apart outputs of one length: how near each is to needing one more byte or digit."""

from collections.abc import Callable
from os.path import commonprefix

from monocheck.spec.compression.scoring import BITS_PER_BYTE, is_bit_text

Gauge = Callable[[bytes], int]  # higher for an output that is nearer to growing

# Enough of a number to see a small change of radix, and little enough that most edits tie.
_LEADING_BYTES, _LEADING_BITS = 2, 12
# A gauge is believed once its lead is this many standard deviations of a fair coin's.
_SIGMAS = 3


def length(output: bytes) -> int:
    """Orders one codec's outputs as their sizes do: a newline after bits costs a byte or nothing."""
    ends_bits = output.endswith(b"\n") and is_bit_text(output)
    return len(output) + (BITS_PER_BYTE - 1 if ends_bits else 0)


def level(_: bytes) -> int:
    return 0


def _big_end(body: bytes) -> int:
    leading = body[:_LEADING_BITS]
    return int.from_bytes(leading if is_bit_text(leading) else leading[:_LEADING_BYTES])


def _little_end(body: bytes) -> int:
    return _big_end(body[::-1])


def _zero_padding(body: bytes) -> int:
    last = int.from_bytes(body[-1:]) | 1 << BITS_PER_BYTE
    return -(last & -last)


def _one_padding(body: bytes) -> int:
    last = ~int.from_bytes(body[-1:])
    return -(last & -last)


def _whole_big_end(body: bytes) -> int:
    return int.from_bytes(body)


def _whole_little_end(body: bytes) -> int:
    return int.from_bytes(body, "little")


_GAUGES: tuple[Gauge, ...] = (_big_end, _little_end, _zero_padding, _one_padding)
_FINER: dict[Gauge, Gauge] = {_big_end: _whole_big_end, _little_end: _whole_little_end}


class Gauges:
    """Learns which gauge, if any, fits a codec.

    The right one wraps round: when a small edit adds one to the length, its reading falls.
    """

    def __init__(self) -> None:
        self._head: bytes | None = None  # what every output starts with, such as a magic number
        self._tail = b""  # and ends with, such as a newline
        self._for = [0] * len(_GAUGES)
        self._against = [0] * len(_GAUGES)

    def note(self, output: bytes) -> None:
        if self._head is None:
            self._head = self._tail = output
        if not output.startswith(self._head):
            self._head = commonprefix([self._head, output])
        if not output.endswith(self._tail):
            self._tail = commonprefix([self._tail[::-1], output[::-1]])[::-1]

    def body(self, output: bytes) -> bytes:
        return output[len(self._head or b"") : len(output) - len(self._tail)]

    def compare(self, before: bytes, after: bytes) -> None:
        """Learn from the outputs of two neighbours."""
        if abs(len(before) - len(after)) == 1:
            shorter, longer = sorted((self.body(before), self.body(after)), key=len)
            for which, gauge in enumerate(_GAUGES):
                fall = gauge(shorter) - gauge(longer)
                self._for[which] += fall > 0
                self._against[which] += fall <= 0

    def believed(self) -> Gauge:
        leads = [good - bad for good, bad in zip(self._for, self._against, strict=True)]
        lead = max(leads)
        votes = self._for[0] + self._against[0]
        return _GAUGES[leads.index(lead)] if lead > 0 and lead**2 > _SIGMAS**2 * votes else level

    def guesses(self) -> list[Gauge]:
        """Others to try when the climb is stuck."""
        believed = self.believed()
        if believed is level:
            return list(_FINER.values())
        return [_FINER.get(believed, level), level]
