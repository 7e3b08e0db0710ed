"""`monocheck check`."""

import re
from pathlib import Path

import click
from msgspec.structs import replace

from monocheck.commands import arguments
from monocheck.commands.judging import Shard, forget_failures, judge, write_files
from monocheck.config.settings import read_settings
from monocheck.entries.discovery import find_entries
from monocheck.files import refuse_unwritable
from monocheck.reports.junit import junit_xml
from monocheck.reports.markdown import markdown_summary
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import results_json
from monocheck.results.ranking import exit_status


def _read_shard(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> Shard | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("must be I/N with I from 1 to N, such as 2/3")
    return int(found[1]), int(found[2])


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@arguments.forced_profile_option
@arguments.effort_option
@arguments.seed_option
@arguments.jobs_option
@arguments.json_option
@click.option("--junit", type=arguments.OUTPUT_FILE, help="Write JUnit XML here.")
@click.option("--markdown", type=arguments.OUTPUT_FILE, help="Write a Markdown summary here.")
@click.option("--strict", is_flag=True, help="Exit with 2 if an entry is skipped.")
@click.option("--shard", metavar="I/N", callback=_read_shard, help="Check the Ith of N shares.")
@click.option("--no-reuse", is_flag=True, help="With --seed, check unchanged entries again too.")
@click.option("--forget", is_flag=True, help="First clear the failures kept from earlier runs.")
@click.option(
    "--no-share",
    is_flag=True,
    help="Do not try one codec's lost states and worst cases on the others.",
)
@click.option(
    "--entry-seconds",
    type=arguments.SECONDS,
    metavar="S",
    help="Leave an entry incomplete after this long.  [default: no limit]",
)
@arguments.inspect_option
@click.option(
    "--prove/--no-prove",
    default=None,
    help="Try to prove each codec's worst case.  [default: at ci and thorough]",
)
@arguments.require_proof_option
@arguments.sandbox_option
@click.option("--require-sandbox", is_flag=True, help="Refuse to run under limits alone.")
@click.option("--tx", metavar="SPEC", multiple=True, help="An xdist worker. May be repeated.")
@arguments.verbose_option
def check(
    paths: tuple[str, ...],
    json_file: Path | None,
    junit: Path | None,
    markdown: Path | None,
    strict: bool,
    shard: Shard | None,
    no_reuse: bool,
    forget: bool,
    no_share: bool,
    require_sandbox: bool,
    tx: tuple[str, ...],
    verbose: bool,
    **given: object,
) -> int:
    """Check submissions against the spec, and rank them.

    A PATH is a submission or a folder of them; the default is `implementations`. The exit status
    is 0 if all is as expected, 1 if a submission failed, and otherwise 2 if the job is not
    complete. After a 1, `complete` in the JSON says whether every entry was checked.

    \b
    Example:
      monocheck check implementations/mine --effort quick
    """
    refuse_unwritable({"--json": json_file, "--junit": junit, "--markdown": markdown})
    settings = read_settings()
    settings = replace(
        settings,
        require_sandbox=require_sandbox or settings.require_sandbox,
        share_findings=settings.share_findings and not no_share,
    )
    options = settings.options(**given)
    reuse = given["seed"] is not None and not no_reuse
    entries = find_entries(paths or settings.paths, options.languages)
    if forget:
        forget_failures(entries, options)
    results = judge(entries, settings, options, shard=shard, reuse=reuse, workers=tx)
    try:
        write_files(
            results, (json_file, results_json), (junit, junit_xml), (markdown, markdown_summary)
        )
    finally:
        print_results(make_console(), results, verbose=verbose)
    if shard and not results.submissions:
        return 0  # more shards than entries: the others cover them all
    status = exit_status(results.submissions, strict=strict or settings.strict)
    return status or (2 if results.interrupted else 0)
