"""`--monocheck-json`: the results of `monocheck check --json`, from the user's own pytest."""

from pathlib import Path

import msgspec
import pytest

from monocheck.conformance.plan import plan_of
from monocheck.conformance.trial import unchecked
from monocheck.files import refuse_unwritable
from monocheck.results.model import EntryResult, results_of, write_results
from monocheck.results.versions import versions


class ResultsFile:
    """It listens to reports, which reach the controller from xdist's workers too."""

    def __init__(self, config: pytest.Config, path: Path) -> None:
        refuse_unwritable({"--monocheck-json": path})
        self._config, self._path = config, path
        self._heard: dict[str, EntryResult] = {}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if encoded := getattr(report, "monocheck", None):
            result = msgspec.json.decode(encoded, type=EntryResult)
            self._heard[result.path] = result

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        if self._path.exists() and all(e.verdict == "incomplete" for e in self._heard.values()):
            return  # older results are worth more than none
        plan = plan_of(self._config)
        entries = [self._heard.get(each.entry.id) or unchecked(each) for each in plan.entries]
        was_interrupted = exitstatus == pytest.ExitCode.INTERRUPTED
        results = results_of(entries, plan.options, versions(), interrupted=was_interrupted)
        write_results(results, self._path)
