"""`monocheck unpack`: a question's answers as a folder of entries."""

import json
import os
from pathlib import Path

import click

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.files import write_atomically
from monocheck.posts.find import POST_NAME
from monocheck.posts.stack_exchange import read_reply
from monocheck.printable import printable
from monocheck.results.findings import shell_path


@click.command()
@click.argument("reply", type=click.Path(path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="answers")
def unpack(reply: Path, folder: Path) -> int:
    """Write each answer in a saved reply of the Stack Exchange API as an entry in FOLDER.

    The default FOLDER is `answers`. Nothing is ever overwritten.

    \b
    Example:
      monocheck unpack reply.json && monocheck check answers
    """
    read = read_reply(reply)
    for answer in read.answers:
        # An author may change their name, but an answer keeps its number.
        number = answer.folder_name.partition("-")[0]
        taken = [*folder.glob(number), *folder.glob(f"{number}-*")]
        entry = taken[0] if taken else folder / answer.folder_name
        if os.path.lexists(entry / POST_NAME):
            click.echo(f"kept {shell_path(entry)}, which is there already")
            continue
        if answer.author and not os.path.lexists(entry / MANIFEST_NAME):
            author = json.dumps(printable(answer.author), ensure_ascii=False)
            write_atomically(entry / MANIFEST_NAME, f"author = {author}\n".encode())
        write_atomically(entry / POST_NAME, answer.post.encode())
        click.echo(f"wrote {shell_path(entry)}")
    if read.has_more:
        click.echo("warning: the reply is one page of several: unpack the next one too", err=True)
    click.echo(f"next: monocheck check {shell_path(folder)}")
    return 0
