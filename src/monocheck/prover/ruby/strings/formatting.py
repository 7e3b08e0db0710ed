"""Values as text: `to_s`, `inspect`, `join` and `format`; and the way back through `to_i`."""

import re
import string as alphabets
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import Items, Opaque, Union, unguarded
from monocheck.prover.python.library.formatting import below_power
from monocheck.prover.ruby.dispatch import method
from monocheck.prover.ruby.library.numbers import bit_length
from monocheck.prover.ruby.protocols import array_items
from monocheck.prover.ruby.strings.encodings import checked_byte, unicode_character
from monocheck.prover.ruby.syntax import BINARY, UTF_8
from monocheck.prover.ruby.values import (
    NotCovered,
    RubyError,
    RubyObject,
    StringCell,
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
from monocheck.prover.terms.arithmetic import magnitude
from monocheck.prover.terms.logic import either, greater, less, lesser
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import values_of
from monocheck.prover.terms.term import (
    Raised,
    Refusal,
    Term,
    Value,
    interval,
    memoised,
    unknown,
)

_DIGITS = alphabets.digits + alphabets.ascii_lowercase
_BASES = {"d": 10, "i": 10, "u": 10, "b": 2, "B": 2, "o": 8, "x": 16, "X": 16}
_PREFIXES = {2: "0b", 8: "0o", 10: "0d", 16: "0x"}
_NUMBER = "\uf8ff"  # in a pattern, stands for a number that was written into it
_DIRECTIVE = re.compile(
    rf"%([-+0 ]*)([1-9][0-9]*|[*{_NUMBER}])?(?:\.([0-9]+|[*{_NUMBER}]))?(.?)", re.S
)
_MOST_PATTERNS = 16
_SPACE = r"[ \t-\r]*"


def _numeral_of(number: int, base: int) -> str:
    if base in (2, 10):
        return format(number, "b" if base == 2 else "d")
    size, found = abs(number), ""
    while size or not found:
        size, found = size // base, _DIGITS[size % base] + found
    return "-" * (number < 0) + found


@memoised
def _numeral(number: Value, base: int) -> Value:
    return exactly(_numeral_of, number, base) if is_cheap(number) else text.numeral(number, base)


def _base(value: Value) -> int:
    if not 2 <= fixed_integer(value) <= len(_DIGITS):
        raise NotCovered
    return fixed_integer(value)


method("Integer", "to_s inspect")(lambda number, base=10: _numeral(number, _base(base)))
method("Integer", "chr")(lambda number: checked_byte(number))


def _shown(value: Value) -> str:
    if type(value) is float and not 1e-4 <= abs(value) < 1e15:
        raise NotCovered
    return "" if value is None else value.decode() if type(value) is bytes else str(value).lower()


@method("Object", "to_s")
def to_text(value: Value) -> Value:
    kind = class_of(value)
    if kind == "String":
        return string(value)
    if kind == "Integer":
        return _numeral(value, 10)
    if kind in ("Float", "NilClass", "Boolean", "Symbol"):
        return exactly(_shown, value)
    if type(value) is RubyObject and "to_s" in value.methods:
        return string(value.methods["to_s"](value, (), None))
    return cases(value, to_text) if kind is None else inspected(value)


def _quoted(plain: str) -> str:
    if not re.fullmatch(r"[ !$-\[\]-~\n]*", plain):
        raise NotCovered
    return '"' + plain.replace("\n", r"\n") + '"'


@method("Object", "inspect")
def inspected(value: Value) -> Value:
    kind = class_of(value)
    if kind is None:
        return cases(value, inspected)
    if kind == "Array":
        return text.concatenate("", ["[", _joined(map_items(inspected, value.value), ", "), "]"])
    if kind == "String":
        return exactly(_quoted, string(value))
    if kind not in ("Integer", "Float", "NilClass", "Boolean"):
        raise Refusal(f"this {kind} as text")
    return "nil" if value is None else to_text(value)


def _joined(texts: Items, separator: Value) -> Value:
    if sequences.is_certain(texts):
        parts = [part for each in texts for part in (separator, each)]
        return text.concatenate("", parts[1:])
    found, has_begun = [], False
    for guard, each in map(unguarded, texts):
        if text.pieces_of(separator):
            each = text.concatenate("", [merge(has_begun, separator, ""), each])
            has_begun = either(has_begun, guard)
        found.append(merge(guard, each, ""))
    return text.concatenate("", found)


@method("Array", "join")
def join(array: Value, separator: Value = None) -> Value:
    between = (
        "" if separator is None else cases(separator, lambda s: "" if s is None else string(s))
    )

    def part(item: Value) -> Value:
        if class_of(item) is None:
            return cases(item, part)
        if type(item) is RubyObject:  # whose to_s may have effects
            raise NotCovered
        return join(item, between) if type(item) is ListCell else to_text(item)

    return _joined(map_items(part, array_items(array)), between)


def _leading_number(plain: str, base: int) -> int:
    if plain.isascii() and plain.isdecimal() and base == 10:
        return int(plain)
    found = re.match(rf"{_SPACE}([-+]?)((?:[{_DIGITS[:base]}]+_?)*)", plain, re.I | re.A)
    assert found is not None
    if "_" in plain or plain[found.end(1) :].lower().startswith(_PREFIXES.get(base, "_")):
        raise NotCovered
    return int(found[1] + (found[2] or "0"), base)


@method("String", "to_i")
def to_integer(value: Value, base: Value = 10) -> Value:
    return _read_number(string(value), _base(base))


@memoised
def _read_number(digits: Value, base: int) -> Value:
    pieces = text.pieces_of(digits)
    if ";" in pieces:
        digits = text.from_pieces("", pieces := pieces[: pieces.index(";")])
    if is_cheap(digits):
        return exactly(_leading_number, digits, base)
    (first, *rest), alphabet = pieces, text.alphabet_of(digits)
    if type(first) is Opaque and not rest and first.numeral and first.numeral[1] == base:
        return first.numeral[0]
    size = below_power(base, text.length(digits))
    text.read_from[size] = digits, base
    return unknown(-interval(size)[1], interval(size)[1]) if ord("-") in alphabet else size


def _whole_number(plain: str, base: int | None) -> int:
    """Text that is no numeral at all is an error, and any number will do for that."""
    if base is None and re.match(rf"{_SPACE}[-+]?0[0-9A-Za-z_]", plain):
        raise NotCovered
    return _leading_number(plain, base or 10)


@method("Kernel", "Integer")
def _to_whole_number(_: Value, value: Value, base: Value = None) -> Value:
    if class_of(value) != "String":
        return (
            cases(solid(value), partial(_to_whole_number, _, base=base))
            if class_of(value) is None
            else integer(value)
        )
    if base is not None:
        return to_integer(value, base)
    return exactly(_whole_number, string(value), None)


def _padded(body: str, flags: str, width: int) -> str:
    return body.ljust(abs(width)) if "-" in flags or width < 0 else body.rjust(width)


def _format_integer(number: int, kind: str, flags: str, width: int, precision: int) -> str:
    """A precision below 0 is none. A negative number may be shown in two's complement."""
    base, fill = _BASES[kind], "0"
    sign = "-" if number < 0 else "+" if "+" in flags else " " if " " in flags else ""
    if number < 0 and base != 10 and not {"+", " "} & set(flags):
        sign, fill, precision = "..", _DIGITS[base - 1], precision - 2 * (precision >= 2)
        digits = fill + _numeral_of(number % base ** (number.bit_length() + 1), base).lstrip(fill)
    else:
        digits = _numeral_of(abs(number), base) if number or precision else ""
    if precision < 0 and "0" in flags and "-" not in flags:
        precision = width - len(sign)
    body = sign + digits.rjust(precision, fill)
    return _padded(body.upper() if kind == "X" else body, flags, width)


@memoised
def _formatted_integer(
    number: Value, kind: str, flags: str, width: Value, precision: Value
) -> Value:
    if is_cheap(number, width, precision):
        return exactly(_format_integer, number, kind, flags, width, precision)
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
    most = greater(add(greater(bit_length(number), precision), 3), least)
    size = greater(least, lesser(unknown(0, interval(most)[1]), most))
    return text.opaque("", size, frozenset(b" +-.ABCDEF" + _DIGITS[:16].encode()), number)


def _format_text(plain: str, flags: str, width: int, precision: int) -> str:
    if not plain.isascii() and (width or precision >= 0):
        raise NotCovered
    return _padded(plain if precision < 0 else plain[:precision], flags, width)


def _formatted_text(value: Value, flags: str, width: Value, precision: Value) -> Value:
    if type(precision) is not int or precision >= 0 or is_cheap(value, width):
        return exactly(_format_text, value, flags, width, precision)
    return text.pad(value, magnitude(width), " ", on_the_left=False)


def _single(plain: str) -> str:
    if len(plain) != 1:
        raise NotCovered
    return plain


def _character(value: Value, encoding: Value) -> Value:
    if class_of(value) == "String":
        return exactly(_single, string(value))
    code = integer(value)
    if encoding == BINARY:
        return checked_byte(code)
    if encoding != UTF_8 and interval(code)[1] >= 128:
        raise Refusal("%c beyond ASCII, in a pattern whose encoding is not known")
    return unicode_character(code)


def _number_to_format(value: Value) -> Value:
    kind = class_of(value)
    if kind == "String":
        return exactly(_whole_number, string(value), None)
    if kind == "Float":
        raise NotCovered
    return cases(solid(value), _number_to_format) if kind is None else integer(value)


@memoised
def _is_a_width(piece: Term) -> bool:
    return all(re.fullmatch(r"0|[1-9][0-9]*", each) for each in values_of(piece))


def _width_in(piece: Value) -> Value:
    if type(piece) is Term and _is_a_width(piece):
        return exactly(int, piece)
    raise Refusal("a format whose pattern depends on the state")


def formatted(given_pattern: Value, args: Items) -> Value:
    pattern = string(given_pattern)
    encoding = given_pattern.encoding.value if type(given_pattern) is StringCell else None
    if type(pattern) is Term and len(values_of(pattern)) <= _MOST_PATTERNS:
        found: Value = None
        for each in values_of(pattern):
            found = partial(_if_pattern, pattern, each, args, found)
        return found()
    pieces = text.pieces_of(pattern)
    widths = [_width_in(piece) for piece in pieces if type(piece) is not str]
    plain = "".join(piece if type(piece) is str else _NUMBER for piece in pieces)
    if plain.count(_NUMBER) != len(widths) or _NUMBER in _DIRECTIVE.sub("", plain):
        raise Refusal("a format whose pattern depends on the state")
    given = iter(unguarded(item)[1] for item in sequences.packed(args))

    def take() -> Value:
        for value in given:
            return value
        raise Raised(RubyError)

    def amount(written: str | None, default: int) -> Value:
        if written == _NUMBER:
            return widths.pop(0)
        return integer(take()) if written == "*" else int(written or default)

    parts = _DIRECTIVE.split(plain)
    found_parts = [parts[0]]
    for at in range(1, len(parts), 5):
        flags, width, precision, kind, after = parts[at : at + 5]
        sizes = amount(width, 0), amount(precision, -1)
        if kind in _BASES:
            body = _formatted_integer(_number_to_format(take()), kind, flags, *sizes)
        elif kind == "s":
            body = _formatted_text(to_text(take()), flags, *sizes)
        elif kind == "c" and not (flags or width or precision):
            body = cases(take(), partial(_character, encoding=encoding))
        elif kind == "%" and not (flags or width or precision):
            body = "%"
        else:
            raise Refusal(f"the directive %{flags}{kind} in a format")
        found_parts += [body, after]
    return text.concatenate("", found_parts)


def _if_pattern(table: Term, pattern: str, args: Items, otherwise: Value) -> Value:
    own = partial(formatted, pattern, args)
    return (
        machine.branch(exactly(str.__eq__, table, pattern), own, otherwise) if otherwise else own()
    )


@method("String", "%")
def _percent(pattern: Value, value: Value) -> Value:
    def fill(given: Value) -> Value:
        return formatted(pattern, given.value if type(given) is ListCell else (given,))

    return cases(value, fill) if type(value) is Union else fill(value)


method("Kernel", "format sprintf")(lambda _, pattern, *args: formatted(pattern, args))
