"""`monocheck bench`: the speed of the entries that pass."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

import click
from msgspec.structs import replace
from pytest_benchmark.utils import parse_compare_fail, parse_save

from monocheck.commands import arguments
from monocheck.commands.judging import judge, write_files
from monocheck.config.settings import read_settings
from monocheck.conformance.speed.timing import Bench
from monocheck.conformance.trial import own_fault
from monocheck.entries.discovery import find_entries
from monocheck.errors import SubmissionError
from monocheck.files import refuse_unwritable
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.progress import progress_line
from monocheck.reports.terminal.results import print_speeds
from monocheck.results.model import CheckResult, EntryResult, all_judged, results_json
from monocheck.results.ranking import exit_status

_LATEST = "latest"


def _read_by(parse: Callable[[str], object]) -> Callable[[str], str]:
    """So that a mistake shows at once, and not after the checks."""

    def checked(text: str) -> str:
        try:
            parse(text)
        except ArgumentTypeError as cause:
            raise click.BadParameter(str(cause)) from None
        return text

    return checked


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@arguments.forced_profile_option
@arguments.effort_option
@arguments.seed_option
@arguments.json_option
@arguments.inspect_option
@arguments.sandbox_option
@click.option(
    "--benchmark-save",
    metavar="NAME",
    type=_read_by(parse_save),
    help="Keep this run under .benchmarks/.",
)
@click.option("--benchmark-autosave", is_flag=True, help="Keep it, named by commit and time.")
@click.option(
    "--benchmark-compare",
    metavar="[NUMBER]",
    is_flag=False,
    flag_value=_LATEST,
    help="Compare with a saved run, such as 0001, or with the latest.",
)
@click.option(
    "--benchmark-compare-fail",
    metavar="EXPR",
    type=_read_by(parse_compare_fail),
    help="Exit with 1 if a program is slower by this much, such as median:10%.",
)
@click.option("--benchmark-json", type=arguments.OUTPUT_FILE, help="Write every round's time here.")
@click.option(
    "--benchmark-max-time",
    metavar="SECONDS",
    type=click.FloatRange(0.001, 3600),
    default=1,
    show_default=True,
    help="How long to time each program.",
)
@click.option(
    "--benchmark-min-rounds",
    metavar="N",
    type=click.IntRange(1),
    default=3,
    show_default=True,
    help="The fewest runs to time, however long they take.",
)
def bench(paths: tuple[str, ...], json_file: Path | None, **given: object) -> int:
    """Check submissions, then time those that pass, and rank them by speed.

    The --benchmark options are pytest-benchmark's own. With --seed, an entry that has been checked
    on that seed is only timed.

    \b
    Example:
      monocheck bench --effort quick --benchmark-save before
      monocheck bench --effort quick --benchmark-compare
    """
    benchmark = {name: given.pop(name) for name in list(given) if name.startswith("benchmark_")}
    if benchmark["benchmark_compare_fail"] and not benchmark["benchmark_compare"]:
        raise click.UsageError("--benchmark-compare-fail needs --benchmark-compare")
    rounds_file = cast(Path | None, benchmark["benchmark_json"])
    refuse_unwritable({"--json": json_file, "--benchmark-json": rounds_file})
    if rounds_file:
        with suppress(OSError):  # writing the file will name the cause
            rounds_file.parent.mkdir(parents=True, exist_ok=True)
    settings = read_settings()
    options = settings.options(**given)
    entries = find_entries(paths or settings.paths, options.languages)
    results = judge(entries, settings, options, reuse=given["seed"] is not None)
    passed = {entry.path for entry in results.submissions if entry.verdict == "pass"}
    due = [entry for entry in entries if entry.id in passed]

    with progress_line() as show:
        timer = Bench(due, replace(options, sandbox=results.sandbox), show)
        # After Ctrl-C, nobody wants to wait for the rest.
        said = timer.run(_flags(benchmark)) if due and not results.interrupted else ""
    timed = tuple(_timed(entry, timer) for entry in results.submissions)
    results = replace(results, submissions=timed, complete=results.complete and all_judged(timed))
    try:
        write_files(results, (json_file, results_json))
    finally:
        if said:
            click.echo(f"{said}\n")
        print_speeds(make_console(), results)
    return 1 if timer.has_regressed else exit_status(results.submissions, strict=settings.strict)


def _flags(given: dict[str, object]) -> list[str]:
    flags = []
    for name, value in given.items():
        flag = f"--{name.replace('_', '-')}"
        if value is True or (name, value) == ("benchmark_compare", _LATEST):
            flags.append(flag)
        elif value:
            flags.append(f"{flag}={value}")
    # With no saved run, its table adds nothing to ours, and it needs no folder of its own.
    is_wanted = any(given[f"benchmark_{name}"] for name in ("save", "autosave", "compare"))
    return flags if is_wanted else [*flags, "--benchmark-quiet", "--benchmark-storage=."]


def _timed(entry: EntryResult, timer: Bench) -> EntryResult:
    error = timer.errors.get(entry.path)
    if error is None:
        return replace(entry, bench=timer.timings.get(entry.path))
    others = tuple(check for check in entry.checks if check.id != "submission.runs")
    if isinstance(error, SubmissionError):
        message = f"while it was timed: {error.message}"
        check = CheckResult(
            "submission.runs", "fail", message, error.witness, error.details, error.replay
        )
        return replace(entry, verdict="fail", score=None, checks=(check, *others))
    message, details = own_fault(error)
    check = CheckResult("submission.runs", "skipped", message, details=details)
    return replace(entry, verdict="incomplete", score=None, checks=(check, *others))
