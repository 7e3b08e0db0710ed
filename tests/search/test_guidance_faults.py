"""A part that only guides is dropped when it raises. The entry keeps its verdict, and is warned."""

import errno
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from monocheck.codec.analysis import measures
from monocheck.codec.in_process import Functions, FunctionsUnderTest
from monocheck.codec.under_test import open_codec
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.conformance.plan import planned
from monocheck.conformance.trial import Trial, own_fault
from monocheck.entries.discovery import Entry
from monocheck.entries.manifest import Manifest
from monocheck.errors import SandboxError
from monocheck.faults import RAISE_FAULTS, GuidanceFaults
from monocheck.reports.content.notices import notices
from monocheck.results.evidence import no_progress
from monocheck.results.model import EntryResult
from monocheck.round_trips.round_trip import WarmRunsDiffer
from monocheck.search import loop, shrink
from monocheck.search.instrumentation import comparisons
from monocheck.search.instrumentation.observer import Observer
from monocheck.search.objectives import RoundTripFailed
from monocheck.search.stages import observing
from monocheck.search.stages.worst_case import WorstCase
from monocheck.search.worst_case import fractional_size
from monocheck.search.worst_case.cost_model import survey
from monocheck.testing import check_codec
from monocheck.time_limit import OutOfTime
from support import echo_codec, load

CLIMB = 'the stage "worst-case search"'


@pytest.fixture(autouse=True)
def _as_outside_the_tests(monkeypatch):
    monkeypatch.delenv(RAISE_FAULTS)


def broken(*_, **__):
    raise IndexError("planted")


def throw(error):
    raise error


def saved_text(line):
    return Path(line.removeprefix("the traceback is in ")).read_text()


def assert_warns_of(part, evidence):
    result = evidence.summarise(EntryResult(path="a", name="a", verdict="pass"))
    (warning,) = notices(result)
    assert warning.tag == "WARN"
    assert f"{part} was dropped" in warning.headline
    assert "in broken" in saved_text(warning.details[0])


def evidence_on(tmp_path, cases, decode=str):
    languages = {"python": replace(LANGUAGES["python"], cases=cases)}
    options = Options(home=str(tmp_path), languages=languages, prove=False)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(LANGUAGES, "python", languages["python"])
        return FunctionsUnderTest(Functions(str, decode), Manifest(), options).evidence


@pytest.mark.parametrize("name", ["__init__", "add", "readiness", "propose", "learn"])
def test_the_cases_of_a_stage_that_raises_go_to_the_others(name, tmp_path, monkeypatch):
    monkeypatch.setattr(WorstCase, name, broken)
    evidence = evidence_on(tmp_path, 600)
    assert_warns_of(CLIMB, evidence)
    assert evidence.sources.get("worst-case search", 0) <= 48
    assert evidence.cases >= 600


@pytest.mark.parametrize(
    ("part", "owner", "name"),
    [
        ("the dictionary", loop, "extract_statements"),
        ("the cost model", survey, "survey"),
        ("the fractional size", fractional_size.Numeral, "digits"),
        ("the hints", measures, "hints_for"),
    ],
)
def test_the_climb_goes_on_without_a_model_that_raises(part, owner, name, tmp_path, monkeypatch):
    monkeypatch.setattr(owner, name, broken)
    evidence = evidence_on(tmp_path, 1_600)
    assert_warns_of(part, evidence)
    assert evidence.sources["worst-case search"] > 400


def test_a_failure_outlives_the_shrinker(tmp_path, monkeypatch):
    monkeypatch.setattr(shrink, "simpler_states", broken)
    evidence = evidence_on(tmp_path, 100, decode=lambda text: text.replace("65535", "0"))
    assert "comes back wrong" in evidence.failure.message
    assert_warns_of("the shrinker", evidence)


@pytest.mark.parametrize(
    ("owner", "name"), [(Observer, "__init__"), (Observer, "observe"), (comparisons, "pairs_of")]
)
def test_an_observer_that_raises_is_dropped_once(owner, name, tmp_path, monkeypatch):
    monkeypatch.setattr(owner, name, broken)
    monkeypatch.setattr(observing, "WARM_UP", 32)
    languages = {"python": replace(LANGUAGES["python"], cases=200)}
    options = Options(home=str(tmp_path / "home"), languages=languages)
    folder = echo_codec(tmp_path / "a", encoder_py="s = input()\nprint(s if s != 'no' else '')")
    with open_codec(load(folder, options), options) as codec:
        assert_warns_of("the observer", codec.evidence)
        assert (codec.evidence.failure, codec.evidence.branches) == (None, None)


def test_a_check_of_functions_keeps_the_traceback_that_it_warns_of(monkeypatch):
    monkeypatch.setattr(measures, "hints_for", broken)
    (warning,) = check_codec(str, str, effort="quick").warnings
    file = Path(warning.partition("the traceback is in ")[2])
    assert "in broken" in file.read_text()
    shutil.rmtree(file.parents[1])


@pytest.mark.parametrize(
    "error",
    [
        *(RoundTripFailed(None, "a stage"), WarmRunsDiffer(), KeyboardInterrupt()),
        *(OutOfTime("late"), SandboxError("broken"), OSError(errno.ENOSPC, "full")),
    ],
    ids=repr,
)
def test_what_bears_on_the_verdict_is_never_swallowed(error, tmp_path):
    faults = GuidanceFaults(str(tmp_path))
    with pytest.raises(type(error)):
        faults.attempt("the part", throw, error)
    assert faults.warnings == ()


def test_a_part_that_was_dropped_is_not_called_again(tmp_path):
    faults = GuidanceFaults(str(tmp_path))
    faults.attempt("one", broken)
    assert (faults.attempt("one", int, "1"), faults.attempt("other", int, "1")) == (None, 1)


def test_the_tests_take_such_a_fault_for_an_error(tmp_path, monkeypatch):
    monkeypatch.undo()
    with pytest.raises(IndexError):
        GuidanceFaults(str(tmp_path)).attempt("the part", broken)


def test_an_internal_fault_saves_one_traceback_and_says_where(tmp_path):
    entry = planned(Entry(tmp_path / "a", "codec"), False)
    trial = Trial(entry, Options(home=str(tmp_path)), no_progress, None)
    error, said = IndexError("planted"), set()
    for check_id in ("codec.round-trip", "codec.floor"):
        with pytest.raises(IndexError):
            throw(error)
        said.add(trial.record_fault(check_id, error).details)
    ((line,),) = said
    assert "in throw" in saved_text(line)


def test_a_traceback_that_cannot_be_saved_does_not_hide_the_fault(tmp_path):
    (tmp_path / "home").write_text("a file")
    message, (line,) = own_fault(IndexError("planted"), str(tmp_path / "home"))
    assert "planted" in message
    assert line.startswith("the traceback was not saved")


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENOMEM])
def test_a_machine_that_runs_out_is_no_fault_in_monocheck(number, tmp_path):
    message, details = own_fault(OSError(number, "", "/some/folder/file"), str(tmp_path))
    assert message.startswith("could not be checked on this machine: ")
    assert (message.endswith(" /some/folder"), details) == (True, ())


def test_a_full_disk_is_known_in_a_copy_of_a_tree_and_a_missing_file_is_not_one(tmp_path):
    full = shutil.Error([("a", "b", str(OSError(errno.ENOSPC, "full")))])
    assert "no space left on device" in own_fault(full, str(tmp_path))[0]
    assert "fault in monocheck" in own_fault(OSError(errno.ENOENT, "gone"), str(tmp_path))[0]
