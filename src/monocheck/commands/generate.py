"""`monocheck generate`."""

from itertools import islice

import click

from monocheck.commands.arguments import profile_option, seed_option
from monocheck.config.options import fresh_seed
from monocheck.spec.compression import Profile, format_state
from monocheck.strategies.generators.uniform import uniform_states


@click.command()
@click.option(
    "--count",
    type=click.IntRange(0, 2**53),
    default=1,
    show_default=True,
    metavar="N",
    help="How many states.",
)
@profile_option
@seed_option
def generate(count: int, profile: Profile, seed: int | None) -> int:
    """Print valid states, one a line, each as likely as any other.

    Nearly all such states have 8 players. For small and extreme ones, see `monocheck vectors`.

    \b
    Example:
      monocheck generate --count 3 --seed 1
    """
    for state in islice(uniform_states(profile, fresh_seed() if seed is None else seed), count):
        click.echo(format_state(state))
    return 0
