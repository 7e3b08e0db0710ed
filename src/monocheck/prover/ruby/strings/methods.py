"""The methods of strings that need no pattern, where the text is too long for a table."""

from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import each_item
from monocheck.prover.machine.long_text import segments, slice_text, some_of
from monocheck.prover.machine.operations import characters
from monocheck.prover.machine.values import Items, Opaque
from monocheck.prover.ruby.runtime.dispatch import method
from monocheck.prover.ruby.runtime.interpreter import BINARY, UTF_8, NotCovered, Regexp, RubyError
from monocheck.prover.ruby.runtime.protocols import precedes
from monocheck.prover.ruby.runtime.slices import is_index, is_slice, slice_of
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    RubyProc,
    StringCell,
    as_arrays,
    by_ruby,
    cases,
    class_of,
    exactly,
    fixed_integer,
    fixed_string,
    integer,
    is_cheap,
    map_items,
    or_nil,
    string,
)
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
from monocheck.prover.terms.arithmetic import at_least
from monocheck.prover.terms.logic import greater, negate, same
from monocheck.prover.terms.sums import add, subtract, total
from monocheck.prover.terms.tables import TooManyRows
from monocheck.prover.terms.term import Refusal, Value, interval, memoised, unknown

_WHITE_SPACE = "\0\t\n\v\f\r "

method("String", "size length")(lambda value: text.length(string(value)))
method("String", "bytesize")(lambda value: text.length(as_bytes(string(value))))
method("String", "empty?")(lambda value: same(text.length(string(value)), 0))
method("String", "+")(lambda one, other: text.concatenate("", [string(one), string(other)]))
method("String", "*")(
    lambda value, times: text.repeat(string(value), at_least(integer(times), 0, RubyError))
)
method("String", "b")(lambda value: StringCell(as_binary(string(value)), BINARY))
method("String", "to_s to_str")(lambda value: value)
method("String", "<")(lambda one, other: precedes(one, other))
method("String", ">")(lambda one, other: precedes(other, one))
method("String", "<=")(lambda one, other: negate(precedes(other, one)))
method("String", ">=")(lambda one, other: negate(precedes(one, other)))


@method("String.", "new")
def _new(_: Value, given: Value = MISSING) -> Value:
    return StringCell("", BINARY) if given is MISSING else _copy(given)


@method("String", "dup")
def _copy(value: Value) -> Value:
    return StringCell(string(value), value.encoding.value if type(value) is StringCell else None)


def _codes(whole: Value) -> Items:
    return map_items(lambda character: exactly(code_of, character), characters(whole))


def _iterated(names: str, iterator: str, parts: Callable[[Value], Items]) -> None:
    def loop(value: Value, *, block: RubyProc) -> Value:
        each_item(parts(string(value)), block.call)
        return value

    method("String", names)(lambda value: ListCell(parts(string(value))))
    method("String", f"{names} {iterator}")(loop)


_iterated("chars", "each_char", characters)
_iterated("bytes", "each_byte", lambda whole: _codes(as_binary(whole)))


@method("String", "lines")
def _lines(value: Value, separator: Value = MISSING) -> Value:
    whole, ending = string(value), _ending(separator)
    if is_cheap(whole):
        return as_arrays(by_ruby("a.lines(b)", whole, ending))
    if len(ending) != 1:
        raise NotCovered
    *lines, last = segments(whole, ending)
    rest = sequences.first_of([last], text.length(last))
    return ListCell((*(text.concatenate("", [line, ending]) for line in lines), *rest))


def _ending(separator: Value) -> str:
    return fixed_string(machine.world.cell("$/", "\n").value if separator is MISSING else separator)


@method("String", "reverse")
def _reverse(value: Value) -> Value:
    pieces = [text.from_pieces("", (piece,)) for piece in text.pieces_of(string(value))[::-1]]
    turned = [
        by_ruby("a.reverse", p) if is_cheap(p) else text.rearranged(p, text.length(p))
        for p in pieces
    ]
    return text.concatenate("", turned)


def _pad(on_the_left: bool, value: Value, width: Value, fill: Value) -> Value:
    at_least(text.length(string(fill)), 1, RubyError)
    return text.pad(string(value), integer(width), string(fill), on_the_left=on_the_left)


