"""Stdin and stdout. Any other stream is refused."""

import os
import sys
from functools import partial
from typing import NoReturn

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.iterators import End, Lazy
from monocheck.prover.python.runtime.calls import MODULE_VALUES, BuiltInError, by_model
from monocheck.prover.python.runtime.formatting import to_text
from monocheck.prover.python.runtime.objects import Unmodelled, method, models, refusal
from monocheck.prover.python.runtime.protocols import each, items_of, map_items
from monocheck.prover.python.runtime.strings import as_text, encode, join
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import (
    Hazard,
    Mutable,
    Raised,
    Refusal,
    Value,
    hazards,
    interval,
    tentatively,
)

_RECURSION_LIMIT = 1000  # unless a program sets its own


class Streams:
    """Until `begin`, any use of them raises AttributeError."""

    def __init__(self) -> None:
        # One for all shapes, so that a remembered call sees it change.
        self._argv = HeapCell(None, epoch=0)

    def begin(self, state: Value, takes_argument: bool) -> None:
        self.line = "" if takes_argument else text.concatenate("", [state, "\n"])
        self.stdin, self.argv, self.may_be_closed = HeapCell(self.line), self._argv, set[type]()
        given = Unmodelled("the program's own path"), state
        self.argv.value = ListCell(given[: 1 + takes_argument])


def close(stream: Value) -> None:
    """Files share descriptors, and a dropped one closes its own: so any of its kind may be."""
    machine.world.may_be_closed.add(type(stream))
    machine.write(machine.output, machine.output.value)  # so that it counts as an effect


def _use(stream: Value) -> None:
    if type(stream) in machine.world.may_be_closed:
        hazards.extend(Hazard(error, None) for error in (OSError, ValueError))


class Reader(Lazy):
    """Stdin, which holds one line."""

    def __init__(self, *, is_binary: bool) -> None:
        self._is_binary = is_binary

    def read(self) -> Value:
        _use(self)
        rest = machine.read(machine.world.stdin)
        if type(rest) is not str and rest is not machine.world.line:
            raise Refusal("reading input that was read on some paths only")
        machine.write(machine.world.stdin, "")
        return encode(rest) if self._is_binary else rest

    def pull(self, end: End) -> Value:
        line = self.read()
        return line if text.pieces_of(line) else end()


class Writer(Mutable):
    def __init__(self, *, is_binary: bool, encoding: Value = "utf-8") -> None:
        self.is_binary, self.encoding = is_binary, encoding


@method("read readline", Reader)
def _read(reader: Reader, most: Value = -1) -> Value:
    data = reader.read()
    if type(most) is not int or 0 <= most < interval(text.length(data))[1]:
        raise Refusal("reading a part of the input")
    return data


@method("readlines", Reader)
def _read_lines(reader: Reader) -> Value:
    return ListCell(items_of(reader))


@method("write", Writer)
def _write(writer: Writer, given: Value) -> Value:
    data = as_text(given, b"" if writer.is_binary else "")
    _use(writer)
    written = data if writer.is_binary else encode(data, writer.encoding, "surrogateescape")
    machine.write(machine.output, text.concatenate(b"", [machine.output.value, written]))
    return text.length(data)


@method("writelines", Writer)
def _write_lines(writer: Writer, source: Value) -> None:
    each(source, partial(_write, writer))


method("flush", Writer, Reader)(_use)
method("close", Writer, Reader)(close)
method("buffer", Reader)(lambda _: Reader(is_binary=True))
method("buffer", Writer)(lambda _: Writer(is_binary=True))
MODULE_VALUES["sys", "stdin"] = lambda: Reader(is_binary=False)
MODULE_VALUES["sys", "stdout"] = lambda: Writer(is_binary=False)
MODULE_VALUES["sys", "argv"] = lambda: machine.read(machine.world.argv)


def _print(
    *values: Value, sep: Value = None, end: Value = None, file: Value = None, flush: Value = False
) -> None:
    if file is not None and type(file) is not Writer:
        raise refusal("print", file)
    shown = join(as_text(" " if sep is None else sep, ""), map_items(to_text, values))
    line = text.concatenate("", [shown, as_text("\n" if end is None else end, "")])
    _write(file or Writer(is_binary=False), line)


@models(print)
def _print_whole(*values: Value, **options: Value) -> Value:
    """Python writes each argument in turn, so one that fails may come after some output."""
    if machine.handlers and (values[1:] or options):
        raise Refusal("print of several values within try")
    write = partial(by_model, _print, "print", *values, **options)
    return tentatively(write) if values[1:] or options else write()


def _no_input() -> NoReturn:
    raise Raised(EOFError)


@models(input)
def _input(prompt: Value = "") -> Value:
    _print(prompt, end="")
    line = Reader(is_binary=False).pull(_no_input)
    return text.from_pieces("", line.pieces[:-1])


@models(open)
def _open(
    file: Value, mode: Value = "r", encoding: Value = "utf-8", closefd: Value = True
) -> Value:
    if not is_plain((file, mode, encoding)) or not set(mode) <= set("rwabt"):
        raise Refusal("this open")
    is_written = "w" in mode or "a" in mode
    if file not in ((1, "/dev/stdout") if is_written else (0, "/dev/stdin")):
        raise Refusal(f"the file {file!r}")
    encode("", encoding)  # refuses one that might read ASCII as something else
    is_binary = "b" in mode
    stream = (
        Writer(is_binary=is_binary, encoding=encoding)
        if is_written
        else Reader(is_binary=is_binary)
    )
    close(stream)
    _use(stream)
    return stream


@models(os.read)
def _os_read(file: Value, most: Value) -> Value:
    return _read(_open(file, "rb"), most)


@models(os.write)
def _os_write(file: Value, data: Value) -> Value:
    return _write(_open(file, "wb"), data)


@models(SystemExit)
def _exit_with(status: Value = None) -> BuiltInError:
    return BuiltInError(SystemExit)


@models(sys.exit)
def leave(status: Value = None) -> NoReturn:
    machine.throw(SystemExit)


@models(sys.setrecursionlimit)
def _set_recursion_limit(limit: Value) -> None:
    if type(limit) is not int or limit < _RECURSION_LIMIT:
        raise Refusal("a lower limit on recursion")


@models(sys.set_int_max_str_digits)
def _set_most_digits(limit: Value) -> None:
    if type(limit) is not int or (limit and limit < sys.int_info.default_max_str_digits):
        raise Refusal("a lower limit on digits")
