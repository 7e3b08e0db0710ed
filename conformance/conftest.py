"""Parametrises each check over the entries, and turns pytest's reports into results."""

import os
from collections.abc import Generator

import msgspec
import pytest

from monocheck.conformance.check import Check
from monocheck.conformance.plan import plan_of
from monocheck.conformance.properties import EXAMPLES, Falsifier
from monocheck.conformance.stash import PROGRESS, REPLAY
from monocheck.conformance.trial import Trial
from monocheck.entries.discovery import post_of
from monocheck.printable import printable
from monocheck.results.evidence import EntryUnderTest, no_progress
from monocheck.results.model import CheckResult
from monocheck.sandbox.levels import UNSEALED_WARNING

_TRIALS = pytest.StashKey[list[Trial]]()
_CHECK = pytest.StashKey[Check]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "xdist_group(name): tests that share a worker")


def _trials(config: pytest.Config) -> list[Trial]:
    if _TRIALS not in config.stash:
        plan, progress = plan_of(config), config.stash.get(PROGRESS, no_progress)
        if hasattr(config, "workerinput"):
            os.chdir(plan.folder)
        replay = config.stash.get(REPLAY, None)
        config.stash[_TRIALS] = [Trial(e, plan.options, progress, replay) for e in plan.entries]
        for trial in config.stash[_TRIALS]:
            config.add_cleanup(trial.close)
    return config.stash[_TRIALS]


def _trial_of(item: pytest.Item) -> Trial | None:
    index = item.callspec.params.get("trial") if hasattr(item, "callspec") else None
    if not isinstance(index, int) or not item.get_closest_marker("check"):
        return None
    return _trials(item.config)[index]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if not (marker := metafunc.definition.get_closest_marker("check")):
        return
    chapter, named = marker.args[0].partition(".")[0], plan_of(metafunc.config).checks
    entries = [trial.planned.entry for trial in _trials(metafunc.config)]
    languages = plan_of(metafunc.config).options.languages
    cases = [
        pytest.param(index, id=printable(entry.name), marks=pytest.mark.xdist_group(str(index)))
        for index, entry in enumerate(entries)
        if chapter in ("submission", entry.kind)
        or (chapter == "post" and post_of(entry.path, languages))
        if not named or marker.args[0] in named
    ]
    metafunc.parametrize("trial", cases, indirect=True)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Entry by entry, `submission.runs` first; without the checks that no entry is due."""
    ours = [item for item in items if "trial" in getattr(item, "fixturenames", ())]
    ours = [item for item in ours if item.get_closest_marker("check")]
    by_trial: dict[Trial | None, list[pytest.Item]] = {}
    for item in sorted(ours, key=lambda item: item.path.stem != "test_submission"):
        by_trial.setdefault(_trial_of(item), []).append(item)
    taken = set(ours)
    items[:] = [item for item in items if item not in taken]
    for trial in config.stash.get(_TRIALS, []):
        trial.checks_due = len(by_trial.get(trial, ()))
        items += by_trial.get(trial, ())


def pytest_report_collectionfinish(config: pytest.Config) -> list[str]:
    if _TRIALS not in config.stash:
        return []
    options = plan_of(config).options
    facts = f"monocheck: seed {options.seed}, effort {options.effort}, sandbox {options.sandbox}"
    warnings = [UNSEALED_WARNING] * (options.sandbox == "limits") + [*plan_of(config).warnings]
    return [facts, *(printable(f"warning: {warning}") for warning in warnings)]


@pytest.fixture
def trial(request: pytest.FixtureRequest) -> Trial:
    index: int = request.param
    return _trials(request.config)[index]


@pytest.fixture
def check(request: pytest.FixtureRequest) -> Check:
    request.node.stash[_CHECK] = Check(request.node.get_closest_marker("check").args[0])
    return request.node.stash[_CHECK]  # type: ignore[no-any-return]


@pytest.fixture
def falsify(pytestconfig: pytest.Config) -> Falsifier:
    options, is_replay = plan_of(pytestconfig).options, pytestconfig.stash.get(REPLAY, None)
    return Falsifier(
        options.seed, 0 if is_replay or options.shared_only else EXAMPLES[options.effort]
    )


def _under_test(trial: Trial, check: Check) -> EntryUnderTest:
    if isinstance(trial.found, Exception):
        check.skip("needs submission.runs to pass")
    if trial.fault:
        raise trial.fault  # to go on would only meet it again
    return trial.found


codec = pytest.fixture(_under_test, name="codec")
simulator = pytest.fixture(_under_test, name="simulator")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    if (trial := _trial_of(item)) is None:
        return (yield)
    with trial.on_the_clock():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    trial = _trial_of(item)
    if trial is None or call.when == "teardown" or (call.when == "setup" and report.passed):
        return report
    check = item.stash[_CHECK]
    if check.result:
        result = trial.record(check.result)
    else:
        error = call.excinfo.value if call.excinfo else RuntimeError("no outcome")
        result = trial.record_fault(check.id, error)
    if result.outcome == "fail":  # also one that is kept from an earlier run
        report.outcome, report.longrepr = "failed", "\n".join(result.lines())
    if trial.planned.known_failure:
        _expect_failure(report, trial, result)
    vars(report)["monocheck"] = msgspec.json.encode(trial.result).decode()
    return report


def pytest_runtest_teardown(item: pytest.Item, nextitem: pytest.Item | None) -> None:
    if (trial := _trial_of(item)) and not (nextitem and _trial_of(nextitem) is trial):
        trial.close()


def _expect_failure(report: pytest.TestReport, trial: Trial, result: CheckResult) -> None:
    if result.outcome == "fail":
        report.outcome, report.wasxfail = "skipped", "a known failure"
    elif trial.verdict == "pass":
        report.outcome = "failed"
        report.longrepr = "it passes, but the judge's settings list it under known_failures"
