"""Stdin and stdout. Any other stream is refused."""

import re
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import Scope, machine
from monocheck.prover.machine.iterators import collect, each_item
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import some_flag
from monocheck.prover.machine.values import Items, Maybe, Union
from monocheck.prover.ruby.runtime.dispatch import method, send
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.protocols import forever, is_nil, pack
from monocheck.prover.ruby.runtime.values import (
    BuiltIn,
    RubyProc,
    Unusable,
    cases,
    class_of,
    exactly,
    fixed_string,
    integer,
    is_cheap,
    solid,
    without,
)
from monocheck.prover.ruby.strings.encodings import as_bytes, low_byte
from monocheck.prover.ruby.strings.formatting import formatted, inspected, to_text
from monocheck.prover.terms.logic import negate, same
from monocheck.prover.terms.tables import values_of
from monocheck.prover.terms.term import Refusal, Term, Value, interval

STDIN, ARGF, STDOUT = map(BuiltIn, ("STDIN", "ARGF", "STDOUT"))
_READERS = "STDIN ARGF"


def begin(state: Value, takes_argument: bool) -> None:
    line = () if takes_argument else (*text.pieces_of(state), "\n")
    parts = [
        re.findall(r"[;\n]|[^;\n]+", piece) if type(piece) is str else [piece] for piece in line
    ]
    machine.world.input = tuple(piece for part in parts for piece in part)
    machine.world.cell("input", 0)  # how many of the pieces have been read
    machine.world.cell("$*", ListCell((state,) * takes_argument))
    machine.world.cell("ARGV", machine.world.cell("$*").value)


def _read_through(source: Value, ending: str | None, is_chomped: bool = False) -> Value:
    """nil if nothing is left."""
    place, pieces = machine.world.cell("input"), machine.world.input
    if source is not STDIN and machine.world.cell("$*").value.value:
        raise Refusal("reading the files that ARGV names")

    def read_from(at: int) -> Value:
        if at == len(pieces):
            return None
        end = next((n + 1 for n in range(at, len(pieces)) if pieces[n] == ending), len(pieces))
        machine.write(place, end)
        return text.from_pieces("", pieces[at : end - (is_chomped and pieces[end - 1] == ending)])

    def read_from_one_of(at: Term, places: list[int]) -> Value:
        own = partial(read_from, places[0])
        if len(places) == 1:
            return own()
        return machine.branch(same(at, places[0]), own, partial(read_from_one_of, at, places[1:]))

    at = place.value
    return read_from(at) if type(at) is int else read_from_one_of(at, [*values_of(at)])


def _line_options(args: Items) -> tuple[str | None, bool]:
    is_chomped = False
    if args and type(args[-1]) is DictCell:
        if args[-1].pairs() != ((b"chomp", True),):
            raise NotCovered
        args, is_chomped = args[:-1], True
    separator = args[0] if args else machine.world.cell("$/", "\n").value
    ending = None if separator is None else fixed_string(separator)
    if len(args) > 1 or ending not in (";", "\n", None) or (ending is None and is_chomped):
        raise NotCovered
    return ending, is_chomped


@method(f"Kernel {_READERS}", "gets readline")
def _line(source: Value, *args: Value) -> Value:
    frame, line = machine.world.frame, _read_through(source, *_line_options(args))
    machine.world.set_special(frame, "$_", line)
    return line


@method(_READERS, "read")
def _rest(source: Value) -> Value:
    rest = _read_through(source, None)
    if source is ARGF and is_nil(rest) is not False:  # "" at first, and later nil
        raise NotCovered
    return cases(rest, lambda each: "" if each is None else each)


@method(_READERS, "each each_line")
def _each_line(source: Value, *args: Value, block: RubyProc) -> Value:
    options = _line_options(args)

    def turn(scope: Scope) -> None:
        line = _read_through(source, *options)
        machine.leave_unless(negate(is_nil(line)), scope)
        block.call(without(line, (None,)))

    machine.world.set_special(machine.world.frame, "$_", Unusable())
    forever(turn)
    return source


@method(f"Kernel {_READERS}", "readlines")
def _all_lines(source: Value, *args: Value) -> Value:
    return ListCell(collect(lambda emit: _each_line(source, *args, block=RubyProc(emit))))


def _write(whole: Value) -> None:
    machine.write(machine.output, text.concatenate(b"", [machine.output.value, as_bytes(whole)]))


@method("Kernel STDOUT", "print")
def _print(stream: Value, *values: Value) -> None:
    if all(type(value) is Maybe for value in values):
        last = getattr(machine.world.frame.get("$_"), "value", Unusable())
        machine.branch(same(sequences.count(values), 0), lambda: _write(to_text(last)))
    each_item(values, lambda value: _write(to_text(value)))


@method("STDOUT", "write")
def _write_all(stream: Value, *values: Value) -> Value:
    each_item(values, lambda value: _write(to_text(value)))
    return Unusable()


@method("STDOUT", "<<")
def _push(stream: Value, value: Value) -> Value:
    _write(to_text(value))
    return stream


@method("Kernel STDOUT", "printf")
def _print_formatted(stream: Value, pattern: Value, *args: Value) -> None:
    if class_of(pattern) != "String":  # or else Ruby takes it for a stream
        raise NotCovered
    _write(formatted(pattern, args))


@method("Kernel STDOUT", "putc")
def _put_character(stream: Value, value: Value) -> Value:
    def character(given: Value) -> Value:
        if class_of(given) == "String":
            return send(given, "[]", (0, 1))
        return low_byte(integer(given))

    _write(cases(solid(value), character))
    return value


def _ends_a_line(whole: Value) -> Value:
    if ord("\n") not in text.alphabet_of(whole):
        return False
    last = text.from_pieces("", text.pieces_of(whole)[-1:])
    if is_cheap(whole) or (is_cheap(last) and interval(text.length(last))[0]):
        return exactly(str.endswith, whole if is_cheap(whole) else last, "\n")
    return some_flag()


@method("Kernel STDOUT", "puts")
def _put_lines(stream: Value, *values: Value) -> None:
    def put(value: Value) -> None:
        if type(value) is Union:
            machine.split(value, put)
        elif type(value) is ListCell:
            each_item(value, put)
        else:
            _write(line := to_text(value))
            _write(merge(_ends_a_line(line), "", "\n"))

    _write(merge(same(sequences.count(values), 0), "\n", ""))
    each_item(values, put)


@method("Kernel", "p")
def _put_inspected(stream: Value, *values: Value) -> Value:
    for value in values:
        _write(text.concatenate("", [inspected(value), "\n"]))
    return pack(values)


method("STDOUT", "flush binmode")(lambda stream: stream)
method("STDOUT", "sync=")(lambda stream, value: value)
