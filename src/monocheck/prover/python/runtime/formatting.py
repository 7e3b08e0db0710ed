"""Values as text: `str`, `format`, `%`, and the way back through `int`."""

import operator
import re
import string

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.long_text import number_in
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_table, if_cheap
from monocheck.prover.machine.sequences import is_certain
from monocheck.prover.machine.values import Rope, Union, contents
from monocheck.prover.python.runtime.objects import method, models, refusal, type_of
from monocheck.prover.python.runtime.protocols import items_of, map_items
from monocheck.prover.python.runtime.strings import as_text, decode, join
from monocheck.prover.terms.arithmetic import as_int, magnitude
from monocheck.prover.terms.logic import less, pick, same
from monocheck.prover.terms.tables import compute, is_plain, tabulate, types_of
from monocheck.prover.terms.term import Refusal, Term, Value, is_integer, memoised

_BASES = {"": 10, "d": 10, "b": 2, "o": 8, "x": 16, "X": 16}
_SPEC = re.compile(r"(?:(.)?([<>]))?(0)?([0-9]*)([bdosxX]?)", re.DOTALL)
_PERCENT = re.compile(r"%(0?)([0-9]*|\*)([dioxXsc%])")


@models(str)
def to_text(value: Value = "", *codec: Value) -> Value:
    if codec:
        return decode(as_text(value, b""), *codec)
    if text.empty_of(value) == "":
        return value
    if type(value) is Term and str in types_of(value):
        return tabulate(str, value)
    return machine.split(value, to_text) if type(value) is Union else representation(value)


@models(repr)
def representation(value: Value) -> Value:
    if (found := if_cheap(repr, value)) is not None:
        return found
    if type(value) is Union:
        return machine.split(value, representation)
    if type_of(value) is int:
        return text.numeral(value, 10)
    if type_of(value) in (list, tuple):
        items = items_of(value)
        shown = join(", ", map_items(representation, items))
        comma = merge(same(sequences.count(items), 1), ",", "")
        ends = ("[", "]") if type_of(value) is list else ("(", comma, ")")
        return text.concatenate("", [ends[0], shown, *ends[1:]])
    raise refusal("repr", value)


def _read_spec(spec: str) -> tuple[str, str, str, int]:
    """The fill, the alignment, the type and the width. A type of "?" is not modelled."""
    found = _SPEC.fullmatch(spec)
    if not found or (found[2] and found[3]):
        return "", "", "?", 0
    return (
        found[1] or found[3] or " ",
        found[2] or "=" * bool(found[3]),
        found[5],
        int(found[4] or 0),
    )


@models(format)
def formatted(value: Value, spec: Value = "") -> Value:
    if type(value) is Union:
        return machine.split(value, lambda member: formatted(member, spec))
    if type(spec) is str and not spec:
        return to_text(value)
    return _formatted(value, spec)


@memoised
def _formatted(value: Value, spec: Value) -> Value:
    if (found := if_cheap(format, value, spec)) is not None:
        return found
    fill, align, kind, width = by_table(_read_spec, spec)
    is_number = is_integer(value) and is_plain(kind) and kind in _BASES
    is_text = text.empty_of(value) == "" and is_plain(kind) and kind in ("", "s")
    if not (is_number or is_text) or (kind == "" and type_of(value) not in (int, str)):
        return by_table(format, value, spec)
    body = _digits(as_int(value), kind) if is_number else value
    is_zeros = is_number and is_plain((fill, align)) and fill == "0" and align != "<"
    return text.pad(body, width, fill, on_the_left=is_zeros)


def _digits(number: Value, kind: str) -> Value:
    body = text.numeral(number, _BASES[kind])
    if kind == "X":
        return text.opaque("", text.length(body), frozenset(b"-0123456789ABCDEF"), number)
    return body


def _prefixed(function: Value, base: int) -> None:
    @models(function)
    @memoised
    def with_prefix(number: Value) -> Value:
        if type(number) is Union:
            return machine.split(number, with_prefix)
        if (found := if_cheap(function, number)) is not None:
            return found
        if not is_integer(number):
            raise refusal(function.__name__, number)
        sign = tabulate(pick, less(number, 0), "-", "")
        return text.concatenate("", [sign, function(0)[:2], text.numeral(magnitude(number), base)])


