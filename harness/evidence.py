"""What every record of evidence offers, whichever kind of entry it is about."""

from collections.abc import Callable, Sequence
from typing import Protocol

from monocheck.harness.results import CheckResult, EntryResult

Progress = Callable[[int, int], None]  # cases done, cases planned


def no_progress(done: int, planned: int) -> None:
    """For callers that show none."""


class Evidence(Protocol):
    @property
    def how_it_ran(self) -> str:
        """One line for a passing `submission.runs`: what was detected about input and output."""

    def summarise(self, result: EntryResult, checks: Sequence[CheckResult]) -> EntryResult:
        """`result` with the figures that this record holds. Its verdict is already set."""
