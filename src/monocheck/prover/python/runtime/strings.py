"""The methods of str and bytes, where the text is too long for a table."""

import codecs
import contextlib
from contextlib import suppress
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.long_text import joined, segments, some_of
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_table, some_flag, tabular
from monocheck.prover.machine.sequences import count, raises_unless
from monocheck.prover.machine.values import Items, Opaque, Rope, Union, unguarded
from monocheck.prover.python.runtime.objects import method, refusal, type_of
from monocheck.prover.python.runtime.protocols import equal, items_of, map_items
from monocheck.prover.terms.arithmetic import as_int, at_least, divide, multiply
from monocheck.prover.terms.logic import at_most, both, greater, lesser
from monocheck.prover.terms.sums import total
from monocheck.prover.terms.tables import TooManyRows, is_plain, tabulate
from monocheck.prover.terms.term import (
    UNKNOWN_SUPPORT,
    Hazard,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    is_integer,
    memoised,
    unknown,
)

# Their results are numbers, flags, text or tuples of text, and depend on their arguments alone.
PURE_METHODS = frozenset(
    [
        "capitalize",
        "center",
        "count",
        "decode",
        "encode",
        "endswith",
        "find",
        "hex",
        "index",
        "isalnum",
        "isalpha",
        "isascii",
        "isdecimal",
        "isdigit",
        "islower",
        "isnumeric",
        "isspace",
        "isupper",
        "ljust",
        "lower",
        "lstrip",
        "partition",
        "removeprefix",
        "removesuffix",
        "replace",
        "rfind",
        "rindex",
        "rjust",
        "rpartition",
        "rstrip",
        "startswith",
        "strip",
        "swapcase",
        "title",
        "upper",
        "zfill",
    ]
)
_SEPARATOR = ";"
_ASCII_SPACE = frozenset(b" \t\n\r\v\f\x1c\x1d\x1e\x1f")
_ERROR_HANDLERS = ("strict", "surrogateescape", "surrogatepass")
_MOST_COMPARED = 64
_ONE_BYTE_CODECS = ("ascii", "iso8859-1")


def call_method(name: str, value: Value, *args: Value) -> Value:
    return getattr(value, name)(*args)


def _codes(plain: str | bytes) -> frozenset[int]:
    return text.alphabet_of(plain)


def _like(whole: Value, ascii_text: str) -> Value:
    return ascii_text if text.empty_of(whole) == "" else ascii_text.encode()


def _by_field(whole: Value, name: str, *args: Value) -> Value:
    """For a method that sees nothing across a `;`."""
    separator = _like(whole, _SEPARATOR)
    fields = [by_table(call_method, name, field, *args) for field in segments(whole, separator)]
    return join(separator, tuple(fields))


def _is_opaque(whole: Value) -> bool:
    return Opaque in map(type, text.pieces_of(whole))


def _is_ascii(whole: Value) -> bool:
    return max(text.alphabet_of(whole), default=0) < 128


def _change_case(name: str, whole: Value) -> Value:
    if not _is_opaque(whole):
        return _by_field(whole, name)
    if not _is_ascii(whole):
        raise refusal(name, whole)
    letters = bytes(sorted(text.alphabet_of(whole)))
    alphabet = frozenset(letters + letters.swapcase())
    return text.opaque(whole.empty, text.length(whole), alphabet, whole)


for _name in ("lower", "upper", "title", "swapcase"):
    method(_name, str, bytes)(partial(_change_case, _name))


def _is_by_character(whole: Value, part: Value) -> bool:
    """Whether the part is one character, and the text a few that can each be compared with it."""
    is_one = type_of(part) is type_of(whole) is str and interval(text.length(part)) == (1, 1)
    return is_one and not _is_opaque(whole) and interval(text.length(whole))[1] <= _MOST_COMPARED


