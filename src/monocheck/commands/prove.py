"""`monocheck prove`."""

from pathlib import Path

import click

from monocheck.commands import arguments
from monocheck.commands.judging import judge, worth_writing
from monocheck.config.options import EFFORTS, Effort, SandboxLevel
from monocheck.config.settings import read_settings
from monocheck.entries.discovery import find_entry
from monocheck.errors import UsageError
from monocheck.files import refuse_unwritable, write_atomically
from monocheck.reports.markdown import markdown_proof
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import write_results
from monocheck.results.ranking import exit_status
from monocheck.spec.compression import Profile


@click.command()
@click.argument("path")
@click.option(
    "--effort",
    type=click.Choice(EFFORTS, case_sensitive=False),
    default="quick",
    show_default=True,
    help="How many cases to check first. At thorough, the prover also works harder.",
)
@arguments.require_proof_option
@arguments.forced_profile_option
@arguments.seed_option
@arguments.jobs_option
@arguments.json_option
@click.option("--markdown", type=arguments.OUTPUT_FILE, help="Write the proof here, for an answer.")
@arguments.sandbox_option
def prove(
    path: str,
    effort: Effort,
    require_proof: bool,
    profile: Profile | None,
    seed: int | None,
    jobs: int | None,
    json_file: Path | None,
    markdown: Path | None,
    sandbox: SandboxLevel | None,
) -> int:
    """Prove a codec's worst case, from its Python or Ruby source.

    It bounds the length of every output, and runs the input that should reach the bound. The exit
    status is 1 if a state is lost or the claim is refuted. To find no proof is no failure.

    \b
    Example:
      monocheck prove implementations/mine --markdown proof.md
    """
    refuse_unwritable({"--json": json_file, "--markdown": markdown})
    settings = read_settings()
    options = settings.options(
        seed=seed,
        effort=effort,
        prove=True,
        saves_worst_case=True,
        require_proof=require_proof or None,
        forced_profile=profile,
        jobs=jobs,
        sandbox=sandbox,
    )
    entry = find_entry(path, options.languages)
    if entry.kind == "simulator":
        raise UsageError(f"{entry.id}: is a simulator, and only a codec has a worst case to prove")
    results = judge([entry], settings, options)
    try:
        if worth_writing(json_file, results):
            write_results(results, json_file)
        if worth_writing(markdown, results):
            write_atomically(markdown, markdown_proof(results.submissions[0]).encode())
    finally:
        print_results(make_console(), results, verbose=True)
    return exit_status(results.submissions)
