"""A submission's programs, ready to be run again and again against the clock."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.entries.manifest import Commands
from monocheck.errors import SubmissionError
from monocheck.round_trips.diff import describe_failure
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.sandbox import Built, Call, Run, Runner, build
from monocheck.sandbox.runner import speeds_of
from monocheck.spec.compression import format_state
from monocheck.spec.odds.rules import QUESTION_SIDES
from monocheck.strategies.generators.uniform import uniform_states

# The same few states in every run, whatever its seed, so that saved runs can be compared.
_STATES = 8
# A longer run stands clear of its start-up, and is timed fresh.
_LONGEST_WARM_SECONDS = 1.0
# In any other language, an empty file is a program.
_EMPTY_PROGRAMS = {
    "c": b"int main(void) {}",
    "c++": b"#include <iostream>\nint main() {}",
    "rust": b"fn main() {}",
    "go": b"package main\nfunc main() {}",
    "java": b"class Empty { public static void main(String[] args) {} }",
}


class Workload:
    """A program and its inputs. A round runs it on the next few of them."""

    def __init__(self, runner: Runner, calls: Sequence[Call], rolls: int | None = None) -> None:
        self.runner, self.calls, self.rolls = runner, calls, rolls
        # A warm run is too short to time alone.
        self.runs_per_round = 1 if runner.speed == "fresh" else len(calls)
        self.peak_bytes = 0
        self._in_turn = cycle(calls)
        runner.start(runner.speed).run([], runner.seconds)  # no round must wait for a sandbox

    def run(self) -> list[Run]:
        """One round. Raises `SubmissionError` if it breaks a limit."""
        runs = self.runner.run_fast(list(islice(self._in_turn, self.runs_per_round)))
        if breach := runs[-1].breach:
            role = self.runner.built.program.role
            raise SubmissionError(f"the {role} {self.runner.describe(breach)}")
        self.peak_bytes = max(self.peak_bytes, runs[-1].peak_bytes)
        return runs


class Workloads(NamedTuple):
    """The ways in which one program is timed."""

    fresh: Workload
    warm: Workload | None = None  # the fastest way that gives the outputs of fresh runs


def workloads(
    submission: Submission, options: Options
) -> AbstractContextManager[dict[str, Workloads]]:
    """By role. Raises `SubmissionError`."""
    ready = _codec if submission.entry.kind == "codec" else _simulator
    return ready(submission, options)


@contextmanager
def _simulator(submission: Submission, options: Options) -> Iterator[dict[str, Workloads]]:
    from monocheck.simulator.running.runner import open_simulator  # brings in NumPy

    with open_simulator(submission, options) as simulator:
        result = simulator.ask(QUESTION_SIDES)
        if result.error:
            raise result.error
        table = result.parsed.table if result.parsed else None
        rolls = (table.counted if table else None) or submission.manifest.rolls
        runner = simulator.runner(QUESTION_SIDES)
        yield {"simulator": Workloads(Workload(runner, [result.call], rolls))}


@contextmanager
def _codec(submission: Submission, options: Options) -> Iterator[dict[str, Workloads]]:
    with prepare_codec(submission, options) as prepared:
        states = list(islice(uniform_states(submission.profile), _STATES))
        with Codec(prepared) as codec:
            trips = codec.trips(states, fresh=True)
        if not trips[-1].ok:
            error = SubmissionError(*describe_failure(trips[-1], options.limits))
            error.witness = format_state(trips[-1].state)
            raise error
        texts = {prepared.encoder_call(trip.text): trip.output for trip in trips}
        outputs = {prepared.decoder_call(trip.output): trip.printed for trip in trips}
        ready = {"encoder": _fresh_and_warm(prepared.encoder, options, texts, prepared.output_file)}
        if decoder := prepared.decoder:
            ready["decoder"] = _fresh_and_warm(decoder, options, outputs, "", prepared.input_file)
        with ExitStack() as stack:
            yield {role: stack.enter_context(each) for role, each in ready.items()}


@contextmanager
def _fresh_and_warm(
    built: Built,
    options: Options,
    due: dict[Call, bytes],
    output_file: str = "",
    input_file: str = "",
) -> Iterator[Workloads]:
    calls = list(due)
    open_runner = partial(Runner, built, options, output_file=output_file, input_file=input_file)
    with open_runner() as runner:
        fresh = Workload(runner, calls)
        for speed in speeds_of(built, output_file or input_file)[:-1]:
            with open_runner(speed=speed) as warm:
                # Twice, since what a run leaves behind may show only on the same input.
                runs = warm.start(speed).run(calls * 2, _LONGEST_WARM_SECONDS)
                if [run.stdout for run in runs] == [*due.values()] * 2:
                    yield Workloads(fresh, Workload(warm, calls))
                    return
        yield Workloads(fresh)


@contextmanager
def empty_like(workload: Workload, options: Options) -> Iterator[Workload | None]:
    """A program that does nothing, in the same language and run in the same way.

    None for an entry's own commands, and where an empty file is no program.
    """
    program, speed = workload.runner.built.program, workload.runner.speed
    source = _EMPTY_PROGRAMS.get(program.language_name, b"")
    with ExitStack() as stack:
        empty = None
        if program.language == options.languages.get(program.language_name):
            with suppress(SubmissionError):
                bare = replace(program, source=source, commands=Commands(), files={})
                built = stack.enter_context(build(bare, options))
                runner = stack.enter_context(Runner(built, options, speed=speed))
                if not (trial := Workload(runner, workload.calls)).run()[-1].status:
                    empty = trial
        yield empty
