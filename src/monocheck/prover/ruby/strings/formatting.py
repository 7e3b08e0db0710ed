"""Values as text: `to_s`, `inspect`, `join` and `format`; and the way back through `to_i`."""

import re
import string as alphabets
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.long_text import joined, number_in
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import ABSENT, Items, Union, unguarded
from monocheck.prover.ruby.runtime.dispatch import method
from monocheck.prover.ruby.runtime.interpreter import BINARY, UTF_8, NotCovered, RubyError
from monocheck.prover.ruby.runtime.protocols import array_items
from monocheck.prover.ruby.runtime.values import (
    StringCell,
    by_ruby,
    cases,
    class_of,
    exactly,
    fixed_integer,
    integer,
    is_cheap,
    map_items,
    solid,
    string,
)
from monocheck.prover.ruby.strings.encodings import checked_byte, unicode_character
from monocheck.prover.terms.arithmetic import digits, magnitude
from monocheck.prover.terms.logic import greater, less, lesser
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import Refusal, Term, Value, interval, memoised, unknown

_DIGITS = alphabets.digits + alphabets.ascii_lowercase
_BASES = {"d": 10, "i": 10, "u": 10, "b": 2, "B": 2, "o": 8, "x": 16, "X": 16}
_SHOWN_ALIKE = frozenset([*range(32, 127), *b"\t\n\r"])  # in every encoding and locale
_NUMBER = "\uf8ff"  # in a pattern, stands for a number that was written into it
_DIRECTIVE = re.compile(
    rf"%([-+0 ]*)([1-9][0-9]*|[*{_NUMBER}])?(?:\.([0-9]+|[*{_NUMBER}]))?(.?)", re.S
)


@memoised
def _numeral(number: Value, base: int) -> Value:
    return by_ruby("a.to_s(b)", number, base) if is_cheap(number) else text.numeral(number, base)


def _base(value: Value) -> int:
    if not 2 <= fixed_integer(value) <= len(_DIGITS):
        raise NotCovered
    return fixed_integer(value)


method("Integer", "to_s inspect")(lambda number, base=10: _numeral(number, _base(base)))
method("Integer", "chr")(lambda number: checked_byte(number))


@method("Object", "to_s")
def to_text(value: Value) -> Value:
    kind = class_of(value)
    if kind == "String":
        return string(value)
    if kind == "Integer":
        return _numeral(value, 10)
    if kind in ("Float", "NilClass", "Boolean", "Symbol"):
        return by_ruby("a.to_s", value)
    if kind not in (None, "Array"):
        raise Refusal(f"a {kind} as text")
    return cases(value, to_text) if kind is None else inspected(value)


@method("Object", "inspect")
def inspected(value: Value) -> Value:
    kind = class_of(value)
    if kind is None:
        return cases(value, inspected)
    if kind == "Array":
        return text.concatenate("", ["[", joined(map_items(inspected, value.value), ", "), "]"])
    if kind == "Integer":
        return to_text(value)
    if kind == "String" and not text.alphabet_of(string(value)) <= _SHOWN_ALIKE:
        raise NotCovered
    return by_ruby("a.inspect", value)


@method("Array", "join")
def join(array: Value, separator: Value = None) -> Value:
    between = (
        "" if separator is None else cases(separator, lambda s: "" if s is None else string(s))
    )

    def part(item: Value) -> Value:
        if class_of(item) is None:
            return cases(item, part)
        return join(item, between) if type(item) is ListCell else to_text(item)

    return joined(map_items(part, array_items(array)), between)


@method("String", "to_i")
def to_integer(value: Value, base: Value = 10) -> Value:
    return _read_number(string(value), _base(base))


method("String", "hex")(lambda value: to_integer(value, 16))


@memoised
def _read_number(whole: Value, base: int) -> Value:
    pieces = text.pieces_of(whole)
    if ";" in pieces:
        whole = text.from_pieces("", pieces := pieces[: pieces.index(";")])
    if is_cheap(whole):
        return by_ruby("a.to_i(b)", whole, base)
    return number_in(whole, base, may_raise=False)


@method("Kernel", "Integer")
def _to_whole_number(_: Value, value: Value, *base: Value) -> Value:
    return cases(value, lambda each: by_ruby("Integer(a, *b)", each, base))


