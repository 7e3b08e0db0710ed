"""Bytes and characters. A binary string's bytes from 128 up are held as surrogates."""

from monocheck.prover.machine import text
from monocheck.prover.machine.sequences import raises_unless
from monocheck.prover.machine.values import Opaque, Rope
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError
from monocheck.prover.ruby.runtime.values import exactly
from monocheck.prover.terms.arithmetic import modulo, multiply
from monocheck.prover.terms.logic import at_most, both, greater, lesser
from monocheck.prover.terms.term import Value, interval, memoised, unknown

_SURROGATES = 0xDC00  # plus the byte
_LAST_CHARACTER = 0x10FFFF


def code_of(character: str) -> int:
    code = ord(character)
    return code - _SURROGATES if 128 <= code - _SURROGATES < 256 else code


def byte_character(code: int) -> str:
    return chr(code if code < 128 else _SURROGATES + code)


ANY_BYTE = frozenset(ord(byte_character(code)) for code in range(256))


def is_ascii(value: Value) -> bool:
    return max(text.alphabet_of(value), default=0) < 128


def bytes_in(plain: str) -> bytes:
    return plain.encode(errors="surrogateescape")


def binary_text(data: bytes) -> str:
    return data.decode("ascii", "surrogateescape")


def low_byte(number: Value) -> Value:
    return exactly(byte_character, modulo(number, 256))


def checked_byte(number: Value) -> Value:
    """Where any other number is an error."""
    raises_unless(both(at_most(0, number), at_most(number, 255)), RubyError)
    return exactly(byte_character, lesser(greater(number, 0), 255))


def _unicode_character(code: int) -> str:
    if 0xD800 <= code < 0xE000 or not 0 <= code <= _LAST_CHARACTER:
        raise NotCovered
    return chr(code)


def unicode_character(number: Value) -> Value:
    return exactly(_unicode_character, number)


@memoised
def _piece_as_bytes(piece: Value) -> Value:
    if type(piece) is not Opaque:
        return exactly(bytes_in, piece)
    if max(piece.alphabet) < 128:
        return Rope(b"", (piece,))
    each = [bytes_in(chr(code)) for code in piece.alphabet]
    size = multiply(piece.length, max(map(len, each)))
    if len(set(map(len, each))) > 1:
        size = lesser(unknown(0, interval(size)[1]), size)
    return text.opaque(b"", size, frozenset(b"".join(each)), piece)


def as_bytes(value: Value) -> Value:
    return text.concatenate(b"", map(_piece_as_bytes, text.pieces_of(value)))


def as_binary(value: Value) -> Value:
    """With one character for each byte."""
    if text.alphabet_of(value) <= ANY_BYTE:
        return value
    pieces = [
        text.opaque("", each.length, ANY_BYTE, each)
        if type(each) is Opaque
        else exactly(binary_text, each)
        for each in text.pieces_of(as_bytes(value))
    ]
    return text.concatenate("", pieces)
