"""Encodings, translations and checksums of data that is too long for a table."""

import base64
import binascii
import string
import zlib
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.long_text import some_of
from monocheck.prover.machine.values import Opaque
from monocheck.prover.python.library.pure import by_real
from monocheck.prover.python.runtime.objects import WITHOUT_A_TABLE, method, type_of
from monocheck.prover.python.runtime.strings import as_text, join
from monocheck.prover.terms.arithmetic import divide, multiply
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import (
    Hazard,
    Refusal,
    Value,
    hazards,
    interval,
    tentatively,
    unknown,
)

_PRINTABLE = frozenset(range(ord("!"), ord("~") + 1))
_HEXADECIMAL = frozenset(string.hexdigits.encode())
_BYTES_IN_A_LINE = 57  # of `base64.encodebytes`


def _length(data: Value) -> Value:
    return text.length(as_text(data, b""))


def _groups(size: Value, each: int) -> Value:
    return divide(add(size, each - 1), each)


def _in_groups(taken: int, given: int, data: Value) -> Value:
    return text.opaque(b"", multiply(_groups(_length(data), taken), given), _PRINTABLE, data)


def _base85(data: Value) -> Value:
    """The last group is not padded."""
    return text.opaque(b"", _groups(multiply(_length(data), 5), 4), _PRINTABLE, data)


def _in_lines(data: Value) -> Value:
    size = add(text.length(_in_groups(3, 4, data)), _groups(_length(data), _BYTES_IN_A_LINE))
    return text.opaque(b"", size, _PRINTABLE | {ord("\n")}, data)


def _from_hexadecimal(digits: Value) -> Value:
    if text.empty_of(digits) is None or not text.alphabet_of(digits) <= _HEXADECIMAL:
        raise Refusal("bytes from text that may hold more than hexadecimal digits")
    hazards.extend(Hazard(error, None) for error in (ValueError, binascii.Error))
    return text.opaque(b"", divide(text.length(digits), 2), text.EVERY_BYTE, digits)


def _checksum(bits: int, data: Value, start: Value = 0) -> Value:
    as_text(data, b"")
    return unknown(0, 2**bits - 1)


@method("translate", str, bytes)
def _translate(whole: Value, *table: Value) -> Value:
    kind = type_of(whole)

    def translated(piece: Value) -> Value:
        if type(piece) is not Opaque:
            return by_real(kind.translate, piece, *table)
        letters = [chr(code) if kind is str else bytes([code]) for code in piece.alphabet]
        images = [tentatively(translated, letter) for letter in letters]
        sizes = [interval(text.length(image)) for image in images]
        most, alphabet = max(high for _, high in sizes), text.alphabet_of(join(kind(), (*images,)))
        found = text.opaque(kind(), multiply(piece.length, most), alphabet, piece)
        return found if set(sizes) == {(most, most)} else some_of(found)

    translated(kind())  # the table may be wrong
    return text.concatenate(kind(), map(translated, text.pieces_of(whole)))


WITHOUT_A_TABLE.update(
    {
        base64.b32encode: partial(_in_groups, 5, 8),
        base64.b64encode: partial(_in_groups, 3, 4),
        base64.b85encode: _base85,
        base64.encodebytes: _in_lines,
        base64.urlsafe_b64encode: partial(_in_groups, 3, 4),
        binascii.crc32: partial(_checksum, 32),
        binascii.crc_hqx: partial(_checksum, 16),
        binascii.hexlify: partial(_in_groups, 1, 2),
        binascii.unhexlify: _from_hexadecimal,
        bytes.fromhex: _from_hexadecimal,
        zlib.adler32: partial(_checksum, 32),
        zlib.crc32: partial(_checksum, 32),
    }
)
