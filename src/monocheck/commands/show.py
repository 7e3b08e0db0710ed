"""`monocheck show`: a state, drawn."""

import click
from rich.text import Text

from monocheck.commands.arguments import profile_option, read_state
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.state import print_state
from monocheck.spec.compression import PROFILES, Profile, is_valid, violations


@click.command()
@click.argument("state")
@profile_option
def show(state: str, profile: Profile) -> int:
    """Show a state as players, board and decks, and name any rule that it breaks.

    STATE is the text, a file, or - for stdin.

    \b
    Example:
      monocheck generate --count 1 | monocheck show -
    """
    shown = read_state(state)
    console = make_console()
    print_state(console, shown)
    console.print()
    if broken := violations(shown, profile):
        console.print(Text(f"Not a valid {profile} state", "bold red"))
        for violation in broken:
            console.print(str(violation), soft_wrap=True)
    if valid := [each for each in PROFILES if is_valid(shown, each)]:
        console.print(f"Valid under: {', '.join(valid)}")
    return 0