@memoised
def _formatted_integer(
    number: Value, kind: str, flags: str, width: Value, precision: Value
) -> Value:
    if (
        set(flags) - {"0"}
        or kind == "X"
        or interval(width)[0] < 0
        or interval(precision)[0] <= 0 <= interval(precision)[1]
    ):
        return _roughly(number, kind, flags, width, precision)
    is_precise, base = interval(precision)[0] > 0, _BASES[kind]
    body = text.numeral(greater(number, 0), base)
    body = text.pad(body, precision, "0", on_the_left=True) if is_precise else body
    body = text.pad(body, width, "0" if flags and not is_precise else " ", on_the_left=True)
    is_negative = less(number, 0)
    if is_negative is False:
        return body
    return merge(is_negative, _roughly(number, kind, flags, width, precision), body)


def _roughly(number: Value, kind: str, flags: str, width: Value, precision: Value) -> Value:
    """No shorter than the width, and no longer than in binary after `..1`."""
    least = magnitude(width)
    most = greater(add(greater(add(digits(number, 2), 1), precision), 3), least)
    size = greater(least, lesser(unknown(0, interval(most)[1]), most))
    return text.opaque("", size, frozenset(b" +-.ABCDEF" + _DIGITS[:16].encode()), number)


def _directive(value: Value, kind: str, flags: str, width: Value, precision: Value) -> Value:
    """A precision below 0 is none."""
    value = to_text(value) if kind == "s" else solid(value)
    if class_of(value) is None:
        return cases(value, lambda each: _directive(each, kind, flags, width, precision))
    if is_cheap(string(value) if class_of(value) == "String" else value, width, precision):
        return by_ruby("format(a, b, c, d)", f"%{flags}*.*{kind}", width, precision, value)
    if kind in _BASES and class_of(value) == "Integer":
        return _formatted_integer(value, kind, flags, width, precision)
    if kind != "s" or interval(precision)[1] >= 0:
        raise NotCovered
    return text.pad(value, magnitude(width), " ", on_the_left=False)


def _character(value: Value, encoding: Value) -> Value:
    if class_of(value) == "String":
        return by_ruby("'%c' % a", value)
    code = integer(value)
    if encoding == BINARY:
        return checked_byte(code)
    if encoding != UTF_8 and interval(code)[1] >= 128:
        raise Refusal("%c beyond ASCII, in a pattern whose encoding is not known")
    return unicode_character(code)


def _width_in(piece: Value) -> Value:
    if type(piece) is Term and text.always_matches(r"0|[1-9][0-9]*", piece):
        return exactly(int, piece)
    raise Refusal("a format whose pattern depends on the state")


def formatted(given_pattern: Value, args: Items) -> Value:
    pattern = string(given_pattern)
    encoding = given_pattern.encoding.value if type(given_pattern) is StringCell else None
    pieces = text.pieces_of(pattern)
    widths = [_width_in(piece) for piece in pieces if type(piece) is not str]
    plain = "".join(piece if type(piece) is str else _NUMBER for piece in pieces)
    if plain.count(_NUMBER) != len(widths) or _NUMBER in _DIRECTIVE.sub("", plain):
        raise Refusal("a format whose pattern depends on the state")
    given = iter(sequences.packed(args))
    if "s" in plain:  # whose text brings its own encoding
        encoding = None

    def take() -> Value:
        is_there, value = unguarded(next(given, ABSENT))
        sequences.raises_unless(is_there, RubyError)
        return value

    def amount(written: str | None, default: int) -> Value:
        if written == _NUMBER:
            return widths.pop(0)
        return integer(take()) if written == "*" else int(written or default)

    parts = _DIRECTIVE.split(plain)
    found_parts = [parts[0]]
    for at in range(1, len(parts), 5):
        flags, width, precision, kind, after = parts[at : at + 5]
        sizes = amount(width, 0), amount(precision, -1)
        if kind in (*_BASES, "s", "f"):
            body = _directive(take(), kind, flags, *sizes)
        elif kind == "c" and not (flags or width or precision):
            body = cases(take(), partial(_character, encoding=encoding))
        elif kind == "%" and not (flags or width or precision):
            body = "%"
        else:
            raise Refusal(f"the directive %{flags}{kind} in a format")
        found_parts += [body, after]
    return text.concatenate("", found_parts)


@method("String", "%")
def _percent(pattern: Value, value: Value) -> Value:
    def fill(given: Value) -> Value:
        return formatted(pattern, given.value if type(given) is ListCell else (given,))

    return cases(value, fill) if type(value) is Union else fill(value)


method("Kernel", "format sprintf")(lambda _, pattern, *args: formatted(pattern, args))
