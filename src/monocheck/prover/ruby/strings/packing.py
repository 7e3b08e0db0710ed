"""`pack` and `unpack`."""

import re
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.ruby.dispatch import method, send
from monocheck.prover.ruby.protocols import padded
from monocheck.prover.ruby.strings.encodings import (
    ANY_BYTE,
    as_binary,
    binary_text,
    bytes_in,
    low_byte,
    unicode_character,
)
from monocheck.prover.ruby.strings.formatting import join
from monocheck.prover.ruby.values import (
    NotCovered,
    cases,
    class_of,
    exactly,
    fixed_string,
    integer,
    is_cheap,
    map_items,
    string,
)
from monocheck.prover.terms.arithmetic import digits, divide, multiply
from monocheck.prover.terms.logic import greater
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import Refusal, Value

_DIRECTIVE = re.compile(r"\s*(?:([CcnNvVUwBaA])|([SsLlQq])([<>]))(\*|[0-9]*)\s*")
_SIZES = {"n": 2, "N": 4, "v": 2, "V": 4, "S": 2, "L": 4, "Q": 8, "s": 2, "l": 4, "q": 8}


def _directives(template: Value) -> list[tuple[str, str, str]]:
    """Each letter, its byte order and its count. The machine's own byte order is not modelled."""
    plain = fixed_string(template)
    if _DIRECTIVE.sub("", plain):
        raise Refusal(f"the template {plain!r} of pack")
    return [(one or other, order, count) for one, other, order, count in _DIRECTIVE.findall(plain)]


def _word(size: int, is_big_endian: bool, number: int) -> str:
    return binary_text((number % 256**size).to_bytes(size, "big" if is_big_endian else "little"))


def _seven_bits_a_byte(number: int) -> str:
    groups = [number >> shift & 127 for shift in range(0, max(number.bit_length(), 1), 7)]
    return binary_text(bytes([*(group | 128 for group in groups[:0:-1]), groups[0]]))


def _packed_number(letter: str, order: str, item: Value) -> Value:
    number = integer(item)
    if letter in "Cc":
        return low_byte(number)
    if letter == "U":
        return unicode_character(number)
    function: tuple[Value, ...]
    if letter == "w":
        number = greater(number, 0)
        size, function = greater(digits(number, 128), 1), (_seven_bits_a_byte,)
    else:
        size, function = _SIZES[letter], (_word, _SIZES[letter], letter in "nN" or order == ">")
    return (
        exactly(*function, number) if is_cheap(number) else text.opaque("", size, ANY_BYTE, number)
    )


def _from_bits(plain: str) -> str:
    bits = "".join(str(code & 1) for code in bytes_in(plain))
    return binary_text(
        bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    )


def _packed_text(letter: str, item: Value) -> Value:
    if class_of(item) != "String":  # nil counts as an empty string
        return cases(item, lambda each: "" if each is None else _packed_text(letter, string(each)))
    whole = as_binary(string(item))
    if letter != "B":
        return whole
    if is_cheap(whole):
        return exactly(_from_bits, whole)
    return text.opaque("", divide(add(text.length(whole), 7), 8), ANY_BYTE, whole)


@method("Array", "pack")
def _pack(array: ListCell, template: Value) -> Value:
    directives, items, parts = _directives(template), array.value, []
    if len({letter == "U" for letter, _, _ in directives}) > 1:
        raise NotCovered
    for letter, order, count in directives:
        is_text = letter in "BaA"
        if is_text and count != "*":
            raise NotCovered
        if count == "*" and not is_text:
            taken, items = items, ()
        else:
            number = 1 if is_text else int(count or 1)
            taken, items = padded(items, number), sequences.sliced(items, number, None, None)
        convert = (
            partial(_packed_text, letter) if is_text else partial(_packed_number, letter, order)
        )
        parts.append(join(ListCell(map_items(convert, taken))))
    return text.concatenate("", parts)


def _bits_of(plain: str) -> str:
    return "".join(f"{code:08b}" for code in bytes_in(plain))


@method("String", "unpack")
def _unpack(value: Value, template: Value) -> Value:
    whole, plain = as_binary(string(value)), fixed_string(template)
    if plain == "C*":
        return send(whole, "bytes")
    if plain != "B*":
        raise Refusal(f"the template {plain!r} of unpack")
    if is_cheap(whole):
        return ListCell((exactly(_bits_of, whole),))
    return ListCell((text.opaque("", multiply(text.length(whole), 8), frozenset(b"01"), whole),))


method("String", "unpack1")(lambda value, template: send(_unpack(value, template), "first"))
