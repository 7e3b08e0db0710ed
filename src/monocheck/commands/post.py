"""`monocheck post`: a codec as a finished answer."""

import tempfile
from pathlib import Path

import click
from msgspec.structs import replace

from monocheck.commands import arguments
from monocheck.commands.judging import find_codec, judge
from monocheck.config.options import Options
from monocheck.config.settings import read_settings
from monocheck.entries.discovery import Entry, post_of
from monocheck.entries.load import Submission, load_submission
from monocheck.errors import MonocheckError, UsageError
from monocheck.files import write_atomically
from monocheck.posts.find import POST_NAME
from monocheck.reports.post import Measured, write_post
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import EntryResult
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.probe import probes
from monocheck.round_trips.round_trip import Codec
from monocheck.spec.compression import parse_state
from monocheck.spec.compression.scoring import size_in_bits


@click.command()
@click.argument("path")
@click.option("--output", "-o", type=arguments.OUTPUT_FILE, help="Write it here, not to stdout.")
@arguments.effort_option
@arguments.seed_option
@arguments.jobs_option
@arguments.sandbox_option
def post(path: str, output: Path | None, **given: object) -> int:
    """Check a codec, and write it as an answer for Code Golf, in Markdown.

    The answer has the score, the programs, the example's output, the worst case with its input,
    and the README. If the codec fails, none is written and the exit status is 1.

    \b
    Example:
      monocheck post implementations/mine --output answer.md
    """
    settings = read_settings()
    options = settings.options(**given)
    entry = find_codec(path, options, verb="post")
    if post_of(entry.path, options.languages):
        raise UsageError(f"{entry.id}: is a post already")
    results = judge([entry], settings, options, reuse=given["seed"] is not None)
    (result,) = results.submissions
    if result.verdict != "pass":
        print_results(make_console(stderr=True), results)
        return 1 if result.verdict == "fail" else 2
    options = replace(options, sandbox=results.sandbox)
    submission = load_submission(entry, options)
    text = write_post(submission, _measure(submission, result, options))
    _read_back(text, submission, options)
    if result.provisional:
        note = "the entry claims no worst case, so the post claims the largest that was found"
        click.echo(f"note: {note}. `monocheck hunt` looks further.", err=True)
    if output:
        write_atomically(output, text.encode())
    else:
        click.echo(text.encode(), nl=False)
    return 0


def _measure(submission: Submission, result: EntryResult, options: Options) -> Measured:
    largest = next(check.witness for check in result.checks if check.id == "codec.worst-case")
    assert largest
    assert result.output
    assert result.worst_bits
    example, *others = probes()
    witnesses = [*filter(None, [submission.witness]), parse_state(largest)]
    with prepare_codec(submission, options) as prepared, Codec(prepared) as codec:
        trips = codec.trips([example, *others, *witnesses], fresh=True)
    if not trips[-1].ok:
        raise MonocheckError(
            f"{submission.entry.id}: passed, but then lost a state: check it again"
        )
    is_free = all(trip.output.endswith(b"\n") for trip in trips)
    bits = [size_in_bits(trip.output, result.output, newline_is_free=is_free) for trip in trips]
    worst = max(range(-len(witnesses), 0), key=bits.__getitem__)
    witness = trips[worst].text.decode()
    return Measured(
        result.worst_bits, result.output, witness, bits[worst], trips[0].output, bits[0]
    )


def _read_back(text: str, submission: Submission, options: Options) -> None:
    """A README may hold comments that a post's reader takes for its own."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, POST_NAME)).write_bytes(text.encode())
        try:
            size = load_submission(Entry(file, "codec"), options).programs["encoder"].size
            problem = f"its encoder would count as {size} bytes"
        except MonocheckError as error:
            size, problem = -1, error.message.replace(f"{file}: ", "")
    if size != submission.programs["encoder"].size:
        raise MonocheckError(f"{submission.entry.id}: cannot be written as a post: {problem}")
