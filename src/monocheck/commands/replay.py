"""`monocheck replay`: the checks of `monocheck check`, on one given case."""

import os
import re
from pathlib import Path

import click
from msgspec.structs import asdict, replace

from monocheck.commands import arguments
from monocheck.commands.judging import with_sandbox
from monocheck.config.options import Limits, Options
from monocheck.config.schema import convert
from monocheck.config.settings import read_settings
from monocheck.conformance.engine import run_plan
from monocheck.conformance.plan import Plan, planned
from monocheck.entries.discovery import Entry, find_entry
from monocheck.entries.elsewhere import own_copy
from monocheck.entries.load import load_submission
from monocheck.errors import MonocheckError, SubmissionError, UsageError
from monocheck.printable import printable
from monocheck.reports.content.notices import notice_of
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_notice
from monocheck.results.evidence import Replay
from monocheck.results.findings import NOT_SAVED
from monocheck.results.model import EntryResult
from monocheck.simulator.cases import parse_case
from monocheck.spec.compression import State, violations
from monocheck.strategies.dice import Script

_MAX_SCRIPT_BYTES = 4 * 1024 * 1024
_RUNS = "submission.runs"
_SIMULATOR_CHECKS = ("answer", "other-dice", "computed", "odds", "trace")
# The checks that one case can fail, by its type. The first speaks for a case that passes.
_CHECKS = {
    State: ("codec.round-trip", "codec.worst-case", _RUNS),
    int: (_RUNS, *(f"simulator.{name}" for name in _SIMULATOR_CHECKS)),
    list: ("simulator.trace", _RUNS),
}


@click.command()
@click.argument("path")
@click.argument("state")
@click.option("--save", is_flag=True, help="If it fails, keep it as a finding for later checks.")
@click.option(
    "--runs",
    type=click.IntRange(1, 10**6),
    default=1,
    metavar="N",
    help="Run a codec up to N times, for a failure that comes at random.",
)
@arguments.forced_profile_option
@click.option(
    "--limit",
    "limits",
    metavar="NAME=N",
    multiple=True,
    help="A limit of the settings, such as codec_seconds=2. May be repeated.",
)
@click.option("--twin", metavar="STATE", help="For an encoder alone: a state to compare with.")
@arguments.inspect_option
@arguments.sandbox_option
def replay(
    path: str,
    state: str,
    save: bool,
    runs: int,
    limits: tuple[str, ...],
    twin: str | None,
    **given: object,
) -> int:
    """Run one case in fresh processes, and show what goes in and out.

    STATE is the text, a file, or - for stdin. For a simulator it is the dice's sides, or
    scripts. If PATH is from another machine, the entry of that name here stands in for it. The exit
    status is 1 if the case fails.

    \b
    Example:
      monocheck generate | monocheck replay implementations/mine -
    """
    settings = read_settings()
    # One input says nothing of whether the worst case is proved.
    options = settings.options(require_proof=False, **given)
    options = with_sandbox(settings, replace(options, limits=_read_limits(options.limits, limits)))
    if not os.path.exists(path) and (copy := own_copy(path, settings.paths, options.languages)):
        which = copy if copy.parts else "the working folder"
        click.echo(printable(f"note: there is no {path} here, so {which} is run"), err=True)
        path = str(copy)
    entry = find_entry(path, options.languages)
    replayed = Replay(_read_case(entry, options, state), runs=runs, saves=save)
    if twin and isinstance(other := _read_case(entry, options, twin), State):
        replayed.twin = other
    checks, results = _CHECKS[type(replayed.case)], list[EntryResult]()
    plan = Plan((planned(entry, False),), options, os.getcwdb(), settings.require_sandbox, checks)
    run_plan(plan, (), results.append, replay=replayed)

    for label, text in replayed.transcript:
        click.echo(f"{label:<8} {printable(text)}")
    result = results[-1]
    if result.verdict not in ("pass", "fail"):
        raise MonocheckError(result.checks[-1].message, result.checks[-1].details)
    failed = [check for check in result.checks if check.outcome == "fail"]
    for check in failed or [check for check in result.checks if check.id == checks[0]]:
        notice = notice_of(check)._replace(replay=None)
        print_notice(make_console(), notice, printable(entry.name))
    if save and not any(line.startswith(NOT_SAVED) for check in failed for line in check.details):
        is_saved = any(check.witness for check in failed)
        said = "saved: checks will try it first" if is_saved else "not saved: no run of it failed"
        click.echo(said, err=True)
    return int(bool(failed))


def _read_limits(limits: Limits, given: tuple[str, ...]) -> Limits:
    table = dict(each.partition("=")[::2] for each in given)
    read = asdict(convert(table, Limits, Path("--limit"), UsageError))
    names = (name.strip().lower().replace("-", "_") for name in table)
    return replace(limits, **{name: read[name] for name in names})


def _read_case(entry: Entry, options: Options, argument: str) -> State | int | list[Script]:
    try:
        profile = load_submission(entry, options).profile
    except SubmissionError:
        return State()  # `submission.runs` fails before any case is run
    if entry.kind == "simulator":
        is_text = bool(re.fullmatch(r"[\d\s,]+", argument))
        return parse_case(*arguments.read_argument(argument, _MAX_SCRIPT_BYTES, is_text=is_text))
    state = arguments.read_state(argument)
    if broken := violations(state, profile):
        raise UsageError(
            f"not a valid {profile} state, so no codec has to handle it",
            [str(each) for each in broken],
        )
    return state
