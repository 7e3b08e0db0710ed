"""`monocheck odds`."""

import json

import click

from monocheck.reports.content.text_table import TextTable
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.heat_map import print_heat_map
from monocheck.reports.terminal.tables import print_table
from monocheck.spec.board import SQUARES
from monocheck.spec.odds import SIDES, Reading, long_run_odds, modal_string
from monocheck.spec.odds.answer import UNSHUFFLED, ranking
from monocheck.spec.odds.rules import EXAMPLE_SIDES
from monocheck.strategies.random import Draws


def _choice(name: str, *choices: str, help: str) -> click.Option:
    kind = click.Choice(choices, case_sensitive=False)
    return click.Option([name], type=kind, default=choices[0], show_default=True, help=help)


@click.command(
    params=[
        _choice("--doubles", "keep", "reset", help="What jail does to a run of doubles."),
        _choice("--back-three", "draw", "no-draw", help="What going back onto CC3 does."),
        _choice("--decks", "independent", "cycled", help="How cards are drawn."),
    ]
)
@click.option(
    "--sides",
    type=click.IntRange(SIDES[0], SIDES[-1]),
    default=EXAMPLE_SIDES,
    show_default=True,
    help="Of each of the two dice.",
)
@click.option("--shuffle", type=int, metavar="SEED", help="Shuffle the decks once, and cycle them.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")
def odds(
    sides: int, doubles: str, back_three: str, decks: str, shuffle: int | None, as_json: bool
) -> int:
    """Give the exact long-run odds of each square, and the modal string.

    \b
    Example:
      monocheck odds --sides 4 --doubles reset
    """
    reading = Reading(
        doubles == "reset", back_three == "draw", decks == "cycled" or shuffle is not None
    )
    draws = Draws("decks", shuffle or 0)
    chance, chest = (
        UNSHUFFLED if shuffle is None else draws.shuffled(UNSHUFFLED) for _ in range(2)
    )
    shares = long_run_odds(sides, reading, chance=chance, chest=chest)
    if as_json:
        document = {
            "sides": sides,
            "reading": str(reading),
            "chance": chance if reading.cycled else None,
            "chest": chest if reading.cycled else None,
            "answer": modal_string(shares),
            "odds": shares,
        }
        click.echo(json.dumps(document, indent=2))
        return 0
    console = make_console()
    console.print(f"2d{sides}: {reading}\n")
    print_heat_map(console, shares)
    console.print()
    rows = [
        [f"{at:02d}", SQUARES[at].code, SQUARES[at].name, f"{shares[at]:.4%}"]
        for at in ranking(shares)
    ]
    print_table(console, TextTable(["square", "", "", "odds"], rows, numeric=["square", "odds"]))
    console.print(f"\nModal string: {modal_string(shares)}")
    return 0
