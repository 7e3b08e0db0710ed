"""Why a program ran more slowly than its language allows, and whether the entry is the cause."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import NamedTuple

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.load import Program
from monocheck.entries.manifest import Commands
from monocheck.errors import SubmissionError
from monocheck.results.model import CheckResult
from monocheck.round_trips.round_trip import PreparedCodec
from monocheck.sandbox import Built, Call, Runner, build
from monocheck.sandbox.runner import Speed, language_speeds, speeds_of
from monocheck.spec.compression import EXAMPLE_TEXT

_TRIAL_RUNS = 3  # a server may break only when it clears up after a run
_WAYS = {"reuse": "in one reused process", "fork": "in forks", "fresh": "in fresh processes"}


class SlowRuns(NamedTuple):
    notes: tuple[str, ...] = ()  # where the entry's own behaviour is the cause
    warnings: tuple[CheckResult, ...] = ()  # where the machine or monocheck is


def explain_slow_runs(prepared: PreparedCodec, ended_at: Mapping[str, Speed]) -> SlowRuns:
    """`ended_at` is the slowest way that each role was run."""
    notes: list[str] = []
    runs_warm: dict[str, bool] = {}  # by language
    cold_runs: dict[str, list[str]] = {}
    for built in filter(None, (prepared.encoder, prepared.decoder)):
        program, language = built.program, built.program.language_name
        speed = ended_at[program.role]
        if speed == language_speeds(program)[0]:
            continue
        if language not in runs_warm:
            runs_warm[language] = _starter_runs_warm(program, prepared.options)
        ran = f"the {program.role} ran {_WAYS[speed]}"
        if runs_warm[language]:
            notes.append(f"{ran}, which is slower: {_cause(prepared, built, speed)}")
        else:
            cold_runs.setdefault(language, []).append(ran)
    return SlowRuns(tuple(notes), tuple(_warning(*each) for each in cold_runs.items()))


def _starter_runs_warm(like: Program, options: Options) -> bool:
    """Whether this language's starter runs warm here. If not, the entry is not the cause."""
    name = f"encoder{LANGUAGES[like.language_name].extensions[0]}"
    source = (files("monocheck") / "starters" / "codec" / name).read_bytes()
    starter = replace(like, source=source, commands=Commands(), files={})
    speed = language_speeds(like)[0]
    calls = [Call(f"{EXAMPLE_TEXT}\n".encode())] * _TRIAL_RUNS
    with suppress(SubmissionError), build(starter, options) as built:
        if speed in speeds_of(built):
            with Runner(built, options, speed=speed) as runner:
                due = [run.stdout for run in runner.run(calls[:1])] * _TRIAL_RUNS
                return [run.stdout for run in runner.start(speed).run(calls, runner.seconds)] == due
    return False


def _cause(prepared: PreparedCodec, built: Built, speed: Speed) -> str:
    if speed != prepared.speed_of(built):
        return "warm runs could not complete some cases"
    if speed != replace(prepared, slowdown=0).speed_of(built):
        return "a warm run of the codec differed from a fresh one"
    return "warm runs do not suit its files, or the way that it is built"


def _warning(language: str, ran: list[str]) -> CheckResult:
    message = f"monocheck's fastest way to run {language} does not work here, so checks are slower"
    details = (*ran, "The entry is not to blame, and its verdict is the same.")
    return CheckResult("monocheck.warm-runs", "warn", message, details=details)
