"""`monocheck hunt`."""

from pathlib import Path
from typing import get_args

import click

from monocheck.commands import arguments
from monocheck.commands.judging import judge, worth_writing
from monocheck.config.options import LONG_HUNT_SECONDS, Resource, SandboxLevel
from monocheck.config.settings import read_settings
from monocheck.entries.discovery import find_entry
from monocheck.errors import UsageError
from monocheck.files import refuse_unwritable
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import write_results
from monocheck.results.ranking import exit_status
from monocheck.spec.compression import Profile

_MOST_SECONDS = 7 * 86_400


@click.command()
@click.argument("path")
@click.option(
    "--seconds",
    type=click.FloatRange(0, _MOST_SECONDS, min_open=True),
    default=30,
    show_default=True,
    metavar="S",
    help="How long to search.",
)
@click.option(
    "--for",
    "goal",
    type=click.Choice(["size", *get_args(Resource)], case_sensitive=False),
    default="size",
    show_default=True,
    help="What to make largest: the output, or a run's time or memory.",
)
@click.option(
    "--prove/--no-prove",
    default=None,
    help=f"Then ask the prover.  [default: after {LONG_HUNT_SECONDS} seconds or more]",
)
@arguments.forced_profile_option
@arguments.seed_option
@arguments.jobs_option
@arguments.json_option
@arguments.sandbox_option
def hunt(
    path: str,
    seconds: float,
    goal: str,
    prove: bool | None,
    profile: Profile | None,
    seed: int | None,
    jobs: int | None,
    json_file: Path | None,
    sandbox: SandboxLevel | None,
) -> int:
    """Search for the input that gives a codec's largest output, time or memory.

    Every state visited is also a round-trip case. The exit status is 1 if one fails, or if the
    claim is refuted.

    \b
    Example:
      monocheck hunt implementations/mine --seconds 10
    """
    refuse_unwritable({"--json": json_file})
    settings = read_settings()
    options = settings.options(
        seed=seed,
        hunt_seconds=seconds,
        hunt_for=None if goal == "size" else goal,
        prove=prove,
        forced_profile=profile,
        jobs=jobs,
        sandbox=sandbox,
    )
    entry = find_entry(path, options.languages)
    if entry.kind == "simulator":
        raise UsageError(f"{entry.id}: is a simulator, and only a codec has a worst case to hunt")
    results = judge([entry], settings, options)
    try:
        if worth_writing(json_file, results):
            write_results(results, json_file)
    finally:
        print_results(make_console(), results, verbose=True)
    return exit_status(results.submissions)
