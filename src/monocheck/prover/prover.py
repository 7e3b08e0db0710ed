"""An upper bound on an encoder's output, from running its source on every shape of a state."""

import gc
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import NamedTuple

from monocheck.prover.fields import StateShape, shapes, state_text, variables_of
from monocheck.prover.job import Proof, ProofJob
from monocheck.prover.machine import text
from monocheck.prover.machine.control import PathEnded, machine
from monocheck.prover.machine.values import Opaque, Union
from monocheck.prover.parts import account
from monocheck.prover.reached import with_reached
from monocheck.prover.refining import Ending, refine
from monocheck.prover.terms.arithmetic import multiply
from monocheck.prover.terms.logic import both, choose, negate
from monocheck.prover.terms.meter import WorkSpent, meter
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Refusal, Value, forget, interval, lines
from monocheck.spec.compression.scoring import BITS_PER_BYTE, Output
from monocheck.spec.compression.state import MONOPOLY, Game
from monocheck.spec.compression.text import format_state, parse_state

Encoder = Callable[[Value, bool], None]
_DEEPEST_CALL = 20_000  # of the prover's own functions
_FRAMES_KEPT = 200  # of a crash, which must fit in the sandbox's output
_MOST_WORK = 250_000_000  # counted microseconds
_MOST_WORK_A_SHAPE = 20_000_000
_SHAPES_TIMED = 8  # the first ones fill the tables, so the pace is that of the cheapest


def prove(job: ProofJob, game: Game = MONOPOLY) -> Proof:
    with _own_terms():
        meter.left = job.most_work or _MOST_WORK
        try:
            run = import_module(f"{__package__}.{job.language}.program").load(job.source)
            return bound_encoder(run, job, game)
        except Refusal as refusal:
            return Proof(refusal=str(refusal), refusal_line=lines[-1] or None)
        except WorkSpent:
            if job.most_work:
                return Proof(
                    refusal="this much within a check's budget; monocheck prove goes further"
                )
            return Proof(refusal="an encoder that takes this much work on abstract values")
        except (RecursionError, MemoryError):
            return Proof(refusal="a computation of this size", refusal_line=lines[-1] or None)
        except Exception as error:
            fault = f"this, by the prover's own fault ({type(error).__name__}: {error})"
            crash = traceback.format_exc(-_FRAMES_KEPT).encode(errors="backslashreplace").decode()
            return Proof(refusal=fault, refusal_line=lines[-1] or None, crash=crash)


@contextmanager
def _own_terms() -> Iterator[None]:
    """Terms live until the proof ends, so the collector would only walk them again and again."""
    depth, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(_DEEPEST_CALL)
    gc.disable()
    machine.reset()
    try:
        yield
    finally:
        machine.reset()
        forget()
        meter.left = math.inf
        sys.setrecursionlimit(depth)
        if was_collecting:
            gc.enable()


def bound_encoder(run: Encoder, job: ProofJob, game: Game) -> Proof:
    stops = [*_stops_of_all(run, job, game)]
    machine.reset()
    work_left, meter.left = meter.left, math.inf  # refining has a budget of its own
    # One rare output without the newline puts its cost on all the others.
    is_free = job.newline_is_free and all(s.has_failed or _ends_a_line(s.output) for s in stops)
    endings = [
        Ending(
            stop.shape,
            choose(stop.condition, _bits(stop.output, job.form, is_free), 0),
            stop.output,
        )
        for stop in stops
    ]
    unit = BITS_PER_BYTE if job.form == "bytes" else 1  # a bound counts only in whole ones
    enough = job.reached_bits + unit - 1
    outcome = refine(endings, variables_of(job.profile, game), enough, job.effort, work_left)
    outcome = outcome._replace(bound=outcome.bound - outcome.bound % unit)
    seen = job.reached_state
    known = with_reached(outcome, endings, parse_state(seen)) if seen else outcome
    parts, gap_lines = account(known, job.form)
    # Only the real game has a text.
    states = [witness.state for witness in outcome.witnesses] if game is MONOPOLY else []
    return Proof(
        bound_bits=outcome.bound,
        witnesses=tuple(map(format_state, states)),
        parts=parts,
        gap_lines=gap_lines,
    )


class _Stop(NamedTuple):
    shape: StateShape
    condition: Value
    output: Value
    has_failed: bool


def _stops_of_all(run: Encoder, job: ProofJob, game: Game) -> Iterator[_Stop]:
    """Raises `WorkSpent` as soon as it is clear that the work will not suffice."""
    every, paces = shapes(job.profile, game), []
    for done, shape in enumerate(every, 1):
        before = meter.left
        meter.left = given = min(before, _MOST_WORK_A_SHAPE)
        yield from _stops(run, shape, job, game)
        paces.append(given - meter.left)
        meter.left = before - paces[-1]
        # Later shapes have fewer players, and may take half as much.
        if done >= _SHAPES_TIMED and min(paces) * (len(every) - done) > 2 * meter.left:
            raise WorkSpent


def _stops(run: Encoder, shape: StateShape, job: ProofJob, game: Game) -> Iterator[_Stop]:
    machine.reset()
    state, outputs = state_text(shape, job.profile, game), []
    with suppress(PathEnded):
        machine.attempt(lambda: run(state, job.takes_argument))
        outputs.append((True, machine.output.value, False))
    outputs += [(c.condition, c.output, c.error is not SystemExit) for c in machine.crashes]
    machine.reset()
    for condition, whole, has_failed in outputs:
        for when, output in _members(condition, whole):
            yield _Stop(shape, when, output, has_failed)


def _members(condition: Value, output: Value) -> Iterator[tuple[Value, Value]]:
    if type(output) is Union:
        yield from _members(both(condition, output.condition), output.first)
        yield from _members(both(condition, negate(output.condition)), output.second)
    else:
        yield condition, output


def _newline_cost(last: bytes, cost: int, if_empty: int) -> int:
    return if_empty if not last else cost if last.endswith(b"\n") else 0


def _ends_a_line(output: Value) -> bool:
    *_, last = b"", *text.pieces_of(output)
    return type(last) is not Opaque and all(t.endswith(b"\n") for t in text.possible_texts(last))


def _bits(output: Value, form: Output, newline_is_free: bool) -> Value:
    """As `size_in_bits` counts them, or more where it is not known whether a newline ends it."""
    size = text.length(output)
    if form == "bytes":
        return multiply(size, BITS_PER_BYTE)
    pieces = text.pieces_of(output)
    if not pieces:
        return 0
    cost = BITS_PER_BYTE - 1
    doubt = cost if ord("\n") in text.alphabet_of(output) else 0
    if type(pieces[-1]) is Opaque:
        is_last = interval(pieces[-1].length)[0] > 0
        return add(size, 0 if is_last and ord("\n") not in pieces[-1].alphabet else doubt)
    if newline_is_free and _ends_a_line(output):
        return add(size, -1)
    return add(size, tabulate(_newline_cost, pieces[-1], cost, doubt))