method("String", "rjust")(lambda value, width, fill=" ": _pad(True, value, width, fill))
method("String", "ljust")(lambda value, width, fill=" ": _pad(False, value, width, fill))


def _at_the_end(whole: Value, reach: int, code: str, *args: Value) -> Value:
    """For code that drops at most so many characters at the end, and reads no others."""
    if is_cheap(whole):
        return by_ruby(code, whole, *args)
    pieces = text.pieces_of(whole)
    for cut in range(len(pieces) - 1, max(len(pieces) - 4, -1), -1):
        end = text.from_pieces("", pieces[cut:])
        if interval(text.length(end))[0] >= reach and is_cheap(end):
            return text.concatenate(
                "", [text.from_pieces("", pieces[:cut]), by_ruby(code, end, *args)]
            )
    size = text.length(whole)
    return text.rearranged(whole, add(size, unknown(-reach, 0)))


@method("String", "chomp")
def chomp(value: Value, separator: Value = MISSING) -> Value:
    whole, ending = string(value), _ending(separator)
    if not ending or not ending.isascii():
        raise NotCovered
    alphabet = text.alphabet_of(whole)
    has_return = ending == "\n" and ord("\r") in alphabet
    if ord(ending[-1]) not in alphabet and not has_return:
        return whole
    return _at_the_end(whole, len(ending) + has_return, "a.chomp(b)", ending)


@method("String", "chop")
def _chop(value: Value) -> Value:
    whole = string(value)
    if ord("\r") in text.alphabet_of(whole):
        return _at_the_end(whole, 2, "a.chop")
    return slice_text(whole, 0, -1)


def _strip_end(at: int, whole: Value) -> Value:
    pieces, code = [*text.pieces_of(whole)], "a.rstrip" if at else "a.lstrip"
    while pieces and type(pieces[at]) is str and not by_ruby(code, pieces[at]):
        del pieces[at]
    if pieces and type(pieces[at]) is str:
        pieces[at] = by_ruby(code, pieces[at])
        return text.from_pieces("", tuple(pieces))
    rest = text.from_pieces("", tuple(pieces))
    end = text.from_pieces("", tuple(pieces[at:][:1]))
    reached = end if interval(text.length(end))[0] else rest
    return some_of(rest) if text.alphabet_of(reached) & text.alphabet_of(_WHITE_SPACE) else rest


method("String", "lstrip")(lambda value: _strip_end(0, string(value)))
method("String", "rstrip")(lambda value: _strip_end(-1, string(value)))
method("String", "strip")(lambda value: _strip_end(0, _strip_end(-1, string(value))))


@memoised
def _piece_mapped(piece: Value, name: str, *args: Value) -> Value:
    if type(piece) is not Opaque:
        return by_ruby(f"a.{name}(*b)", piece, args)
    images = [by_ruby(f"a.{name}(*b)", chr(code), args) for code in piece.alphabet]
    if max(map(len, images)) > 1:
        raise NotCovered
    whole = text.opaque("", piece.length, text.alphabet_of("".join(images)), piece)
    return whole if all(images) else some_of(whole)


def _by_character(name: str, value: Value, *args: Value) -> Value:
    """For a method that looks at each character alone."""
    pieces, given = text.pieces_of(string(value)), [*map(fixed_string, args)]
    return text.concatenate("", [_piece_mapped(piece, name, *given) for piece in pieces])


for _name in ("tr", "delete", "upcase", "downcase"):
    method("String", _name)(partial(_by_character, _name))


@method("String", "count")
def _count(value: Value, wanted: Value) -> Value:
    pieces = [text.from_pieces("", (piece,)) for piece in text.pieces_of(string(value))]
    left = [_by_character("delete", piece, wanted) for piece in pieces]
    return total(map(subtract, map(text.length, pieces), map(text.length, left)))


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
        return by_ruby("a[b]", whole, first)
    size = text.length(whole)
    if not is_slice(first, second):
        index = integer(first)
        return or_nil(is_index(size, index), partial(_character_at, whole, index))
    is_inside, start, stop = slice_of(size, first, second)
    return or_nil(is_inside, partial(slice_text, whole, start, stop))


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
        parts = slice_text(whole, 0, start), slice_text(whole, greater(start, end), None)
        _store(cell, text.concatenate("", parts), "")

    machine.branch(is_inside, cut)
    return found
