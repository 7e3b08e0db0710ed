"""No test here holds a time to a bound that a slow machine could miss."""

import json

import pytest

from monocheck.config.options import Options
from monocheck.conformance.benchmarks import _Rounds
from monocheck.conformance.speed.workloads import empty_like, workloads
from monocheck.results.model import Timing
from monocheck.spec.compression import format_state
from monocheck.strategies.generators.uniform import uniform_states
from support import ECHO, check_of, echo_codec, few_cases, load, monocheck, write_submission

BRIEF = ("--effort", "quick", "--seed", 1, "--benchmark-max-time", 0.01)


def bench(*args, cwd):
    few_cases(cwd)
    done = monocheck("bench", *args, *BRIEF, "--json", "r.json", cwd=cwd)
    assert "Traceback" not in done.stdout + done.stderr
    entries = json.loads((cwd / "r.json").read_text())["submissions"]
    return done, {entry["name"]: entry for entry in entries}


@pytest.mark.slow
def test_it_times_the_entries_that_pass_and_no_others(tmp_path):
    monocheck("new", "good", cwd=tmp_path)
    monocheck("new", "chain", "--kind", "simulator", cwd=tmp_path)
    lossy = {"encoder.py": ECHO, "decoder.py": "print(input().replace('true', 'false'))"}
    write_submission(tmp_path / "implementations" / "lossy", lossy)
    write_submission(
        tmp_path / "implementations" / "chain", {"submission.toml": "rolls = 1_000_000"}
    )
    done, entries = bench(cwd=tmp_path)

    assert done.returncode == 1
    assert entries["lossy"]["bench"] is None
    assert "FAIL  lossy  codec.round-trip" in done.stdout
    assert list(entries["good"]["bench"]) == ["encoder", "decoder"]
    for timing in entries["good"]["bench"].values():
        assert min(timing["seconds"], timing["start_up_seconds"]) > 0
        assert timing["rounds"] >= 3
        assert min(timing[f"{part}iqr_seconds"] for part in ("", "start_up_", "work_")) > 0
        assert timing["work_seconds"] >= 0
        assert timing["peak_bytes"] > 1 << 20
    rolling = entries["chain"]["bench"]["simulator"]
    assert rolling["rolls_per_second"] == pytest.approx(1e6 / rolling["seconds"])
    rows = [line.split()[:3] for line in done.stdout.splitlines()]
    assert ["1", "good", "pass"] in rows
    assert ["1", "chain", "pass"] in rows
    assert not (tmp_path / ".benchmarks").exists()


@pytest.mark.slow
def test_a_saved_run_can_be_compared_with_and_a_regression_fails(tmp_path):
    folder = write_submission(tmp_path / "echo", {"encoder.py": ECHO, "decoder.py": ECHO})
    assert bench(folder, "--benchmark-save", "before", cwd=tmp_path)[0].returncode == 0
    (file,) = tmp_path.glob(".benchmarks/*/0001_before.json")
    saved = json.loads(file.read_text())
    names = [each["fullname"] for each in saved["benchmarks"]]
    assert sorted(names) == [
        f"benchmarks.py::test_{kind}[echo-{role}]"
        for kind in ("speed", "work")
        for role in ("decoder", "encoder")
    ]

    # No program starts in a microsecond, and none that passes takes an hour.
    for each in saved["benchmarks"]:
        each["stats"]["median"] = 1e-6 if each["name"] == "test_speed[echo-encoder]" else 3600
    file.write_text(json.dumps(saved))
    flags = ("--benchmark-compare", "--benchmark-compare-fail", "median:10%")
    done, entries = bench(folder, *flags, cwd=tmp_path)
    assert (done.returncode, entries["echo"]["verdict"]) == (1, "pass")
    assert "0001_before" in done.stdout
    regressions = [line for line in done.stdout.splitlines() if "has failed" in line]
    assert ["echo-encoder" in line for line in regressions] == [True]


@pytest.mark.parametrize(
    ("encoder", "speed"),
    [
        (ECHO, "reuse"),
        ("import sys;sys.meta_path+=[0];print(input()+' '*len(sys.meta_path))", "fork"),
        ("import os;print(input(),*map(' \\t'.__getitem__,(b%2 for b in os.urandom(9))))", None),
    ],
    ids=["plain", "keeps state", "random"],
)
def test_work_is_timed_warm_only_where_that_gives_the_fresh_outputs(tmp_path, encoder, speed):
    options = Options()
    entry = load(echo_codec(tmp_path, encoder_py=encoder), options)
    with workloads(entry, options) as programs:
        fresh, warm = programs["encoder"]
        assert (warm and warm.runner.speed) == speed
        with empty_like(warm or fresh, options) as empty:
            assert empty.runner.speed == (speed or "fresh")
            assert [run.stdout for run in empty.run()] == [b""] * (8 if warm else 1)


def test_work_is_the_median_difference_from_the_empty_program_beside_it():
    drifting = _Rounds(program=[11, 22, 33, 44, 135], empty=[10, 20, 30, 40, 50])
    timing = drifting.add_work_to(Timing(33, 5, 0))
    assert timing.work_seconds == 3
    assert timing.work_iqr_seconds > 0
    assert _Rounds([1], [2]).add_work_to(timing).work_seconds == 0
    assert _Rounds([1], []).add_work_to(Timing(1, 1, 0)).work_seconds is None


def test_an_entry_that_goes_wrong_only_while_it_is_timed_fails(tmp_path):
    timed = format_state(next(uniform_states()))
    decoder = f"state = input()\nprint(state if state != {timed!r} else 'oops')\n"
    folder = write_submission(tmp_path / "picky", {"encoder.py": ECHO, "decoder.py": decoder})
    done, entries = bench(folder, cwd=tmp_path)
    assert (done.returncode, entries["picky"]["bench"], entries["picky"]["score"]) == (
        1,
        None,
        None,
    )
    assert "FAIL  picky  submission.runs: while it was timed" in done.stdout
    assert check_of(entries["picky"], "submission.runs")["witness"] == timed


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--benchmark-save", "a/b"], "Must not contain"),
        (["--benchmark-compare", "--benchmark-compare-fail", "slow"], "Could not parse"),
        (["--benchmark-compare-fail", "min:5%"], "needs --benchmark-compare"),
    ],
)
def test_a_bad_option_is_refused_before_any_entry_is_looked_for(tmp_path, flags, cause):
    done = monocheck("bench", *flags, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
