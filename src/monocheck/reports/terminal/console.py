"""The consoles that commands print to."""

from rich.console import Console

# Wide enough that a table in a log or a pipe is never squeezed.
_WIDTH_WITHOUT_TERMINAL = 160


def make_console(*, stderr: bool = False) -> Console:
    """A console with markup off, so that no text from a submission is read as a style."""
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_WITHOUT_TERMINAL
    return console
