"""Random Ruby expressions, run by `ruby` and on the machine, and whether the values agree."""

import json
import re
import subprocess
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from corpus.generated.ruby_grammar import METHODS, SETTING
from monocheck.prover import prover
from monocheck.prover.machine import text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import PathEnded, machine
from monocheck.prover.machine.values import Opaque, Rope, Union, unguarded
from monocheck.prover.maximise.ranges import pinned, range_of
from monocheck.prover.ruby.program import load
from monocheck.prover.ruby.runtime.values import StringCell
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Refusal, Term, variable

_A, _B = range(-3, 5), range(4)
_INPUTS = [*product(_A, _B)]
_ON_THE_MACHINE = '$value = CASES[gets(";").to_i].call(gets(";").to_i, gets(";").to_i)'
_FOR_REAL = f"""\
require "json"
require "stringio"
def shown(v) = v.is_a?(Array) ? v.map {{ shown(_1) }} : v.is_a?(String) ? v.unpack1("H*") : v
STDERR.reopen(File::NULL, "w")
CASES.each do |expression|
  results = {[*map(list, _INPUTS)]}.map do |a, b|
    $stdout = StringIO.new("".b)
    [shown(expression.call(a, b)), shown($stdout.string)]
  rescue StandardError
    nil
  end
  STDOUT.puts JSON.generate(results)
end
"""


class Comparison(NamedTuple):
    expression: str
    refusal: str | None  # with a and b unknown
    compared: int  # inputs on which Ruby raised nothing
    mismatch: str | None


def _options(value, domains):
    """The plain values that a table may have, which are several only if it is not all known."""
    if type(value) is not Term:
        return [value]
    spans = [(axis.low, *range_of(axis, domains)) for axis in value.args]
    codes = value.data.codes[tuple(slice(low - at, high - at + 1) for at, low, high in spans)]
    return [value.data.values[code] for code in set(codes.ravel().tolist())]


def _encoded(plain):
    return plain if type(plain) is bytes else plain.encode(errors="surrogateescape")


def _pattern(piece, domains, is_binary):
    if type(piece) is Opaque:
        choices = [bytes([code]) if is_binary else chr(code) for code in piece.alphabet]
        count = b"{%d,%d}" % range_of(piece.length, domains)
    else:
        choices, count = _options(piece, domains), b""
    return b"(?:%s)%s" % (b"|".join(re.escape(_encoded(each)) for each in choices), count)


def _fits(items, real, domains):
    """Whether some choice of the items that may be missing gives the real list."""
    ends = {0}
    for guard, item in map(unguarded, items):
        may = _options(guard, domains)
        taken = {
            at + 1 for at in ends if True in may and at < len(real) and _is(item, real[at], domains)
        }
        ends = taken | (ends if False in may else set())
    return len(real) in ends


def _is(value, real, domains):
    if type(value) is Union:
        sides = [
            value.first if side else value.second for side in _options(value.condition, domains)
        ]
        return any(_is(side, real, domains) for side in sides)
    if type(value) is StringCell:
        return _is(value.value, real, domains)
    if type(value) is ListCell:
        return type(real) is list and _fits(value.value, real, domains)
    if type(value) is Rope:
        parts = [_pattern(piece, domains, value.empty == b"") for piece in value.pieces]
        return type(real) is str and re.fullmatch(b"".join(parts), bytes.fromhex(real))
    if type(value) is Term and value.operation != "lookup":
        low, high = range_of(value, domains)
        return type(real) is int and low <= real <= high
    shown = [_encoded(v).hex() if type(v) in (str, bytes) else v for v in _options(value, domains)]
    return any(type(each) is type(real) and each == real for each in shown)


def _on_the_machine(run, *fields):
    """The value and the output, or None if every path ends in an error."""
    machine.reset()
    state = text.concatenate("", [part for each in fields for part in (tabulate(str, each), ";")])
    with suppress(PathEnded):
        machine.attempt(partial(run, state, False))
        return machine.world.cell("$value").value, machine.output.value
    return None


def _mismatch(found, real, domains):
    return found is None or not all(map(partial(_is, domains=domains), found, real))


def compare(expressions, random):
    """Each is run once with `a` and `b` unknown, and once with one input known."""
    cases = "".join(f"->(a, b) {{ {SETTING}\n{each} }},\n" for each in expressions)
    program = f"{METHODS}CASES = [\n{cases}]\n"
    real = subprocess.run(
        ["ruby", "-W0", "-EUTF-8"],
        input=(program + _FOR_REAL).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    with prover._own_terms():
        run, unknowns = (
            load((program + _ON_THE_MACHINE).encode()),
            (variable(0, _A), variable(1, _B)),
        )
        return [
            _compare(
                partial(_on_the_machine, run, at), expression, json.loads(line), unknowns, random
            )
            for at, (expression, line) in enumerate(
                zip(expressions, real.stdout.splitlines(), strict=True)
            )
        ]


def _compare(run, expression, results, unknowns, random):
    real = {given: result for given, result in zip(_INPUTS, results, strict=True) if result}
    wrong, refusal = [], None
    try:
        found = run(*unknowns)
        for given, result in real.items():
            if _mismatch(found, result, pinned(dict(zip(unknowns, given, strict=True)))):
                wrong.append(f"unknown a, b = {given}: Ruby gives {result}")
    except Refusal as error:
        refusal = str(error)
    for given in random.sample([*real], min(len(real), 1)):
        with suppress(Refusal):
            if _mismatch(run(*given), real[given], {}):
                wrong.append(f"known a, b = {given}: Ruby gives {real[given]}")
    return Comparison(expression, refusal, len(real), wrong[0] if wrong else None)
