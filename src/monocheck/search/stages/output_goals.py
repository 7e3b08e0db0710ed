"""Outputs that decoders tend to misread, and how far a given output is from being one."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Literal, NamedTuple

from monocheck.spec.compression.scoring import BITS_PER_BYTE
from monocheck.strategies.dictionary.extract import Statement

Where = Literal["start", "end", "inside"]
# A change to a number disturbs its digits in one direction, which differs from codec to codec.
# Each of these reads a stretch of output so that one plausible direction is from high to low.
ORDERS: tuple[tuple[Literal["big", "little"], bytes | None], ...] = (
    ("big", None),
    ("little", _MIRRORED := bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))),
    ("little", None),
    ("big", _MIRRORED),
)

_LONGEST_PATTERN, _LONGEST_BIT_PATTERN = 6, 48
# What ends a string or a line, what is stripped or padded, and a byte-order mark.
_STOCK_BYTES = (b"\0\0\0", b"\n\n", b"\xff\xff\xff", b"\r\n", b"  ", b"000", b"\xef\xbb\xbf")
_STOCK_BITS = (b"0" * 32, b"1" * 32)


class Goal(NamedTuple):
    """With no pattern, the goal is the shortest output."""

    pattern: bytes
    where: Where

    def offset(self, output: bytes) -> int:
        """Where in this output the pattern should be, or where most of it already is."""
        if self.where == "inside":
            for size in range(len(self.pattern), 0, -1):
                last = len(output) - len(self.pattern) + size
                if (at := output.find(self.pattern[:size], 0, max(last, 0))) >= 0:
                    return at
        return len(output) - len(self.pattern) if self.where == "end" else 0

    def distance(self, output: bytes, order: int) -> int:
        """The bits that are wrong, as a number in one of the `ORDERS`. 0 if the goal is met."""
        if not self.pattern:
            return len(output)
        if len(output) < len(self.pattern):
            return 1 << BITS_PER_BYTE * len(self.pattern)
        at = self.offset(output)
        wrong = int.from_bytes(output[at : at + len(self.pattern)]) ^ int.from_bytes(self.pattern)
        end, table = ORDERS[order]
        return int.from_bytes(wrong.to_bytes(len(self.pattern)).translate(table), end)


def _patterns(statement: Statement, is_bits: bool, alphabet: set[int]) -> Iterator[bytes]:
    """What a statement might be looking for in an output."""
    values = [value for term in statement.terms for value in term.values]
    # Smaller numbers are mostly counts and places.
    spelled = [bytes(value for value in values if 0 <= value <= 0xFF)] * (max([0, *values]) > 40)
    for value in values:
        if value > 0xFF:
            spelled += [(data := value.to_bytes(-(-value.bit_length() // 8))), data[::-1]]
    repeated = [text * value for text in statement.strings for value in values if 1 < value < 64]
    if is_bits:
        spelled = [f"{value:b}".encode() for value in values if value > 0xFF]
    shortest, longest = (8, _LONGEST_BIT_PATTERN) if is_bits else (2, _LONGEST_PATTERN)
    for pattern in (*statement.strings, *repeated, *spelled):
        is_word = pattern.isalpha() or b";" in pattern  # these belong to the state's text
        if shortest <= len(pattern) <= longest and not is_word and set(pattern) <= alphabet:
            yield pattern


def _places(statement: Statement) -> list[Where]:
    words = " ".join(word for term in statement.terms for word in term.words)
    places = [place for term in statement.terms for place in term.places]
    if "end" in words or "suffix" in words or "rstrip" in words or min([0, *places]) < 0:
        return ["end", "inside"]
    if "start" in words or "prefix" in words or "lstrip" in words or 0 in places:
        return ["start", "inside"]
    return ["inside", "end", "start"]


def goals_for(statements: Sequence[Statement], alphabet: set[int]) -> list[Goal]:
    """The source's own patterns in turn with the stock ones. `alphabet`: the bytes seen so far."""
    is_bits = alphabet <= set(b"01")
    ends: tuple[Where, ...] = ("end", "start")
    stock = [
        Goal(pattern, where)
        for pattern in (_STOCK_BITS if is_bits else _STOCK_BYTES)
        for where in ends
        if set(pattern) <= alphabet
    ]
    stock.insert(2, Goal(b"", "start"))
    own = [
        Goal(pattern, where)
        for statement in statements
        if statement.tests or statement.strings
        for pattern in _patterns(statement, is_bits, alphabet)
        for where in _places(statement)
    ]
    return list(dict.fromkeys(filter(None, chain(*zip_longest(own, stock)))))
