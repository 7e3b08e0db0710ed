"""Reading the operands of a comparison as pairs of numbers that are equal when it is met."""

import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import isfinite
from typing import NamedTuple

from monocheck.search.instrumentation.trace import Operand, Relation

Key = tuple[int, int]  # which time the site ran, and which window, member or earlier key is meant

_BYTES = "".join(map(chr, range(256)))
_BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits
_ALPHABETS = (string.digits, string.digits + "abcdef", string.digits + "ABCDEF")
_SHORTEST_BITS = 5  # a shorter text of 0 and 1 is as likely to be decimal
_SMALLEST_WRAP = 64  # sampling overflows a smaller field by itself
_LANE = 1 << 20  # the room for each member of a list
_MOST_DIGITS, _MOST_KEYS, _MOST_PAIRS = 256, 32, 1_024


class Pair(NamedTuple):
    first: int
    second: int
    radix: int = 0  # these two are for text, which is read as one number
    digits: int = 0

    @property
    def gap(self) -> int:
        return self.first - self.second


def alphabet_of(outputs: bytes) -> str:
    """The digits in which these outputs are written, in their likeliest order."""
    seen = set(outputs.decode("latin-1"))
    for last_two in ("+/", "-_"):
        if set(_BASE_64 + last_two) == seen - {"=", "\n"}:
            return _BASE_64 + last_two
    return _BYTES if len(seen) > 200 else "".join(sorted(seen - {"\n"}))


@lru_cache(maxsize=16)
def _values(alphabet: str) -> dict[str, int]:
    return {digit: value for value, digit in enumerate(alphabet)}


def _alphabet_for(text: str, own: str) -> str:
    if len(text) >= 2 * _SHORTEST_BITS and not text.strip("01"):
        return "01"
    return next((each for each in (*_ALPHABETS, own) if not text.strip(each)), _BYTES)


def _read(text: str, alphabet: str) -> int:
    values, radix, number = _values(alphabet), len(alphabet), 0
    for digit in text[:_MOST_DIGITS]:
        number = number * radix + values.get(digit, ord(digit))
    return number


def _number(value: Operand) -> int | None:
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        return _read(value, _BYTES)
    if isinstance(value, list):
        number = 0
        for member in value:
            number = number * _LANE + (_number(member) or 0)
        return number
    return round(value) if value is not None and isfinite(value) else None


def _compared(first: Operand, second: Operand, own: str) -> Pair | None:
    if type(first) is type(second) is int:
        return Pair(first, second)
    if isinstance(first, str | int) and isinstance(second, str | int):
        one, other = str(first), str(second)  # Perl does not tell numbers from text
        alphabet = _alphabet_for(one + other, own)
        if len(one) != len(other) and alphabet != string.digits:
            return Pair(len(one), len(other))
        return Pair(_read(one, alphabet), _read(other, alphabet), len(alphabet), len(one))
    a, b = _number(first), _number(second)
    return None if a is None or b is None else Pair(a, b)


def _windows(relation: int, whole: str, part: str, own: str) -> Iterator[tuple[int, Pair]]:
    if not 0 < len(part) <= min(len(whole), _MOST_DIGITS):
        return
    if relation != Relation.CONTAINS:
        whole = whole[: len(part)] if relation == Relation.STARTS else whole[-len(part) :]
    alphabet = _alphabet_for(whole + part, own)
    values, radix = _values(alphabet), len(alphabet)
    wanted, size, window = _read(part, alphabet), radix ** len(part), 0
    for end, digit in enumerate(whole, 1):
        window = (window * radix + values.get(digit, ord(digit))) % size
        if end >= len(part):
            yield end - len(part), Pair(window, wanted, radix, len(part))


def _searched(relation: int, whole: Operand, part: Operand, own: str) -> Iterator[tuple[int, Pair]]:
    if isinstance(whole, list):
        pairs = (_compared(member, part, own) for member in whole)
        yield from ((at, pair) for at, pair in enumerate(pairs) if pair)
    elif isinstance(whole, str | int):
        is_byte = isinstance(whole, str) and isinstance(part, int) and 0 <= part < len(_BYTES)
        for each in part[:1] if isinstance(part, list) else [part]:
            needle = chr(each) if is_byte and isinstance(each, int) else str(each)
            yield from _windows(relation, str(whole), needle, own)


def pairs_of(relation: int, hits: list[tuple[Operand, Operand]], own: str) -> dict[Key, Pair]:
    """The pairs in all of a site's hits. `own` is the alphabet of the codec's outputs."""
    pairs: dict[Key, Pair] = {}
    if relation == Relation.KEY:
        for early, late in combinations(range(min(len(hits), _MOST_KEYS)), 2):
            if pair := _compared(hits[late][1], hits[early][1], own):
                pairs[late, early] = pair
        return pairs
    for hit, (first, second) in enumerate(hits):
        if relation == Relation.COMPARE:
            if pair := _compared(first, second, own):
                pairs[hit, 0] = pair
        elif relation == Relation.TRUTH:
            if type(second) is int:
                pairs[hit, 0] = Pair(second, 0)
        elif relation in (Relation.WRAP, Relation.MASK):
            if isinstance(first, int) and isinstance(second, int):
                size = second + (relation == Relation.MASK)
                if size > _SMALLEST_WRAP and (relation == Relation.WRAP or not size & second):
                    pairs[hit, 0] = Pair(first, size)
        elif relation == Relation.WIDTH:
            value = _number(second) or 0
            for width in range(max(value.bit_length() - 1, 0), value.bit_length() + 1):
                pairs[hit, width] = Pair(abs(value), 1 << width)
        elif len(pairs) < _MOST_PAIRS:
            is_within = relation == Relation.WITHIN
            search = (Relation.CONTAINS, second, first) if is_within else (relation, first, second)
            pairs.update(((hit, at), pair) for at, pair in _searched(*search, own))
    return pairs


def pair_at(relation: int, hits: list[tuple[Operand, Operand]], key: Key, own: str) -> Pair | None:
    """One of `pairs_of`, without the work for the other hits."""
    hit, which = key
    if hit >= len(hits):
        return None
    if relation == Relation.KEY:
        return _compared(hits[hit][1], hits[which][1], own)
    if relation == Relation.WIDTH:
        return Pair(abs(_number(hits[hit][1]) or 0), 1 << which)
    whole, part = hits[hit][:: -1 if relation == Relation.WITHIN else 1]
    if relation in (Relation.WITHIN, Relation.CONTAINS) and isinstance(whole, list):
        return _compared(whole[which], part, own) if which < len(whole) else None
    return pairs_of(relation, hits[hit : hit + 1], own).get((0, which))
