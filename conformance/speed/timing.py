"""Running the benchmarks for a command: in this process, one at a time, never under xdist."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest
from pytest_benchmark.session import PerformanceRegression

from monocheck.config.options import Options
from monocheck.conformance.engine import ISOLATED, own_environment
from monocheck.entries.discovery import Entry
from monocheck.errors import UsageError
from monocheck.results.evidence import Progress
from monocheck.results.model import Timing

BENCH = pytest.StashKey["Bench"]()

_CHECKS = Path(__file__).resolve().parent.parent
# A saved run names each benchmark from the root, which must not depend on where monocheck lives.
_ARGUMENTS = (
    *(str(_CHECKS / "benchmarks.py"), f"--rootdir={_CHECKS}", *ISOLATED, "-pbenchmark"),
    *("--quiet", "--tb=no", "-rN", "--benchmark-columns=min,median,max,iqr,rounds"),
)


class Bench:
    """The plugin that hands the entries in and the figures out."""

    def __init__(self, entries: Sequence[Entry], options: Options, progress: Progress) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.options = options
        self.timings: dict[str, dict[str, Timing]] = {}
        self.errors: dict[str, BaseException] = {}
        self.has_regressed = False
        self._progress = progress

    def run(self, flags: Sequence[str]) -> str:
        """Returns what pytest-benchmark had to say."""
        status: int = pytest.ExitCode.OK
        with own_environment() as said:
            try:
                status = pytest.main([*_ARGUMENTS, *flags], [self])
            except PerformanceRegression:
                self.has_regressed = True
            except OSError as cause:
                raise UsageError(f"{cause.filename}: cannot be written: {cause.strerror}") from None
        if status == pytest.ExitCode.INTERRUPTED:
            raise KeyboardInterrupt
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            last_words = said.getvalue().strip().splitlines()[-1:]
            raise UsageError("the benchmarks could not be run", last_words)
        return said.getvalue().strip("\n")

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[BENCH], self._option = self, config.option

    def rounds_for(self, seconds_per_round: float) -> int:
        fitting = int(float(self._option.benchmark_max_time) / seconds_per_round)
        return max(int(self._option.benchmark_min_rounds), fitting)

    def pytest_runtest_setup(self, item: pytest.Function) -> None:
        path = str(item.callspec.params["path"])
        share = list(self.entries).index(path) / len(self.entries)
        self._progress(share, f"timing {self.entries[path].name}")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Function, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.errors.setdefault(str(item.callspec.params["path"]), call.excinfo.value)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        return "", "", ""  # no row of dots
