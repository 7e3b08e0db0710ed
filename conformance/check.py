"""How a conformance test gives its outcome."""

from collections.abc import Sequence
from typing import NoReturn

import pytest

from monocheck.results.evidence import Finding
from monocheck.results.model import CheckResult, Outcome


class Check:
    """The `check` fixture. A test ends with one of these calls, on the fields of a `Finding`."""

    def __init__(self, check_id: str) -> None:
        self.id = check_id
        self.result: CheckResult | None = None

    def _record(self, outcome: Outcome, finding: Finding) -> CheckResult:
        message, details, witness, replay = finding
        self.result = CheckResult(self.id, outcome, message, witness, tuple(details), replay)
        return self.result

    def ok(self, message: str, details: Sequence[str] = (), witness: str | None = None) -> None:
        self._record("pass", Finding(message, details, witness))

    def warn(self, message: str, details: Sequence[str] = (), *case: str | None) -> None:
        self._record("warn", Finding(message, details, *case))

    def fail(self, message: str, details: Sequence[str] = (), *case: str | None) -> NoReturn:
        result = self._record("fail", Finding(message, details, *case))
        pytest.fail("\n".join(result.lines()), pytrace=False)

    def skip(self, message: str, details: Sequence[str] = ()) -> NoReturn:
        pytest.skip(self._record("skipped", Finding(message, details)).lines()[0])
