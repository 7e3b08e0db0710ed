"""`monocheck report`: results files, merged and rendered."""

from pathlib import Path

import click

from monocheck.commands import arguments
from monocheck.files import refuse_unwritable, write_atomically
from monocheck.printable import printable
from monocheck.reports.content.merging import merge
from monocheck.reports.junit import junit_xml
from monocheck.reports.markdown import markdown_summary
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import read_results, write_results
from monocheck.results.ranking import exit_status


@click.command()
@click.argument("files", metavar="RESULTS.json...", nargs=-1, required=True, type=arguments.FILE)
@click.option("--html", type=arguments.FILE, help="Write one page that works offline.")
@click.option("--markdown", type=arguments.FILE, help="Write a Markdown summary.")
@click.option("--junit", type=arguments.FILE, help="Write JUnit XML.")
@click.option("--json", type=arguments.FILE, help="Write the merged results.")
@arguments.verbose_option
@click.option(
    "--exit-status",
    "gives_status",
    is_flag=True,
    help="Exit as one run of check would have; a missing shard gives 2, unless an entry failed.",
)
def report(
    files: tuple[Path, ...],
    html: Path | None,
    markdown: Path | None,
    junit: Path | None,
    json: Path | None,
    verbose: bool,
    gives_status: bool,
) -> int:
    """Merge results files, print the leaderboards, and write them as a page.

    Give the files oldest first. If an entry is in two of them, the later result is shown, except
    that an unchanged entry keeps a failure, a larger output or a proof that either run found.

    \b
    Example:
      monocheck report results.json --html report.html
    """
    arguments.refuse_to_overwrite(files, html, markdown, junit)
    refuse_unwritable({"--html": html, "--markdown": markdown, "--junit": junit, "--json": json})
    results, notes, has_gaps = merge({str(file): read_results(file) for file in files})
    if html:
        from monocheck.reports.html.page import html_page  # Jinja2 is slow to import

        write_atomically(html, html_page(results, notes).encode())
    if markdown:
        write_atomically(markdown, markdown_summary(results, notes).encode())
    if junit:
        write_atomically(junit, junit_xml(results, notes).encode())
    if json:
        write_results(results, json)

    print_results(make_console(), results, verbose=verbose)
    for note in notes:
        click.echo(f"note: {printable(note)}", err=True)
    if not gives_status:
        return 0
    return exit_status(results.submissions) or (2 if has_gaps else 0)
