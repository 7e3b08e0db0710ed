"""`monocheck prove`."""

from typing import Any

import click

from monocheck.commands import arguments
from monocheck.commands.judging import judge_worst_case
from monocheck.config.options import EFFORTS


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
def prove(**given: Any) -> int:
    """Prove a codec's worst case, from its Python or Ruby source.

    It bounds the length of every output, and runs the input that should reach the bound. The exit
    status is 1 if a state is lost or the claim is refuted. To find no proof is no failure.

    \b
    Example:
      monocheck prove implementations/mine --markdown proof.md
    """
    return judge_worst_case("prove", prove=True, saves_worst_case=True, **given)
