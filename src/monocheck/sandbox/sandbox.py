"""One long-lived sandbox with a server in it, at any of the three levels."""

import fcntl
import marshal
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from monocheck.config.options import Limits, SandboxLevel
from monocheck.sandbox.monitor import MIB
from monocheck.sandbox.toolchain import PYTHON
from monocheck.sandbox.view import DEVICES, MACHINE_FACTS, View

_STOP_SECONDS = 10
# The monitor enforces the memory limit. This only bounds the damage while monocheck is suspended,
# and is far off because runtimes reserve much more than they use.
_MEMORY_BACKSTOP = 16
_OPEN_FILES = 1024
_FIRST_SPARE_FD = 10  # clear of those that the launcher assigns


@dataclass(frozen=True)
class Cell:
    """A temporary folder with one program and a copy of `guest/`, and how to seal its sandboxes."""

    root: Path
    level: SandboxLevel
    view: View

    @property
    def given(self) -> Path:
        """The folder that a sandbox gets to read, by its path outside."""
        return self.root / "given"

    @property
    def given_inside(self) -> str:
        return "/sandbox" if self.level == "bubblewrap" else str(self.given)

    def python_command(self, module: str) -> list[str]:
        """Arguments that make Python run `main` of a module in `guest/`."""
        code = f"import sys; sys.path.insert(0, {self.given_inside!r}); import guest.{module} as m"
        return ["-c", f"{code}; del sys.path[0]; m.main()"]


@dataclass(frozen=True)
class Job:
    """What a sandbox's server runs."""

    argv: tuple[str, ...]
    environment: dict[str, str]  # `{scratch}` in a value stands for the scratch folder
    limits: Limits
    warm: bool = False  # `argv` is itself the server
    takes_plan: bool = False  # the warm server wants the scratch settings as a last argument
    building: bool = False  # the program's folder is the working folder, and is writable
    is_watcher: bool = False  # `argv` looks into its child's memory, and seals that child itself
    output_file: str = ""
    input_file: str = ""  # a run finds its stdin under this name too
    keeps_output: bool = False  # a run that is out of time still gives what it printed
    maps_shadow_memory: bool = False  # so only the monitor can bound its memory
    links: dict[str, str] = field(default_factory=dict)  # put in the scratch folder for each run


def remove_tree(folder: Path | str) -> None:
    """Deletes a folder, even if a submission made parts of it unreadable or very deep."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.path.lexists(folder):
        subprocess.run(["chmod", "-R", "u+rwx", folder], capture_output=True)
        subprocess.run(["rm", "-rf", folder], capture_output=True)


def _spare(descriptor: int) -> int:
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, _FIRST_SPARE_FD)
    os.close(descriptor)
    return moved


class Sandbox:
    def __init__(self, cell: Cell, job: Job) -> None:
        self._cell, self._job = cell, job
        self.scratch = tempfile.mkdtemp(prefix="scratch-", dir=cell.root)
        for name in ("tmp", "shm"):
            os.mkdir(f"{self.scratch}/{name}")
        # Not stdout: bubblewrap keeps that open, which would hide the end of the server.
        (reading, self.requests), (self.replies, writing) = os.pipe(), os.pipe()
        theirs = _spare(reading), _spare(writing)
        os.set_blocking(self.requests, False)
        launcher = [PYTHON, "-I", "-S", "-B", *cell.python_command("launch")]
        try:
            # In a session of its own, so that Ctrl-C reaches monocheck alone, which then tidies up.
            self._process = subprocess.Popen(
                [*self._bubblewrap(), *launcher] if cell.level == "bubblewrap" else launcher,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=theirs,
                env={"LANG": job.environment.get("LANG", "C")},
                cwd="/",
                start_new_session=True,
            )
        finally:
            for end in theirs:
                os.close(end)
        assert self._process.stdin is not None
        self.pid = self._process.pid
        with suppress(BrokenPipeError):  # it failed to start, which its replies will show
            self._process.stdin.write(marshal.dumps(self._plan(*theirs)))
            self._process.stdin.flush()

    def _bubblewrap(self) -> list[str]:
        cell, inside = self._cell, self._cell.given_inside
        own = ["--bind", f"{cell.given}/program", f"{inside}/program"] if self._job.building else []
        return [
            shutil.which("bwrap") or "bwrap",
            *("--unshare-all", "--as-pid-1", "--cap-drop", "ALL", "--hostname", "sandbox"),
            *cell.view.bubblewrap_arguments(),
            *("--proc", "/proc", "--dev", "/dev", "--ro-bind", str(cell.given), inside, *own),
            *("--bind", f"{self.scratch}/tmp", self._folders()[0]),
            *("--bind", f"{self.scratch}/shm", "/dev/shm"),
            *("--remount-ro", "/dev", "--remount-ro", "/", "--"),
        ]

    def _folders(self) -> list[str]:
        if self._cell.level != "bubblewrap":
            return [f"{self.scratch}/tmp"]
        # Programs expect /tmp, but a toolchain that is installed there has to stay in view.
        is_taken = any(path.startswith("/tmp/") for path in self._cell.view.shown)
        return ["/scratch" if is_taken else "/tmp", "/dev/shm"]

    def _plan(self, requests: int, replies: int) -> dict[str, object]:
        cell, job, scratch = self._cell, self._job, self._folders()
        program = f"{cell.given_inside}/program"
        readable, listable = cell.view.landlock_paths() if cell.level == "landlock" else ([], [])
        environment = {"HOME": "{scratch}", "TMPDIR": "{scratch}", **job.environment}
        backstop = max(job.limits.memory_mib, 1024) * MIB * _MEMORY_BACKSTOP
        serving = {
            "scratch": scratch,
            "scratch_limit": job.limits.scratch_mib * MIB,
            "links": job.links,
            "output_limit": job.limits.output_kib * 1024,
            "output_file": job.output_file,
            "input_file": job.input_file,
        }
        return {
            **serving,
            "level": cell.level,
            "requests": requests,
            "replies": replies,
            "warm": job.warm,
            "is_watcher": job.is_watcher,
            "argv": [*job.argv, marshal.dumps(serving).hex()] if job.takes_plan else [*job.argv],
            "environment": {k: v.replace("{scratch}", scratch[0]) for k, v in environment.items()},
            "folder": program if job.building else scratch[0],
            "readable": [*readable, cell.given_inside, *MACHINE_FACTS],
            "listable": listable,
            "writable": [*scratch, *DEVICES, *([program] if job.building else [])],
            "rlimits": {
                "RLIMIT_CORE": 0,
                "RLIMIT_NOFILE": _OPEN_FILES,
                "RLIMIT_FSIZE": job.limits.scratch_mib * MIB,
                **({} if job.maps_shadow_memory else {"RLIMIT_DATA": backstop}),
            },
        }

    def _kill_all(self) -> None:
        with suppress(psutil.Error):
            for process in psutil.Process(self.pid).children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()
        self._process.kill()

    def stop(self) -> str:
        """End every process in it and delete its scratch folder. Returns the launcher's stderr."""
        os.close(self.requests)
        os.close(self.replies)
        if sys.platform != "linux":
            self._kill_all()  # elsewhere the launcher cannot find them
        try:
            _, stderr = self._process.communicate(timeout=_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._kill_all()
            self._process.wait()
            stderr = b""
        remove_tree(self.scratch)
        return stderr.decode(errors="replace").strip()
