"""What holds for every submission, of either kind."""

import pytest

from monocheck.conformance.check import Check
from monocheck.conformance.trial import Trial
from monocheck.entries.near_misses import misnamed_files, misplaced_files
from monocheck.errors import MissingLanguage, SubmissionError


@pytest.mark.check("submission.runs")
def test_it_can_be_read_built_and_run(trial: Trial, check: Check) -> None:
    found, folder = trial.found, trial.planned.entry.path
    misnamed = misnamed_files(folder)
    if isinstance(found, MissingLanguage):
        check.skip(found.message, found.details)
    if isinstance(found, SubmissionError):
        near_misses = misnamed + (misplaced_files(folder) if trial.is_unread else [])
        check.fail(found.message, [*near_misses, *found.details], found.witness, found.replay)
    if isinstance(found, Exception):
        raise found
    if stopped := getattr(found, "stopped", None):  # only a simulator is forgiven that
        message = f"the simulator {stopped}, so the last result that it printed is judged"
        return check.warn(message, [found.how_it_ran])
    if misnamed:
        return check.warn(misnamed[0], [*misnamed[1:], found.how_it_ran])
    return check.ok(found.how_it_ran)
