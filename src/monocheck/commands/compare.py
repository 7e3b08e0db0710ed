"""`monocheck compare`."""

from pathlib import Path

import click
from rich.text import Text

from monocheck.commands import arguments
from monocheck.files import write_atomically
from monocheck.reports.content.commands import portable
from monocheck.reports.content.comparison import comparison
from monocheck.reports.markdown import markdown_comparison
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import STATUS_STYLES, print_notice
from monocheck.reports.terminal.tables import print_table
from monocheck.results.model import read_results


@click.command()
@click.argument("old", metavar="OLD.json", type=arguments.FILE)
@click.argument("new", metavar="NEW.json", type=arguments.FILE)
@click.option(
    "--markdown", type=arguments.FILE, help="Write it as Markdown too, for a pull request."
)
def compare(old: Path, new: Path, markdown: Path | None) -> int:
    """Show the verdicts, ranks, scores, bits and bytes that moved between two results files.

    The exit status is 1 on a regression: a new failure, a pass that is now skipped, a score that is
    higher or less sure, or weaker evidence. Otherwise it is 2 if NEW has an incomplete entry.

    \b
    Example:
      monocheck compare main.json branch.json --markdown comment.md
    """
    arguments.refuse_to_overwrite((old, new), markdown)
    found, console = comparison(read_results(old), portable(read_results(new))), make_console()
    if markdown:
        write_atomically(markdown, markdown_comparison(found).encode())
    for notice, label in found.failures:
        print_notice(console, notice, label)
    if found.failures:
        console.print()
    if found.table.rows:
        print_table(console, found.table, elastic=["entry", "change"])
        console.print()
    for note in found.notes:
        console.print(Text(f"note: {note}", "dim"), soft_wrap=True)
    console.print(Text(found.headline, STATUS_STYLES[found.status]), soft_wrap=True)
    return found.status
