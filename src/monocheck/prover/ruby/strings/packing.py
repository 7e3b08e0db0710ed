"""`pack`."""

import re
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.ruby.runtime.dispatch import method
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.protocols import padded
from monocheck.prover.ruby.runtime.values import (
    by_ruby,
    cases,
    class_of,
    fixed_string,
    integer,
    is_cheap,
    map_items,
    string,
)
from monocheck.prover.ruby.strings.encodings import ANY_BYTE, as_binary, low_byte, unicode_character
from monocheck.prover.ruby.strings.formatting import join
from monocheck.prover.terms.arithmetic import digits, divide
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


def _packed_number(letter: str, order: str, item: Value) -> Value:
    number = integer(item)
    if letter in "Cc":
        return low_byte(number)
    if letter == "U":
        return unicode_character(number)
    if is_cheap(number):
        return by_ruby("[a].pack(b)", number, letter + order)
    size = greater(digits(greater(number, 0), 128), 1) if letter == "w" else _SIZES[letter]
    return text.opaque("", size, ANY_BYTE, number)


def _packed_text(letter: str, item: Value) -> Value:
    if class_of(item) != "String":  # nil counts as an empty string
        return cases(item, lambda each: "" if each is None else _packed_text(letter, string(each)))
    whole = as_binary(string(item))
    if letter != "B":
        return whole
    if is_cheap(whole):
        return by_ruby("[a].pack('B*')", whole)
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
