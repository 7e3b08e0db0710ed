"""`monocheck validate`."""

import click

from monocheck.commands.arguments import MalformedState, profile_option, read_state
from monocheck.printable import printable
from monocheck.spec.compression import Profile, violations


@click.command()
@click.argument("state")
@profile_option
def validate(state: str, profile: Profile) -> int:
    """Say whether a state is valid. Exit status 1 names each rule that it breaks.

    STATE is the text, a file, or - for stdin.

    \b
    Example:
      monocheck generate --profile literal | monocheck validate - --profile official
    """
    try:
        broken = violations(read_state(state), profile)
    except MalformedState as error:
        click.echo(f"malformed: {printable(error.message)}")
        return 1
    click.echo(f"{'invalid' if broken else 'valid'} in the {profile} profile")
    for violation in broken:
        click.echo(f"  {violation}")
    return int(bool(broken))
