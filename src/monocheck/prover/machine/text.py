"""Text: its length exactly, and its characters as far as tables can hold them."""

import operator
import re
import string
import sys
from collections.abc import Iterable
from itertools import chain

from monocheck.prover.machine.values import Opaque, Rope
from monocheck.prover.terms.arithmetic import as_int, digits, magnitude, multiply
from monocheck.prover.terms.logic import choose, greater, less, lesser, pick
from monocheck.prover.terms.sums import subtract, total
from monocheck.prover.terms.tables import SMALL_TABLE, TooManyRows, tabulate, values_of
from monocheck.prover.terms.term import (
    Hazard,
    Term,
    Value,
    hazards,
    interval,
    memoised,
    new_cache,
    unknown,
)

EVERY_BYTE = frozenset(range(256))
_DIGITS = string.digits + string.ascii_lowercase
_TOO_MANY_DIGITS = 10**sys.int_info.default_max_str_digits
read_from = new_cache()  # by number: its digits and their base, for the account of the bits


def empty_of(value: Value) -> str | bytes | None:
    """The empty text of its type, or None if it is not text."""
    kind = type(value)
    if kind is Term and value.operation == "lookup" and len(value.data.types) == 1:
        (kind,) = value.data.types
    return "" if kind is str else b"" if kind is bytes else value.empty if kind is Rope else None


def pieces_of(text: Value) -> tuple[Value, ...]:
    return text.pieces if type(text) is Rope else (text,) if type(text) is Term or text else ()


def from_pieces(empty: str | bytes, pieces: tuple[Value, ...]) -> Value:
    if len(pieces) == 1 and type(pieces[0]) is not Opaque:
        return pieces[0]
    return Rope(empty, pieces) if pieces else empty


def concatenate(empty: str | bytes, texts: Iterable[Value]) -> Value:
    texts = tuple(texts)
    if Term not in map(type, texts) and Rope not in map(type, texts):
        return empty.join(texts)
    return from_pieces(empty, tuple(chain.from_iterable(map(pieces_of, texts))))


def opaque(empty: str | bytes, size: Value, alphabet: frozenset[int], *origin: Value) -> Value:
    if not alphabet or interval(size)[1] <= 0:
        return empty
    return Rope(empty, (Opaque(greater(as_int(size), 0), alphabet, origin),))


def _joined(empty: str | bytes, *pieces: Value) -> Value:
    return empty.join(pieces)


@memoised
def as_table(text: Value) -> Value:
    """As plain text or one table. Raises `TooManyRows`."""
    if type(text) is not Rope:
        return text
    if Opaque in map(type, text.pieces):
        raise TooManyRows("this operation on text of which only the length is known")
    return tabulate(_joined, text.empty, *text.pieces)


def _piece_length(piece: Value) -> Value:
    kind = type(piece)
    return piece.length if kind is Opaque else tabulate(len, piece) if kind is Term else len(piece)


def length(text: Value) -> Value:
    if type(text) is not Rope:
        return _piece_length(text)
    if text.length is None:
        text.length = total(map(_piece_length, text.pieces))
    return text.length


@memoised
def _codes(texts: Value) -> frozenset[int]:
    whole = texts.values[0][:0].join(texts.values)
    return frozenset(whole if type(whole) is bytes else map(ord, set(whole)))


def alphabet_of(text: Value) -> frozenset[int]:
    """The code points, or bytes, that may be in it."""
    if type(text) is not Rope:
        return _alphabet(text)
    text.alphabet = text.alphabet or _alphabet(text)
    return text.alphabet


def _alphabet(text: Value) -> frozenset[int]:
    found: set[int] = set()
    for piece in set(pieces_of(text)):
        if type(piece) is Opaque:
            found |= piece.alphabet
        elif type(piece) is Term:
            found |= _codes(piece.data)
        else:
            found.update(piece if type(piece) is bytes else map(ord, piece))
    return frozenset(found)


def rearranged(text: Value, size: Value) -> Value:
    """So many characters, taken from the text in a way that is not followed."""
    empty = empty_of(text)
    assert empty is not None
    return opaque(empty, size, alphabet_of(text), text)


def any_character(alphabet: frozenset[int]) -> Value:
    """The code of one character of the alphabet."""
    codes = tuple(sorted(alphabet)) or (0,)
    return tabulate(operator.getitem, codes, unknown(0, len(codes) - 1))


