"""`monocheck new`: a small working entry to start from."""

import os
from importlib.resources import files
from pathlib import Path

import click

from monocheck.config.file_names import DEFAULT_PATH
from monocheck.config.languages import LANGUAGES
from monocheck.errors import UsageError
from monocheck.files import write_atomically
from monocheck.results.findings import shell_path

_STARTERS = files("monocheck") / "starters"
_FILES = {
    "codec": ("encoder{}", "decoder{}", "submission.toml", "README.md"),
    "simulator": ("simulator{}", "README.md"),
}
_EXTENSIONS = {
    name: language.extensions[0]
    for name, language in LANGUAGES.items()
    if (_STARTERS / "codec" / f"encoder{language.extensions[0]}").is_file()
}


@click.command()
@click.argument("name")
@click.option(
    "--kind",
    type=click.Choice(list(_FILES), case_sensitive=False),
    default="codec",
    show_default=True,
    help="Which problem it solves: compression, or the odds.",
)
@click.option(
    "--language",
    type=click.Choice(list(_EXTENSIONS), case_sensitive=False),
    default="python",
    show_default=True,
)
def new(name: str, kind: str, language: str) -> int:
    """Write a small entry that passes at once, in implementations/NAME.

    A NAME with a slash, such as ./mine, is the folder itself. Nothing is ever overwritten.

    \b
    Example:
      monocheck new mine --kind simulator --language rust
    """
    folder = _make_folder(name)
    for pattern in _FILES[kind]:
        file = pattern.format(_EXTENSIONS[language])
        write_atomically(folder / file, (_STARTERS / kind / file).read_bytes())
        click.echo(f"wrote {shell_path(folder / file)}")
    click.echo(f"next: monocheck check {shell_path(folder)}")
    return 0


def _make_folder(name: str) -> Path:
    folder = Path(name) if "/" in name.rstrip("/") else Path(DEFAULT_PATH, name)
    own = os.path.basename(name.rstrip("/"))
    # `check` takes such names for hidden folders and editors' backups, and would pass over them.
    if not own.strip() or own.startswith((".", "#")) or own.endswith("~"):
        raise UsageError(f"NAME is {own!r}, but may not be empty, start with . or #, or end with ~")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_taken = any(folder.iterdir())
    except OSError as cause:
        raise UsageError(f"{folder}: cannot be made a folder: {cause.strerror}") from None
    if is_taken:
        raise UsageError(
            f"{folder}: already exists, and is left as it is", ["Choose another NAME."]
        )
    return folder
