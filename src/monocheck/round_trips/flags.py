"""Why a program prints nothing, or ignores its input: it is a function, or it lacks a flag."""

from dataclasses import replace

import msgspec

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.errors import SubmissionError
from monocheck.round_trips.probe import Attempt, attempt
from monocheck.sandbox import Built
from monocheck.sandbox.runs import stderr_lines

_RULE = (
    "The challenge takes complete programs only: a function or a snippet has to be given "
    "the code that reads its input and prints its result."
)
# What golfers leave to the command line, the cheapest first.
_USUAL_FLAGS = {
    "perl": ("-p", "-n", "-lp", "-ln", "-M5.010", "-n -M5.010"),
    "ruby": ("-p", "-n", "-lp", "-ln"),
}
_SECONDS = 1.0


def with_flags(built: Built, flags: str) -> Built:
    commands = built.program.commands
    commands = msgspec.structs.replace(commands, run_flags=f"{commands.run_flags} {flags}".strip())
    return replace(built, program=replace(built.program, commands=commands))


def incomplete_program(failed: Attempt) -> SubmissionError | None:
    """The error for a codec that failed every probe, if that is the cause."""
    way, is_encoder = failed.way, not failed.encoder_reads_input
    built = way.encoder if is_encoder else way.decoder
    if built is None or any(trip.broke_a_limit for trip in failed.trips):
        return None
    runs = [run for trip in failed.trips if (run := trip.encoded if is_encoder else trip.decoded)]
    is_silent = not any(run.status or run.stdout.strip() for run in runs)
    role, advice = built.program.role, _advice_on_flags(failed, built, is_silent)
    if is_silent:
        verb = "wrote" if is_encoder else "printed"
        return SubmissionError(
            f"the {role} {verb} nothing", [*stderr_lines(runs[0]), _RULE, *advice]
        )
    return SubmissionError(f"the {role} lacks a flag", advice) if advice else None


def _advice_on_flags(failed: Attempt, built: Built, is_silent: bool) -> list[str]:
    role, likely = built.program.role, []
    for flags in _USUAL_FLAGS.get(built.program.language_name, ()):
        flagged = with_flags(built, flags)
        way = failed.way
        way = replace(way, encoder=flagged) if role == "encoder" else replace(way, decoder=flagged)
        tried = attempt(way, _SECONDS)
        where = f'in {MANIFEST_NAME}: {role}.run_flags = "{flagged.program.commands.run_flags}"'
        if way.submission.post:
            where = f"in the post's header, as `{flags}`" if role == "encoder" else where
        if tried.works:
            return [f"It works with the flag {flags}. Give that {where}"]
        if is_silent and tried.progress > failed.progress:
            likely.append(f"It is likely to need the flag {flags}. Give that {where}")
    return likely[:1]
