"""Running pytest on the checks, for a command: silently, and untouched by the project around."""

import io
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field

import msgspec
import psutil
import pytest

from monocheck.conformance.plan import Plan
from monocheck.conformance.stash import PROGRESS, REPLAY, SHARED
from monocheck.errors import SandboxError
from monocheck.results.evidence import Progress, Replay, no_progress
from monocheck.results.model import EntryResult
from monocheck.sandbox.sandbox import remove_tree

ISOLATED = (
    *(f"--config-file={os.devnull}", "--import-mode=importlib", "--noconftest"),
    *("--disable-plugin-autoload", "-pmonocheck", "-pno:cacheprovider", "-pno:faulthandler"),
    "-pno:unraisableexception",  # it ends each run with several garbage collections
    *("--assert=plain", "--capture=no", "--tb=line", "--quiet"),
)
# Its conftest.py goes in by name, since pytest would also run one that lies in the working folder.
_CHECKS = ("--pyargs", "monocheck.conformance", "-pmonocheck.conformance.conftest")
# The last would switch pytest-benchmark off, when a test under xdist runs `monocheck bench`.
_FOREIGN_SETTINGS = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_XDIST_WORKER")
_SECONDS_TO_END, _SECONDS_BETWEEN_LOOKS = 0.5, 0.01


@dataclass(eq=False)
class _Listener:
    """The plugin that hands the plan in and the results out."""

    _plan: Plan
    _on_result: Callable[[EntryResult], None]
    _progress: Progress
    _replay: Replay | None
    _has_workers: bool
    was_interrupted: bool = False
    trouble: list[str] = field(default_factory=list)

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SHARED] = {"plan": msgspec.json.encode(self._plan)}
        config.stash[PROGRESS], config.stash[REPLAY] = self._progress, self._replay

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if encoded := getattr(report, "monocheck", None):
            self._on_result(msgspec.json.decode(encoded, type=EntryResult))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.trouble += report.longreprtext.splitlines()[-1:]

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.trouble.append(excinfo.exconly())

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.was_interrupted = excinfo.type is KeyboardInterrupt
        if self.was_interrupted:
            # A second Ctrl-C must not cost the results.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            if self._has_workers:  # xdist would wait for them to finish their checks
                _end_workers()


def _end_workers() -> None:
    """A sandbox ends by itself, with all that runs in it, when its owner is gone."""
    descendants = psutil.Process().children(recursive=True)
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            child.kill()
    deadline = time.monotonic() + _SECONDS_TO_END
    for process in descendants:
        with suppress(psutil.Error):
            # Not `wait`: an orphan stays a zombie until init reaps it, which some never do.
            while process.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
            process.kill()


@contextmanager
def own_environment() -> Iterator[io.StringIO]:
    """Gives what is printed. Workers share one temp folder, so that a killed one leaves nothing."""
    saved, saved_folder = dict(os.environ), tempfile.gettempdir()
    root = tempfile.tempdir = os.environ["TMPDIR"] = tempfile.mkdtemp(prefix="monocheck-")
    for name in _FOREIGN_SETTINGS:
        os.environ.pop(name, None)
    # Workers start with `python -c`, which would import from the folder of the submissions.
    os.environ["PYTHONSAFEPATH"] = "1"
    # Other packages' plugins for Hypothesis have no say in a verdict, and can be slow to import.
    os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
    try:
        with redirect_stdout(io.StringIO()) as said, redirect_stderr(said):
            yield said
    finally:
        tempfile.tempdir = saved_folder
        os.environ.clear()
        os.environ.update(saved)
        remove_tree(root)


def run_plan(
    plan: Plan,
    workers: Sequence[str],
    on_result: Callable[[EntryResult], None],
    progress: Progress = no_progress,
    replay: Replay | None = None,
) -> None:
    """`workers` are xdist's `--tx` specifications; with none, this process does the checks.

    `on_result` gets an entry's result so far after each of its checks.
    """
    listener = _Listener(plan, on_result, progress, replay, bool(workers))
    spread = ["-pxdist", "--dist=loadgroup", "--no-loadscope-reorder"] if workers else []
    arguments = [*_CHECKS, *ISOLATED, *spread]
    with own_environment() as said:
        status = pytest.main([*arguments, *(f"--tx={w}" for w in workers)], [listener])
    if listener.was_interrupted:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED) or listener.trouble:
        last_words = listener.trouble or said.getvalue().strip().splitlines()[-3:]
        raise SandboxError("the checks could not be run", last_words)
