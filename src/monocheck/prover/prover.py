"""An upper bound on an encoder's output, from running its source on every shape of a state."""

import gc
import math
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from monocheck.prover.fields import StateShape, shapes, state_text, text_of, variables_of
from monocheck.prover.job import Proof, ProofJob
from monocheck.prover.machine.control import machine
from monocheck.prover.parts import account
from monocheck.prover.refining import Ending, refine, with_reached
from monocheck.prover.stops import Encoder, ShapeRun, bits_of, run_shape
from monocheck.prover.terms.logic import all_of, choose
from monocheck.prover.terms.meter import WorkSpent, meter
from monocheck.prover.terms.term import Refusal, forget, lines
from monocheck.prover.trials.choosing import Trials
from monocheck.prover.trials.comparing import compare
from monocheck.spec.compression.scoring import BITS_PER_BYTE
from monocheck.spec.compression.state import MONOPOLY, Game
from monocheck.spec.compression.text import parse_state

DEPARTURE = "this line, where a real run has a value that the model does not give it"
_DEEPEST_CALL = 20_000  # of the prover's own functions
_FRAMES_KEPT = 200  # of a crash, which must fit in the sandbox's output
_MOST_WORK = 250_000_000  # counted microseconds
_MOST_WORK_A_SHAPE = 20_000_000
_SHAPES_TIMED = 8  # the first ones fill the tables, so the pace is that of the cheapest


def prove(job: ProofJob, game: Game = MONOPOLY) -> Proof:
    with _own_terms():
        meter.left = job.most_work or _MOST_WORK
        try:
            return _bound(job, game)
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


def _bound(job: ProofJob, game: Game) -> Proof:
    encoder = import_module(f"{__package__}.{job.language}.program").load(job.source)
    variables = variables_of(job.profile, game)
    trials = Trials(variables, map(parse_state, job.sample), job.effort)
    for shape, run in _runs_of_all(encoder, job, game):
        trials.add(shape, run)
    meter.left = math.inf  # solving and refining have budgets of their own
    untried_lines, ends_a_line = trials.solve()
    # One rare output without the newline puts its cost on all the others.
    is_free = job.newline_is_free and ends_a_line
    endings = [
        Ending(shape, choose(all_of(s.path), bits_of(s.output, job.form, is_free), 0), s.output)
        for shape, run in trials.runs.items()
        for s in run.stops
    ]
    unit = BITS_PER_BYTE if job.form == "bytes" else 1  # a bound counts only in whole ones
    outcome = refine(endings, variables, job.reached_bits + unit - 1, job.effort)
    outcome = outcome._replace(bound=outcome.bound - outcome.bound % unit)
    seen = job.reached_state
    known = with_reached(outcome, endings, parse_state(seen)) if seen else outcome
    parts, gap_lines = account(known, job.form)
    states = [witness.state for witness in outcome.witnesses]
    for state in states:
        trials.predict(state)
    predictions = tuple(trials.predictions.values())
    traced = import_module(f"{__package__}.{job.language}.tracing").load(job.source)
    line, uncompared_lines = compare(traced, variables, trials.telling, job)
    if line is not None:
        return Proof(refusal=DEPARTURE, refusal_line=line, predictions=predictions)
    return Proof(
        bound_bits=outcome.bound,
        witnesses=tuple(map(text_of, states)),
        parts=parts,
        gap_lines=gap_lines,
        predictions=predictions,
        untried_lines=tuple(sorted({*untried_lines, *uncompared_lines})),
    )


def _runs_of_all(
    encoder: Encoder, job: ProofJob, game: Game
) -> Iterator[tuple[StateShape, ShapeRun]]:
    """Raises `WorkSpent` as soon as it is clear that the work will not suffice."""
    every, paces = shapes(job.profile, game), []
    for done, shape in enumerate(every, 1):
        before = meter.left
        meter.left = given = min(before, _MOST_WORK_A_SHAPE)
        run = run_shape(encoder, state_text(shape, job.profile, game), job)
        paces.append(given - meter.left)
        meter.left = math.inf  # only the encoder's own work counts
        yield shape, run
        meter.left = before - paces[-1]
        # Later shapes have fewer players, and may take half as much.
        if done >= _SHAPES_TIMED and min(paces) * (len(every) - done) > 2 * meter.left:
            raise WorkSpent
