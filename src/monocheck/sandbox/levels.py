"""Finding the strongest sandbox that works on this machine, by trying each."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from monocheck.config.options import SANDBOX_LEVELS, Limits, SandboxLevel
from monocheck.errors import SandboxError, UsageError
from monocheck.files import require_room
from monocheck.sandbox.sandbox import Cell, Job, remove_tree
from monocheck.sandbox.server import LEAST_ROOM_MIB, Server
from monocheck.sandbox.toolchain import GUEST
from monocheck.sandbox.view import View, view_for

UNSEALED_WARNING = (
    "submissions run under limits alone, so they can read and change your files and use the "
    "network. Run only code that you trust, or use Linux with bubblewrap or Landlock."
)


class NoSandbox(UsageError):
    """No sandbox works here, and the judge has not agreed to do without."""


@contextmanager
def new_cell(level: SandboxLevel, view: View) -> Iterator[Cell]:
    cell = Cell(Path(tempfile.mkdtemp(prefix="monocheck-")).resolve(), level, view)
    try:
        shutil.copytree(GUEST, cell.given / "guest")
        (cell.given / "program").mkdir()
        yield cell
    finally:
        remove_tree(cell.root)


@cache
def obstacle(level: SandboxLevel) -> str | None:
    """Why this level does not work here; None if it does."""
    if level == "limits":
        return None
    if sys.platform != "linux":
        return "it needs Linux"
    if level == "bubblewrap" and not shutil.which("bwrap"):
        return "bwrap is not installed"
    idle = Job((), {"PATH": ""}, Limits())
    with new_cell(level, view_for((), ())) as cell, Server(cell, idle) as server:
        try:
            server.run([], seconds=1)
        except SandboxError as error:
            return error.details[-1] if error.details else error.message
    return None


def strongest_level() -> SandboxLevel:
    return next(level for level in SANDBOX_LEVELS if obstacle(level) is None)


def choose_level(
    wanted: SandboxLevel | None, *, required: bool = False, flag: str = "--sandbox"
) -> SandboxLevel:
    """The `wanted` level, or else the strongest. Raises `UsageError` if it will not do.

    Limits alone are used only if `wanted`, and never if a sandbox is `required`. `flag` is the
    option to name in the advice.
    """
    require_room(LEAST_ROOM_MIB)  # or a full disk could be taken for a sandbox that does not work
    level = wanted or strongest_level()
    if reason := obstacle(level):
        raise UsageError(f"the {level} sandbox does not work on this machine: {reason}")
    if level != "limits" or (wanted and not required):
        return level
    reasons = [] if wanted else [f"{each}: {obstacle(each)}" for each in SANDBOX_LEVELS[:-1]]
    if required:
        raise UsageError("a sandbox is required, and limits alone are none", reasons)
    advice = f'If you trust the entries, give {flag} limits, or set sandbox = "limits".'
    raise NoSandbox("no sandbox works on this machine, so nothing was run", [*reasons, advice])
