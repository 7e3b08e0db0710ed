"""The methods of strings that need no pattern."""

import re
from collections.abc import Callable
from functools import cache, partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.values import Items, Opaque
from monocheck.prover.python.library.strings import segments, some_of
from monocheck.prover.python.protocols import characters
from monocheck.prover.ruby.dispatch import method, send, world
from monocheck.prover.ruby.library.slices import is_index, is_slice, slice_of
from monocheck.prover.ruby.protocols import each_of, precedes, some_flag
from monocheck.prover.ruby.strings import patterns
from monocheck.prover.ruby.strings.encodings import (
    ANY_BYTE,
    as_binary,
    as_bytes,
    checked_byte,
    code_of,
    is_ascii,
    unicode_character,
)
from monocheck.prover.ruby.strings.regexps import Regexp
from monocheck.prover.ruby.syntax import BINARY, UTF_8
from monocheck.prover.ruby.values import (
    MISSING,
    BuiltIn,
    NotCovered,
    RubyError,
    RubyProc,
    StringCell,
    Unusable,
    cases,
    class_of,
    exactly,
    fixed_integer,
    fixed_string,
    integer,
    is_cheap,
    map_items,
    or_nil,
    rows_of,
    string,
)
from monocheck.prover.terms.arithmetic import modulo
from monocheck.prover.terms.logic import greater, negate, same
from monocheck.prover.terms.sums import add, subtract, total
from monocheck.prover.terms.tables import TooManyRows
from monocheck.prover.terms.term import Refusal, Value, interval, memoised, unknown

_WHITE_SPACE = "\0\t\n\v\f\r "

method("String", "size length")(lambda value: text.length(string(value)))
method("String", "bytesize")(lambda value: text.length(as_bytes(string(value))))
method("String", "empty?")(lambda value: same(text.length(string(value)), 0))
method("String", "+")(lambda one, other: text.concatenate("", [string(one), string(other)]))
method("String", "*")(lambda value, times: text.repeat(string(value), greater(integer(times), 0)))
method("String", "b")(lambda value: StringCell(as_binary(string(value)), BINARY))
method("String", "to_s to_str")(lambda value: value)
method("String", "<")(lambda one, other: precedes(one, other))
method("String", ">")(lambda one, other: precedes(other, one))
method("String", "<=")(lambda one, other: negate(precedes(other, one)))
method("String", ">=")(lambda one, other: negate(precedes(one, other)))
method("String", "to_sym")(lambda value: exactly(str.encode, string(value), "ascii"))
method("String", "hex")(lambda value: send(value, "to_i", (16,)))


@method("String.", "new")
def _new(_: Value, given: Value = MISSING) -> Value:
    return StringCell("", BINARY) if given is MISSING else _copy(given)


@method("String", "dup")
def _copy(value: Value) -> Value:
    return StringCell(string(value), value.encoding.value if type(value) is StringCell else None)


def _first_code(plain: str) -> int:
    if not plain:
        raise RubyError
    return code_of(plain[0])


@method("String", "ord")
def _code(value: Value) -> Value:
    whole = string(value)
    return exactly(_first_code, whole if is_cheap(whole) else _character_at(whole, 0))


def _codes(whole: Value) -> Items:
    return map_items(lambda character: exactly(code_of, character), characters(whole))


def _lines(separator: str, plain: str) -> tuple[str, ...]:
    *lines, last = plain.split(separator)
    return (*(line + separator for line in lines), *filter(None, [last]))


def lines_of(whole: Value, separator: Value = MISSING) -> Items:
    ending = fixed_string(world.cell("$/", "\n").value if separator is MISSING else separator)
    if len(ending) != 1:
        raise NotCovered
    if is_cheap(whole):
        return rows_of(exactly(_lines, ending, whole))
    *lines, last = segments(whole, ending)
    rest = sequences.first_of([last], text.length(last))
    return (*(text.concatenate("", [line, ending]) for line in lines), *rest)


def _iterated(names: str, iterator: str, parts: Callable[[Value], Items]) -> None:
    def loop(value: Value, *, block: RubyProc) -> Value:
        each_of(parts(string(value)), value, block.call)
        return value

    method("String", names)(lambda value: ListCell(parts(string(value))))
    method("String", f"{names} {iterator}")(loop)


_iterated("chars", "each_char", characters)
_iterated("bytes", "each_byte", lambda whole: _codes(as_binary(whole)))
_iterated("codepoints", "each_codepoint", _codes)
method("String", "lines")(lambda value, ending=MISSING: ListCell(lines_of(string(value), ending)))