_prefixed(bin, 2)
_prefixed(oct, 8)
_prefixed(hex, 16)


def _percent(pattern: Value, value: Value) -> Value:
    return pattern % (value,)


def percent(pattern: Value, given: Value) -> Value:
    if (found := if_cheap(operator.mod, pattern, given)) is not None:
        return found
    values = [*(given if type(given) is tuple else (given,))]
    if values[1:] and any(isinstance(each, HeapCell) for each in contents(given)):
        raise Refusal("% on a list beside other values, which Python may read at either time")
    if type(pattern) is not str or "%" in _PERCENT.sub("", pattern) or not is_certain((*values,)):
        return by_table(operator.mod, pattern, given)
    pieces = _PERCENT.split(pattern)
    marks = [*zip(pieces[1::4], pieces[2::4], pieces[3::4], pieces[4::4], strict=True)]
    if len(values) != sum((kind != "%") + (width == "*") for _, width, kind, _ in marks):
        raise Refusal("a % with too few or too many values")
    parts = [pieces[0]]
    for zero, width, kind, after in marks:
        if width == "*" and not is_integer(values[0]):
            raise Refusal("a width that may be no integer")
        size = magnitude(values.pop(0)) if width == "*" else int(width or 0)
        if kind in "%c":
            body = "%" if kind == "%" else by_table(_percent, "%c", values.pop(0))
        elif kind == "s":
            body, zero = to_text(values.pop(0)), ""
        elif is_integer(values[0]):
            body = formatted(as_int(values.pop(0)), kind.replace("i", "d"))
        else:
            body = by_table(_percent, f"%{kind}", values.pop(0))
        is_exact = width != "*" and kind not in "%c"
        padded = if_cheap(str.zfill if zero else str.rjust, body, size) if is_exact else None
        fill = text.concatenate("", [zero, " "])
        parts += [
            text.pad(body, size, fill, on_the_left=False) if padded is None else padded,
            after,
        ]
    return text.concatenate("", parts)


@method("format", str)
def format_method(pattern: Value, *args: Value, **named: Value) -> Value:
    if type(pattern) is not str:
        if named:
            raise Refusal("format with names, on a pattern that depends on the state")
        return by_table(str.format, pattern, *args)
    if re.search(r"{[0-9]", pattern) and re.search(r"{[!:}]", pattern):
        raise Refusal("a pattern that numbers only some of its fields")
    unnumbered = iter(range(len(args) + 1))

    def filled(part: str) -> Value:
        pieces = []
        for literal, name, spec, conversion in compute(list, string.Formatter().parse(part)):
            pieces.append(literal)
            if name is not None:
                at = int(name) if name.isdecimal() else name or next(unnumbered)
                known = dict(enumerate(args)) | named
                if (
                    at not in known
                    or re.search(r"[.\[]", name)
                    or conversion not in (None, "s", "r")
                ):
                    raise Refusal(f"the format field {{{name}}}")
                value = {"s": to_text, "r": representation}.get(conversion or "", _same)(known[at])
                pieces.append(formatted(value, filled(spec or "")))
        return text.concatenate("", pieces)

    return filled(pattern)


def _same(value: Value) -> Value:
    return value


@models(int)
def to_int(value: Value = 0, base: Value = None) -> Value:
    if type(value) is Union:
        return machine.split(value, lambda member: to_int(member, base))
    if base is None and is_integer(value):
        return as_int(value)
    args = (value,) if base is None else (value, base)
    if type(value) is not Rope:
        return by_table(int, *args)
    if (found := if_cheap(int, *args)) is not None:
        return found
    return _number_of(value, 10 if base is None else base)


@memoised
def _number_of(digits: Rope, base: Value) -> Value:
    if type(base) is not int or not 2 <= base <= 36:
        raise Refusal("int in this base")
    return number_in(digits, base, may_raise=True)
