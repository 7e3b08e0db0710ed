"""The real Ruby, which parses the source and computes each pure call on a table.

A binary string's bytes from 128 up are surrogates here, so one str serves for both encodings.
"""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path

from monocheck.prover.terms.meter import meter
from monocheck.prover.terms.term import Raised, Refusal, Value

BINARY, UTF_8 = "ASCII-8BIT", "UTF-8"
COMMAND = "ruby", "--disable=gems,rubyopt", "-W0", "-EUTF-8"
_PROGRAM = Path(__file__).with_name("interpreter.rb")
_ROUND_TRIP_WORK = 100


class RubyError(Exception):
    pass


class NotCovered(Refusal):
    """The method that is being called, with these arguments. The call puts its name in."""

    def __init__(self) -> None:
        super().__init__("this operation on these values")


class Regexp:
    name = "Regexp"

    def __init__(self, source: str, options: int) -> None:
        self.source, self.options = source, options


@cache
def _process() -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    ruby = subprocess.Popen([*COMMAND, _PROGRAM], stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(ruby.communicate)
    return ruby


def _written(value: Value) -> Value:
    kind = type(value)
    if kind is tuple:
        return [*map(_written, value)]
    if kind is bytes:
        return {"symbol": value.decode()}
    if kind is Regexp:
        return {"regexp": _written((value.source, value.options))}
    if kind is not str or value.isascii() or value.encode(errors="replace").decode() == value:
        return value
    try:
        return {"binary": value.encode("ascii", "surrogateescape").hex()}
    except UnicodeEncodeError:  # text in two encodings
        raise NotCovered from None


def _read(value: Value) -> Value:
    if type(value) is list:
        return tuple(map(_read, value))
    if type(value) is not dict:
        return value
    if "binary" in value:
        return bytes.fromhex(value["binary"]).decode("ascii", "surrogateescape")
    if "other" in value:
        raise NotCovered
    return value["symbol"].encode() if "symbol" in value else Raised(RubyError)


def _on_rows(rows: list[tuple[Value, ...]]) -> list[Value]:
    meter.left -= _ROUND_TRIP_WORK
    ruby = _process()
    assert ruby.stdout
    try:
        print(
            json.dumps([rows[0][0], [_written(row[1:]) for row in rows]]),
            file=ruby.stdin,
            flush=True,
        )
        if answer := ruby.stdout.readline():
            return [*map(_read, json.loads(answer))]
    except ValueError:
        raise Refusal("a number of so many digits") from None
    _process.cache_clear()  # it ran out of memory or time
    raise Refusal("a computation of this size")


def in_ruby(code: str, *args: Value) -> Value:
    """`code` is an expression of the prover's own, in which `a` to `d` are the arguments."""
    if type(result := _on_rows([(code, *args)])[0]) is Raised:
        raise result
    return result


in_ruby.on_rows = _on_rows  # type: ignore[attr-defined]
