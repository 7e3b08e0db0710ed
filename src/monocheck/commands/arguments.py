"""Arguments and options that several commands take.

One that is named as a field of `Options` goes to `Settings.options` as it is, among `**given`.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from monocheck.config.options import EFFORTS, SANDBOX_LEVELS
from monocheck.config.settings import MAX_ENTRY_SECONDS, MAX_JOBS
from monocheck.errors import UsageError
from monocheck.files import decode_text, read_text
from monocheck.results.findings import check_format
from monocheck.spec.compression import DEFAULT_PROFILE, PROFILES, State, StateError, parse_state
from monocheck.spec.compression.text import MAX_STATE_CHARACTERS

_MAX_STATE_BYTES = 4 * MAX_STATE_CHARACTERS

PROFILE = click.Choice(PROFILES, case_sensitive=False)
# JSON readers in other languages hold whole numbers exactly up to here.
SEED = click.IntRange(0, 2**53)
FILE = click.Path(dir_okay=False, readable=False, path_type=Path)  # we word the errors
OUTPUT_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)
SECONDS = click.FloatRange(0, MAX_ENTRY_SECONDS, min_open=True)

profile_option = click.option(
    "--profile", type=PROFILE, default=DEFAULT_PROFILE, show_default=True, help="Which rules hold."
)
forced_profile_option = click.option(
    "--profile", "forced_profile", type=PROFILE, help="Which rules hold, whatever a manifest says."
)
effort_option = click.option(
    "--effort",
    type=click.Choice(EFFORTS, case_sensitive=False),
    help="How many cases to check.  [default: ci]",
)
seed_option = click.option(
    "--seed", type=SEED, metavar="N", help="Repeat a run's inputs.  [default: a fresh one]"
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, MAX_JOBS), metavar="N", help="Cores to use.  [default: all]"
)
inspect_option = click.option(
    "--inspect/--no-inspect",
    default=None,
    help="Look inside simulators that print no table of odds.  [default: inspect]",
)
require_proof_option = click.option(
    "--require-proof",
    is_flag=True,
    default=None,
    help="Fail a codec whose worst case is not proved.",
)
json_option = click.option("--json", "json_file", type=OUTPUT_FILE, help="Write the results here.")
verbose_option = click.option(
    "--verbose", "-v", is_flag=True, help="Print every check, and the hints."
)
sandbox_option = click.option(
    "--sandbox",
    type=click.Choice(SANDBOX_LEVELS, case_sensitive=False),
    help="How to seal submissions off; limits does not.  [default: the strongest that works]",
)


def refuse_to_overwrite(read: Sequence[Path], *written: Path | None) -> None:
    for target in filter(None, written):
        if os.path.realpath(target) in map(os.path.realpath, read):
            raise UsageError(f"{target}: is one of the results files, so it is not overwritten")


class MalformedState(UsageError):
    """A STATE that could be read, but is not a state."""


def read_argument(argument: str, limit: int, *, is_text: bool) -> tuple[str, str]:
    """The text behind a STATE, which is the text itself, a file or `-`; and a name for errors."""
    if argument == "-":
        data = sys.stdin.buffer.read(limit + 1)
        if len(data) > limit:
            raise UsageError(f"stdin: larger than the limit of {limit:,} bytes")
        text, origin = decode_text(data), "stdin"
    elif is_text:
        text, origin = argument, "STATE"
    else:
        text, origin = read_text(Path(argument), limit), argument
    check_format(text, origin)
    return text, origin


def read_state(argument: str) -> State:
    is_text = argument != "-" and not os.path.exists(argument)
    if is_text and not (";" in argument or not argument.strip() or argument.strip().isdigit()):
        ways = "a file, - for stdin, or the text itself in quotes, because of its semicolons"
        raise UsageError(f"{argument[:200]}: no such file", [f"STATE is {ways}."])
    text, origin = read_argument(argument, _MAX_STATE_BYTES, is_text=is_text)
    try:
        return parse_state(text)
    except StateError as cause:
        raise MalformedState(f"{origin}: {cause}") from None
