"""Running an encoder on one shape of a state: the ways in which it stops, and with what output."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from monocheck.prover.job import ProofJob
from monocheck.prover.machine import text
from monocheck.prover.machine.control import Crash, PathEnded, machine
from monocheck.prover.machine.sites import Sighting
from monocheck.prover.machine.values import Opaque, Union
from monocheck.prover.terms.arithmetic import multiply
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Value, lines
from monocheck.spec.compression.scoring import BITS_PER_BYTE, Output

Encoder = Callable[[Value, bool], None]


@dataclass(frozen=True, eq=False)
class Stop:
    path: tuple[Value, ...]  # it may happen where all of these hold
    output: Value
    line: int
    error_line: int | None  # the same, if it is an error


class ShapeRun(NamedTuple):
    stops: list[Stop]  # in the order in which the program comes to them
    lacking_newline: list[Stop]  # while a final newline is free: any one of them makes it count
    sightings: list[Sighting]
    probes: list[Sighting]


def run_shape(encoder: Encoder, state: Value, job: ProofJob) -> ShapeRun:
    machine.reset()
    ends = []
    with suppress(PathEnded):
        machine.attempt(lambda: encoder(state, job.takes_argument))
        ends.append(Crash((), machine.output.value, SystemExit, lines[-1]))
    stops = [stop for end in (*machine.crashes, *ends) for stop in _stops_of(end)]
    lacking = []
    if job.form == "bits" and job.newline_is_free:
        cut_short = [stop for each in machine.passed_over for stop in _stops_of(each)]
        lacking = [stop for stop in (*stops, *cut_short) if not _ends_a_line(stop.output)]
    run = ShapeRun(stops, lacking, machine.sightings, machine.probes)
    machine.reset()
    return run


def _stops_of(end: Crash) -> Iterator[Stop]:
    path, output, error, line = end
    if type(output) is Union:
        yield from _stops_of(Crash((*path, output.condition), output.first, error, line))
        yield from _stops_of(Crash((*path, negate(output.condition)), output.second, error, line))
    else:
        yield Stop(path, output, line, None if issubclass(error, SystemExit) else line)


def _newline_cost(last: bytes, cost: int) -> int:
    return cost if b"\n" in last else 0


def _ends_a_line(output: Value) -> bool:
    *_, last = b"", *text.pieces_of(output)
    return type(last) is not Opaque and all(t.endswith(b"\n") for t in text.possible_texts(last))


def bits_of(output: Value, form: Output, newline_is_free: bool) -> Value:
    """As `size_in_bits` counts them, or more where it is not known whether a newline ends it."""
    size = text.length(output)
    if form == "bytes":
        return multiply(size, BITS_PER_BYTE)
    pieces = text.pieces_of(output)
    if not pieces:
        return 0
    cost = BITS_PER_BYTE - 1
    *earlier, last = pieces
    # An error that the model passes over may leave any newline the last byte.
    is_free = newline_is_free and _ends_a_line(output)
    if not is_free and ord("\n") in text.alphabet_of(text.from_pieces(b"", tuple(earlier))):
        return add(size, cost)
    if type(last) is Opaque:
        return add(size, cost * (ord("\n") in last.alphabet))
    if is_free:
        return add(size, -1)
    return add(size, tabulate(_newline_cost, last, cost))
