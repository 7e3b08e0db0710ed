"""`monocheck hunt`."""

from typing import Any, get_args

import click

from monocheck.commands import arguments
from monocheck.commands.judging import judge_worst_case
from monocheck.config.options import LONG_HUNT_SECONDS, Resource


@click.command()
@click.argument("path")
@click.option(
    "--seconds",
    "hunt_seconds",
    type=arguments.SECONDS,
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
def hunt(goal: str, **given: Any) -> int:
    """Search for the input that gives a codec's largest output, time or memory.

    Every state visited is also a round-trip case. The exit status is 1 if one fails, or if the
    claim is refuted.

    \b
    Example:
      monocheck hunt implementations/mine --seconds 10
    """
    return judge_worst_case("hunt", hunt_for=None if goal == "size" else goal, **given)