@method("String", "each_line")
def _each_line(value: Value, separator: Value = MISSING, *, block: RubyProc) -> Value:
    each_of(lines_of(string(value), separator), value, block.call)
    return value


@method("String", "getbyte")
def _byte_at(value: Value, index: Value) -> Value:
    return send(ListCell(_codes(as_binary(string(value)))), "[]", (integer(index),))


@method("String", "sum")
def _checksum(value: Value) -> Value:
    return modulo(send(ListCell(_codes(as_binary(string(value)))), "sum"), 2**16)


def _reversed(plain: str) -> str:
    return plain[::-1]


@method("String", "reverse")
def _reverse(value: Value) -> Value:
    pieces = [text.from_pieces("", (piece,)) for piece in text.pieces_of(string(value))[::-1]]
    turned = [
        exactly(_reversed, p) if is_cheap(p) else text.rearranged(p, text.length(p)) for p in pieces
    ]
    return text.concatenate("", turned)


def _justified(name: str, plain: str, width: int, fill: str) -> str:
    if not fill:
        raise RubyError
    gap = max(width - len(plain), 0)
    left = {"rjust": gap, "ljust": 0, "center": gap // 2}[name]
    return (fill * left)[:left] + plain + (fill * gap)[: gap - left]


def _justify(name: str) -> None:
    @method("String", name)
    def justify(value: Value, width: Value, fill: Value = " ") -> Value:
        args = string(value), integer(width), string(fill)
        if is_cheap(*args):
            return exactly(_justified, name, *args)
        return text.pad(*args, on_the_left=name == "rjust")


for _name in ("rjust", "ljust", "center"):
    _justify(_name)


def _at_the_end(whole: Value, reach: int, function: Callable[..., str], *args: Value) -> Value:
    """For a function that drops at most so many characters at the end, and reads no others."""
    if is_cheap(whole):
        return exactly(function, *args, whole)
    pieces = text.pieces_of(whole)
    for cut in range(len(pieces) - 1, max(len(pieces) - 4, -1), -1):
        end = text.from_pieces("", pieces[cut:])
        if interval(text.length(end))[0] >= reach and is_cheap(end):
            return text.concatenate(
                "", [text.from_pieces("", pieces[:cut]), exactly(function, *args, end)]
            )
    size = text.length(whole)
    return text.rearranged(whole, add(size, unknown(-reach, 0)))


def _chomped(ending: str, plain: str) -> str:
    if ending != "\n":
        return plain.removesuffix(ending)
    return plain.removesuffix("\n").removesuffix("\r")


def _chopped(plain: str) -> str:
    return plain[:-2] if plain.endswith("\r\n") else plain[:-1]


@method("String", "chomp")
def chomp(value: Value, separator: Value = MISSING) -> Value:
    whole = string(value)
    ending = fixed_string(world.cell("$/", "\n").value if separator is MISSING else separator)
    if not ending or not ending.isascii():
        raise NotCovered
    alphabet = text.alphabet_of(whole)
    has_return = ending == "\n" and ord("\r") in alphabet
    if ord(ending[-1]) not in alphabet and not has_return:
        return whole
    return _at_the_end(whole, len(ending) + has_return, _chomped, ending)


@method("String", "chop")
def _chop(value: Value) -> Value:
    whole = string(value)
    if ord("\r") in text.alphabet_of(whole):
        return _at_the_end(whole, 2, _chopped)
    return _slice_text(whole, 0, -1)


def _stripped(at: int, plain: str) -> str:
    if not at and "\0" in plain:  # which only some versions strip there
        raise NotCovered
    return plain.rstrip(_WHITE_SPACE) if at else plain.lstrip(_WHITE_SPACE)


def _strip_end(at: int, whole: Value) -> Value:
    if is_cheap(whole):
        return exactly(_stripped, at, whole)
    pieces = [*text.pieces_of(whole)]
    while pieces and type(pieces[at]) is str and not _stripped(at, pieces[at]):
        del pieces[at]
    if pieces and type(pieces[at]) is str:
        pieces[at] = _stripped(at, pieces[at])
        return text.from_pieces("", tuple(pieces))
    rest = text.from_pieces("", tuple(pieces))
    end = text.from_pieces("", tuple(pieces[at:][:1]))
    reached = end if interval(text.length(end))[0] else rest
    return some_of(rest) if text.alphabet_of(reached) & text.alphabet_of(_WHITE_SPACE) else rest


method("String", "lstrip")(lambda value: _strip_end(0, string(value)))
method("String", "rstrip")(lambda value: _strip_end(-1, string(value)))
method("String", "strip")(lambda value: _strip_end(0, _strip_end(-1, string(value))))


@cache
def _character_set(written: str) -> tuple[bool, str]:
    """Whether `tr` reads it as all but these characters, and the characters."""
    is_negated = len(written) > 1 and written[0] == "^"
    return is_negated, _expanded(written[is_negated:])


def _expanded(written: str) -> str:
    def span(found: re.Match[str]) -> str:
        if found[1] > found[2]:
            raise NotCovered
        return "".join(map(chr, range(ord(found[1]), ord(found[2]) + 1)))

    if "\\" in written or not written.isascii():
        raise NotCovered
    return re.sub(r"(?s)(.)-(.)", span, written)


def _translated(old: str, new: str, plain: str) -> str:
    (is_negated, characters), targets = _character_set(old), _expanded(new)
    if is_negated:
        return "".join(each if each in characters else targets[-1:] for each in plain)
    table = {ord(each): targets[at : at + 1] or targets[-1:] for at, each in enumerate(characters)}
    return plain.translate(table)


def _in_case(name: str, plain: str) -> str:
    if not plain.isascii():
        raise NotCovered
    return plain.upper() if name == "upcase" else plain.lower()


@memoised
def _piece_mapped(piece: Value, function: Callable[..., str], *args: Value) -> Value:
    if type(piece) is not Opaque:
        return exactly(function, *args, piece)
    images = [exactly(function, *args, chr(code)) for code in piece.alphabet]
    whole = text.opaque("", piece.length, text.alphabet_of("".join(images)), piece)
    return whole if all(images) else some_of(whole)


def _by_character(value: Value, function: Callable[..., str], *args: Value) -> Value:
    """For a function that turns each character into at most one."""
    pieces = text.pieces_of(string(value))
    return text.concatenate("", [_piece_mapped(piece, function, *args) for piece in pieces])


@method("String", "tr")
def _translate(value: Value, old: Value, new: Value) -> Value:
    return _by_character(value, _translated, fixed_string(old), fixed_string(new))


method("String", "delete")(lambda value, old: _translate(value, old, ""))
method("String", "upcase")(lambda value: _by_character(value, _in_case, "upcase"))
method("String", "downcase")(lambda value: _by_character(value, _in_case, "downcase"))


@method("String", "count")
def _count(value: Value, wanted: Value) -> Value:
    pieces = [text.from_pieces("", (piece,)) for piece in text.pieces_of(string(value))]
    return total(subtract(text.length(p), text.length(_translate(p, wanted, ""))) for p in pieces)


def _test(name: str, function: Callable[[str, str], bool]) -> None:
    @method("String", name)
    def holds(value: Value, part: Value) -> Value:
        try:
            return exactly(function, string(value), string(part))
        except TooManyRows:
            return some_flag()


_test("start_with?", str.startswith)
_test("end_with?", str.endswith)
_test("include?", str.__contains__)


def _index_of(plain: str, part: str) -> int | None:
    return plain.index(part) if part in plain else None


@method("String", "index")
def _index(value: Value, part: Value) -> Value:
    if type(part) is Regexp:
        return patterns.search(value, part)[0]
    return exactly(_index_of, string(value), string(part))


def _between(plain: str, start: int, stop: int | None) -> str:
    return plain[start:stop]


def _part_of(plain: str, part: str) -> str | None:
    return part if part in plain else None


@memoised
def _slice_text(whole: Value, start: Value, stop: Value) -> Value:
    """`start` is not negative."""
    if is_cheap(whole, start, stop):
        return exactly(_between, whole, start, stop)
    if type(start) is int and stop is None:
        return text.drop_front(whole, start)
    if type(start) is type(stop) is int and stop < 0:
        *front, last = text.pieces_of(whole)
        if type(last) is str:
            rest = text.from_pieces("", (*front, *text.pieces_of(last[:stop])))
            return _slice_text(rest, start, min(stop + len(last), 0) or None)
    return text.rearranged(whole, text.slice_length(text.length(whole), start, stop))


def _one_character(plain: str, index: int) -> str:
    return plain[index] if -len(plain) <= index < len(plain) else plain[:1] or " "


def _character_at(whole: Value, index: Value) -> Value:
    """Any character, where the index is out of range."""
    if type(index) is int and not is_cheap(whole):
        end = text.from_pieces("", (text.pieces_of(whole)[-(index < 0)],))
        whole = (
            end
            if -interval(text.length(end))[0] <= index < interval(text.length(end))[0]
            else whole
        )
    try:
        return exactly(_one_character, whole, index)
    except TooManyRows:
        return exactly(chr, text.any_character(text.alphabet_of(whole)))


@method("String", "[] slice")
def _part(value: Value, first: Value, second: Value = MISSING) -> Value:
    whole, kind = string(value), class_of(first)
    if kind is None:
        return cases(first, lambda each: _part(value, each, second))
    if type(first) is Regexp:
        number = 0 if second is MISSING else fixed_integer(second)
        if number < 0:
            raise NotCovered
        return patterns.group(patterns.search(value, first)[1:], number)
    if kind == "String" and second is MISSING:
        return exactly(_part_of, whole, string(first))
    size = text.length(whole)
    if not is_slice(first, second):
        index = integer(first)
        return or_nil(is_index(size, index), partial(_character_at, whole, index))
    is_inside, start, stop = slice_of(size, first, second)
    return or_nil(is_inside, partial(_slice_text, whole, start, stop))


def _cell(value: Value) -> StringCell:
    if type(value) is not StringCell:
        raise Refusal("changing a string that something else may refer to")
    return value


def _store(cell: StringCell, whole: Value, added: Value) -> StringCell:
    """Text beyond ASCII brings its own encoding with it."""
    if not is_ascii(added):
        own = BINARY if text.alphabet_of(added) <= ANY_BYTE else UTF_8
        is_mixed = own == UTF_8 and max(text.alphabet_of(added) & ANY_BYTE, default=0) >= 128
        if is_mixed or type(cell.encoding.value) is not str or cell.encoding.value != own:
            machine.write(cell.encoding, None)
    machine.write(cell, whole)
    return cell


def _appended(cell: StringCell, value: Value) -> Value:
    kind, encoding = class_of(value), cell.encoding.value
    if kind is None:
        return cases(value, partial(_appended, cell))
    if kind != "Integer":
        return string(value)
    if interval(value)[1] < 128 or encoding == BINARY:
        return checked_byte(value)
    if encoding != UTF_8:
        raise Refusal("adding a code beyond ASCII to a string whose encoding is not known")
    return unicode_character(value)


@method("String", "<< concat")
def _append(value: Value, other: Value) -> Value:
    cell = _cell(value)
    added = _appended(cell, other)
    return _store(cell, text.concatenate("", [cell.value, added]), added)


@method("String", "prepend")
def _prepend(value: Value, other: Value) -> Value:
    cell, added = _cell(value), string(other)
    return _store(cell, text.concatenate("", [added, cell.value]), added)


@method("String", "replace")
def _replace(value: Value, other: Value) -> Value:
    machine.write(_cell(value), string(other))
    machine.write(value.encoding, None)
    return value


@method("String", "clear")
def _clear(value: Value) -> Value:
    return _store(_cell(value), "", "")


@method("String", "slice!")
def _cut_out(value: Value, first: Value, second: Value = MISSING) -> Value:
    cell = _cell(value)
    whole = cell.value
    if not is_slice(first, second):
        raise NotCovered
    found = _part(value, first, second)
    is_inside, start, stop = slice_of(text.length(whole), first, second)
    end = text.slice_ends(text.length(whole), start, stop)[1]

    def cut() -> None:
        parts = _slice_text(whole, 0, start), _slice_text(whole, greater(start, end), None)
        _store(cell, text.concatenate("", parts), "")

    machine.branch(is_inside, cut)
    return found


@method("String", "force_encoding")
def _force_encoding(value: Value, encoding: Value) -> Value:
    name = encoding.name if type(encoding) is BuiltIn else fixed_string(encoding).upper()
    if name not in (BINARY, "BINARY"):
        raise NotCovered
    machine.write(_cell(value), as_binary(value.value))
    machine.write(value.encoding, BINARY)
    return value


def _in_place(name: str) -> None:
    @method("String", f"{name}!")
    def change(value: Value, *args: Value, block: RubyProc | None = None) -> Value:
        """Its result is nil if nothing changed, which is not followed."""
        cell = _cell(value)
        whole = string(send(cell, name, args, block))
        _store(cell, whole, whole)
        return cell if name == "reverse" else Unusable()


for _name in [
    "chomp",
    "chop",
    "strip",
    "lstrip",
    "rstrip",
    "gsub",
    "sub",
    "tr",
    "delete",
    "upcase",
    "downcase",
    "reverse",
]:
    _in_place(_name)
