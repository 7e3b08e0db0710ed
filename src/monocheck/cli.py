"""The `monocheck` command. Each subcommand is imported only when it is used."""

import errno
import importlib
import io
import os
import signal
import sys
from contextlib import suppress

import click

from monocheck.errors import MonocheckError, refuse_windows
from monocheck.printable import printable

COMMANDS = (
    *("check", "hunt", "prove", "replay", "new", "report", "compare", "bench"),
    *("post", "unpack"),
    *("validate", "show", "generate", "vectors", "bound", "odds"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"monocheck.commands.{cmd_name}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="monocheck")
def monocheck() -> None:
    """Check, search and rank Monopoly codecs and simulators.

    \b
    Example:
      monocheck new mine && monocheck check implementations/mine
    """


def _drop_broken_streams() -> None:
    """Python would otherwise meet the same error as it exits, and change the exit status."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(nowhere, stream.fileno())


def _hang_up(*_: object) -> None:
    """Ends the run as Ctrl-C does. Printing to the lost terminal must not cost the results."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the shell passes on another
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        try:
            os.write(descriptor, b"")
        except OSError:
            os.dup2(nowhere, descriptor)
    raise KeyboardInterrupt


def _run() -> int:
    refuse_windows()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, _hang_up)
    # Before NumPy loads: its threads only slow small matrices down, the more so on busy cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be beyond the locale
    try:
        status = monocheck.main(prog_name="monocheck", standalone_mode=False)
    except SystemExit as stop:
        if stop.code:  # as Click and Rich answer a closed pipe
            raise OSError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise
    print(end="", flush=True)  # so that a full disk shows here
    return status if isinstance(status, int) else 0


def _in_words(error: BaseException) -> MonocheckError:
    if isinstance(error, MonocheckError):
        return error
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        return MonocheckError(f"{where}{error.strerror or error}")
    if isinstance(error, UnicodeEncodeError) and error.encoding != "utf-8":
        problem = f"{error.object[:200]!a} cannot be spelt in this locale"
        return MonocheckError(f"{problem}: use one with UTF-8, such as LC_ALL=C.UTF-8")
    from monocheck.config.options import Options
    from monocheck.faults import save_traceback

    return MonocheckError(
        f"a fault in monocheck: {error!r}; {save_traceback(error, Options().home)}"
    )


def _show(error: BaseException) -> None:
    if isinstance(error, click.ClickException):
        error.show()
    elif isinstance(error, click.Abort | KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
    else:
        said = _in_words(error)
        click.echo(f"error: {printable(said.message)}", err=True)
        for line in said.details:
            click.echo(f"       {printable(line)}", err=True)


def main() -> None:
    """Exit status 1 always means a verdict, so every other mishap is turned into 2."""
    try:
        status = _run()
    except (Exception, KeyboardInterrupt) as error:
        status = 2
        with suppress(OSError):  # stderr may be full or closed too
            _show(error)
    _drop_broken_streams()
    sys.exit(status)