@memoised
def repeat(text: Value, times: Value) -> Value:
    empty, most = empty_of(text), interval(times)[1]
    assert empty is not None
    if type(times) is not Term and most * len(pieces_of(text)) <= SMALL_TABLE:
        return concatenate(empty, [text] * times)
    if type(text) in (str, bytes) and most * len(text) <= 64:
        return tabulate(operator.mul, text, greater(as_int(times), 0))
    return rearranged(text, multiply(length(text), greater(as_int(times), 0)))


def numeral(number: Value, base: int) -> Value:
    """Its digits in small letters, after a minus sign if it is negative."""
    size = magnitude(number)
    if base == 10 and interval(size)[1] >= _TOO_MANY_DIGITS:
        hazards.append(Hazard(ValueError, None))
    alphabet = frozenset(_DIGITS[:base].encode())
    body = Opaque(greater(digits(size, base), 1), alphabet, (size,), (size, base))
    return from_pieces("", (*pieces_of(tabulate(pick, less(number, 0), "-", "")), body))


def pad(text: Value, width: Value, fill: Value, *, on_the_left: bool) -> Value:
    empty, size = empty_of(text), length(text)
    assert empty is not None
    # The greater of the two has a tighter bound than the length plus what is missing.
    padded = greater(size, as_int(width))
    if padded is size or (type(size) is type(padded) is int and size == padded):
        return text
    whole = opaque(empty, padded, alphabet_of(text) | alphabet_of(fill), text)
    first, *rest = pieces_of(text) or [None]
    if on_the_left and fill == "0" and type(first) is Opaque and not rest:
        whole.pieces[0].numeral = first.numeral
    return whole


def slice_ends(size: Value, start: Value, stop: Value) -> tuple[Value, Value]:
    """Both from 0 to `size`, as a forward slice takes them. None is an end left out."""

    def place(end: Value) -> Value:
        end = as_int(end)
        is_from_the_back = less(end, 0)
        if is_from_the_back is False:
            return lesser(end, size)
        return choose(is_from_the_back, greater(total((size, end)), 0), lesser(end, size))

    return 0 if start is None else place(start), size if stop is None else place(stop)


def slice_length(size: Value, start: Value, stop: Value) -> Value:
    """Arranged so that `size` counts once, and its bound is not lost to intervals."""
    if start is None or interval(start)[0] >= 0:
        start = 0 if start is None else start
        if stop is not None and interval(stop)[0] >= 0:
            return greater(lesser(subtract(size, start), subtract(stop, start)), 0)
        if stop is None or interval(stop)[1] < 0:
            return greater(subtract(total((size, 0 if stop is None else stop)), start), 0)
    elif stop is None and interval(start)[1] < 0:
        return lesser(size, subtract(0, start))
    first, last = slice_ends(size, start, stop)
    return greater(subtract(last, first), 0)


def drop_front(text: Value, count: int) -> Value:
    empty, pieces = empty_of(text), list(pieces_of(text))
    assert empty is not None
    while count and pieces and type(pieces[0]) is not Opaque:
        shortest, longest = interval(_piece_length(pieces[0]))
        if shortest >= count:
            pieces[:1] = pieces_of(tabulate(_after, pieces[0], count))
            count = 0
        elif shortest == longest:
            count -= shortest
            del pieces[0]
        else:
            break
    rest = from_pieces(empty, tuple(pieces))
    return rearranged(rest, slice_length(length(rest), count, None)) if count else rest


def _after(text: Value, count: int) -> Value:
    return text[count:]


def _may_end(start: Value, piece: Value) -> bool:
    return bool(piece.endswith(start) or start.endswith(piece))


def _may_begin(end: Value, piece: Value) -> bool:
    return bool(piece.startswith(end) or end.startswith(piece))


@memoised
def _may_span(wanted: Value, left: Value, right: Value) -> bool:
    return any(
        tabulate(_may_begin, wanted[at:], right) is not False
        and tabulate(_may_end, wanted[:at], left) is not False
        for at in range(1, len(wanted))
    )


def _matches(pattern: str, plain: str) -> bool:
    return bool(re.fullmatch(pattern, plain))


def always_matches(pattern: str, piece: Value) -> bool:
    return tabulate(_matches, pattern, piece) is True


def unspanned_by(wanted: Value, whole: Value) -> list[Value]:
    """A text with no opaque piece, in parts such that `wanted` can only occur within one."""
    groups: list[list[Value]] = []
    for piece in pieces_of(whole):
        if groups and _may_span(wanted, groups[-1][-1], piece):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [from_pieces(wanted[:0], tuple(group)) for group in groups]


def possible_texts(piece: Value) -> Iterable[Value]:
    """Of a piece that is not opaque."""
    return values_of(piece) if type(piece) is Term else [piece]