def _replace_unknown(whole: Value, old: Value, new: Value) -> Value:
    if _is_by_character(whole, old):
        return join("", map_items(lambda c: merge(equal(c, old), new, c), items_of(whole)))
    growth = -(-interval(text.length(new))[1] // interval(text.length(old))[0])
    size, alphabet = text.length(whole), text.alphabet_of(whole) | text.alphabet_of(new)
    return some_of(text.opaque(type_of(whole)(), multiply(size, max(growth, 1)), alphabet, whole))


@method("replace", str, bytes)
def _replace(whole: Value, old: Value, new: Value) -> Value:
    if not type_of(old) is type_of(new) is type_of(whole) or not interval(text.length(old))[0]:
        raise refusal("this replace", whole)
    if not is_plain((old, new)):
        return _replace_unknown(whole, old, new)
    if not _codes(old) <= text.alphabet_of(whole):
        return whole
    if not _is_opaque(whole):
        with suppress(TooManyRows):
            parts = text.unspanned_by(old, whole)
            replaced = [by_table(call_method, "replace", each, old, new) for each in parts]
            return text.concatenate(old[:0], replaced)
    size = text.length(whole)
    most = total([size, multiply(divide(size, len(old)), max(len(new) - len(old), 0))])
    alphabet = text.alphabet_of(whole) | _codes(new)
    kept = size if len(old) == len(new) else lesser(unknown(0, interval(most)[1]), most)
    return text.opaque(old[:0], kept, alphabet, whole)


def _strip_end(whole: Value, chars: Value, name: str) -> Value:
    """`name` is lstrip or rstrip."""
    pieces, at = [*text.pieces_of(whole)], -1 if name == "rstrip" else 0
    empty = text.empty_of(whole)
    assert empty is not None
    while pieces and type(pieces[at]) is not Opaque:
        kept = tabulate(call_method, name, pieces[at], chars)
        if is_plain(kept) and not kept:
            del pieces[at]
        elif interval(text.length(kept))[0]:
            pieces[at] = kept
            return text.from_pieces(empty, tuple(pieces))
        else:
            break
    rest = text.from_pieces(empty, tuple(pieces))
    stripped = _ASCII_SPACE if chars is None else _codes(chars)
    is_untouched = stripped.isdisjoint(text.alphabet_of(rest)) and (chars or _is_ascii(rest))
    return rest if is_untouched else some_of(rest)


def _strip(names: tuple[str, ...], whole: Value, chars: Value = None) -> Value:
    if not is_plain(chars):
        raise Refusal("strip with characters that depend on the state")
    for name in names:
        whole = _strip_end(whole, chars, name)
    return whole


method("strip", str, bytes)(partial(_strip, ("lstrip", "rstrip")))
method("lstrip", str, bytes)(partial(_strip, ("lstrip",)))
method("rstrip", str, bytes)(partial(_strip, ("rstrip",)))


@method("removesuffix", str, bytes)
def _remove_suffix(whole: Value, suffix: Value) -> Value:
    suffix = as_text(suffix, _like(whole, ""))
    *rest, last = text.pieces_of(whole) or [whole]
    if is_plain((last, suffix)) and len(last) >= len(suffix):
        return text.from_pieces(last[:0], (*rest, *text.pieces_of(last.removesuffix(suffix))))
    return some_of(whole)


def _split_table(value: Value, *args: Value) -> Value:
    return tuple(value.split(*args))


@method("split", str, bytes)
def _split(whole: Value, sep: Value = None, maxsplit: Value = -1) -> Value:
    if type(whole) is not Rope:
        return ListCell(items_of(by_table(_split_table, whole, sep, maxsplit)))
    if sep is None and is_plain(maxsplit) and maxsplit == -1:
        return ListCell(_words(whole))
    if not is_plain((sep, maxsplit)) or type(sep) is not type_of(whole) or len(sep) != 1:
        raise Refusal("a split at more than one character")
    found = segments(whole, sep)
    if 0 <= maxsplit < len(found):
        found[maxsplit:] = [join(sep, tuple(found[maxsplit:]))]
    return ListCell(tuple(found))


def _words(whole: Value) -> Items:
    space = _like(whole, " ")
    if not _is_ascii(whole) or text.alphabet_of(whole) & _ASCII_SPACE - frozenset(b" \n"):
        raise Refusal("a split at this white space")
    found = [word for line in segments(whole, _like(whole, "\n")) for word in segments(line, space)]
    found = [word for word in found if text.pieces_of(word)]
    if not all(interval(text.length(word))[0] for word in found):
        raise Refusal("a split whose words may be empty")
    return tuple(found)


@method("splitlines", str, bytes)
def _split_lines(whole: Value) -> Value:
    if not _is_ascii(whole) or text.alphabet_of(whole) & _ASCII_SPACE - frozenset(b" \n"):
        raise Refusal("splitlines on this text")
    *lines, last = segments(whole, _like(whole, "\n"))
    if text.pieces_of(last) and not interval(text.length(last))[0]:
        raise Refusal("splitlines on a last line that may be empty")
    return ListCell((*lines, last) if text.pieces_of(last) else tuple(lines))


def as_text(value: Value, empty: str | bytes) -> Value:
    if type(value) is Union:
        return machine.split(value, lambda member: as_text(member, empty))
    if empty == b"" and type_of(value) is bytearray:
        return from_codes(items_of(value))
    if text.empty_of(value) == empty:
        return value
    return by_table(call_method, "__add__", empty, value)


def _byte(code: int) -> bytes:
    return bytes([code])


def as_byte(code: Value) -> Value:
    """The number, which must be one from 0 to 255."""
    if type(code) is Union:
        return machine.split(code, as_byte)
    if not is_integer(code):
        raise refusal("a byte", code)
    low, high = interval(code)
    if low >= 0 and high <= 255:
        return as_int(code)
    raises_unless(both(at_most(0, code), at_most(code, 255)), ValueError)
    return lesser(greater(as_int(code), 0), 255)


def from_codes(codes: Items) -> Value:
    codes = map_items(as_byte, codes)
    values = [unguarded(code)[1] for code in codes]
    if len(values) > 8 and all(
        type(v) is Term and v.support & UNKNOWN_SUPPORT for v in values[-8:]
    ):
        alphabet = frozenset(range(max(interval(value)[1] for value in values) + 1))
        return text.opaque(b"", count(codes), alphabet, *values)  # tables would say no more
    return join(b"", map_items(partial(tabulate, _byte), codes))


@method("join", str, bytes)
def join(separator: Value, parts: Value) -> Value:
    empty, items = text.empty_of(separator), items_of(parts)
    assert empty is not None
    return joined(map_items(lambda item: as_text(item, empty), items), separator)


def _pad(fill: Value, whole: Value, width: Value, given: Value = None, *, left: bool) -> Value:
    if not is_integer(width):
        raise refusal("padding", width)
    fill = _like(whole, fill) if given is None else as_text(given, _like(whole, ""))
    raises_unless(equal(text.length(fill), 1), TypeError)
    return text.pad(whole, width, fill, on_the_left=left)


method("zfill", str, bytes)(partial(_pad, "0", left=True))
method("rjust", str, bytes)(partial(_pad, " ", left=True))
method("ljust center", str, bytes)(partial(_pad, " ", left=False))


@memoised
def _encode_piece(piece: Value, encoding: str, errors: str) -> Value:
    if type(piece) is not Opaque:
        encoded = tabulate(str.encode, piece, encoding, errors)
        if type(encoded) is Term and piece.lines[-1]:  # where its bits were written, not printed
            encoded.lines = piece.lines
        return encoded
    highest = max(piece.alphabet)
    if highest < 128:
        return Rope(b"", (piece,))
    hazards.append(Hazard(UnicodeEncodeError, None))
    most = piece.length
    if encoding not in _ONE_BYTE_CODECS:
        most = multiply(most, len(chr(highest).encode(errors="surrogatepass")))
        most = lesser(unknown(0, interval(most)[1]), most)
    return text.opaque(b"", most, text.EVERY_BYTE, piece)


def _codec(encoding: Value, errors: Value) -> str:
    name = codecs.lookup(encoding).name if type(encoding) is str else ""
    if name not in (*_ONE_BYTE_CODECS, "utf-8") or errors not in _ERROR_HANDLERS:
        raise Refusal(f"the encoding {encoding!r} with errors={errors!r}")
    return name


@method("encode", str)
def encode(whole: Value, encoding: Value = "utf-8", errors: Value = "strict") -> Value:
    name = _codec(encoding, errors)
    return text.concatenate(b"", [_encode_piece(p, name, errors) for p in text.pieces_of(whole)])


@method("decode", bytes)
def decode(whole: Value, encoding: Value = "utf-8", errors: Value = "strict") -> Value:
    if _codec(encoding, errors) != "iso8859-1" and not _is_ascii(whole):
        raise Refusal("decoding bytes that may not be ASCII")
    pieces = [
        Rope("", (each,)) if type(each) is Opaque else tabulate(bytes.decode, each, "latin-1")
        for each in text.pieces_of(whole)
    ]
    return text.concatenate("", pieces)


@method("hex", bytes)
def _hex(whole: Value) -> Value:
    return text.opaque("", multiply(text.length(whole), 2), frozenset(b"0123456789abcdef"), whole)


@method("count", str, bytes)
def _count(whole: Value, part: Value) -> Value:
    def count_in(piece: Value) -> Value:
        if type(piece) is Opaque:
            return lesser(unknown(0, interval(piece.length)[1]), piece.length)
        return tabulate(call_method, "count", piece, part)

    if not is_plain(part) or type(part) is not type_of(whole) or not part:
        raise refusal("this count", whole)
    if len(part) == 1:
        return total(map(count_in, text.pieces_of(whole)))
    separator = _like(whole, _SEPARATOR)
    if _is_opaque(whole) or separator in part:
        return unknown(0, interval(text.length(whole))[1] // len(part))
    return total(count_in(tabular(field)) for field in segments(whole, separator))


@method("startswith endswith isalnum isalpha isascii isdecimal isdigit isspace", str, bytes)
def _may_be_so(whole: Value, part: Value = None) -> Value:
    return some_flag()


@method("rfind", str, bytes)
def _any_place(whole: Value, part: Value, *ends: Value) -> Value:
    if is_integer(part):
        as_byte(part)
    size = text.length(whole)
    return lesser(unknown(-1, interval(size)[1]), size)


@method("find", str, bytes)
def _find(whole: Value, part: Value, *ends: Value) -> Value:
    with contextlib.suppress(TooManyRows):
        return by_table(call_method, "find", whole, part, *ends)
    if ends or not _is_by_character(whole, part):
        return _any_place(whole, part)
    return merge(*sequences.find(items_of(whole), part, equal), -1)


@method("index", str, bytes)
def _index(whole: Value, part: Value, *ends: Value) -> Value:
    return at_least(_find(whole, part, *ends), 0, ValueError)


@method("partition", str, bytes)
def _partition(whole: Value, separator: Value) -> Items:
    if not is_plain(separator) or type(separator) is not type_of(whole) or len(separator) != 1:
        raise refusal("this partition", whole)
    first, *rest = segments(whole, separator)
    return first, separator * bool(rest), join(separator, tuple(rest))
