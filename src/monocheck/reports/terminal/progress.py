"""Progress, on stderr: one line that changes on a terminal, and plain lines in a pipe or a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import TextIO

from monocheck.printable import printable
from monocheck.reports.terminal.console import make_console
from monocheck.results.evidence import Progress
from monocheck.results.model import EntryResult

_SECONDS_BETWEEN_NOTES = 30


def ending_log(total: int) -> Callable[[EntryResult], None]:
    """A function that logs each entry's verdict as it comes, unless stderr is a terminal."""
    log, numbers = sys.stderr, count(1)  # pytest's own output is diverted while it runs

    def ended(result: EntryResult) -> None:
        if not log.isatty():
            outcome = f"{result.name}: {result.verdict} in {result.seconds or 0:.1f} s"
            _write(log, f"{next(numbers)}/{total}", outcome)

    return ended


def _notes_in(log: TextIO) -> Progress:
    last = time.monotonic()

    def show(share: float, note: str) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_NOTES:
            last = time.monotonic()
            _write(log, f"{share:.0%}", note)

    return show


def _write(log: TextIO, how_far: str, text: str) -> None:
    """Logs a line. It never starts with an entry's text, which CI could take for a command."""
    say(f"[{how_far}] {text}", log)


def say(text: str, log: TextIO | None = None) -> None:
    with suppress(OSError):  # a log that is full or closed must not cost the run
        print(printable(text), file=log or sys.stderr, flush=True)


@contextmanager
def progress_line() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _notes_in(sys.stderr)
        return
    from rich import progress

    console = make_console(stderr=True)
    console.file = sys.stderr
    bar = progress.Progress(
        progress.BarColumn(bar_width=20),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        refresh_per_second=4,
    )
    task = bar.add_task("starting", total=1.001)  # at its total, the clock would stop
    with bar:
        yield lambda share, note: bar.update(task, completed=share, description=printable(note))
