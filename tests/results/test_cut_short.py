"""A run that is cut short, or cannot write, says so and loses nothing."""

import json
import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from monocheck.entries.near_misses import misnamed_files
from monocheck.errors import UsageError
from monocheck.files import refuse_unwritable
from monocheck.reports.content.merging import merge
from monocheck.results.model import EntryResult, Results
from monocheck.time_limit import Allowance, OutOfTime, clock_stopped
from support import ECHO, check_of, echo_codec, few_cases, monocheck, run_check, write_submission

LOSSY = "print(input()[1:])"
SLEEPS = "import time\ntime.sleep(600)"
PATIENT = "[limits]\ncodec_seconds = 600"


def test_a_failure_that_cannot_be_saved_is_shown_with_a_warning(tmp_path):
    (tmp_path / ".monocheck").touch()  # permissions would not bind root
    echo_codec(tmp_path / "lossy", decoder_py=LOSSY)
    done, entries = run_check("lossy", cwd=tmp_path)
    assert (done.returncode, entries["lossy"]["verdict"]) == (1, "fail")
    assert done.stdout.count("warning: this was not saved") == 1
    assert "replay: monocheck replay lossy '1;" in done.stdout


@pytest.mark.parametrize(
    ("paths", "said"),
    [
        (["file/out"], "--0 file/out: cannot be written: Not a directory"),
        (["/proc/out"], "cannot be written"),
        (["x" * 300], "cannot be written: File name too long"),
        (["out", "new/../out"], "--0 and --1 cannot both write there"),
        (["out", "out/inner"], "cannot both write there"),
    ],
)
def test_an_output_that_cannot_be_written_is_refused(tmp_path, monkeypatch, paths, said):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    refuse_unwritable({"a": Path("new/out"), "b": Path(os.devnull), "c": Path(os.devnull)})
    with pytest.raises(UsageError, match=said):
        refuse_unwritable({f"--{at}": Path(path) for at, path in enumerate(paths)})
    assert os.listdir() == ["file"]


def test_that_comes_before_the_run(tmp_path):
    echo_codec(tmp_path / "lossy", decoder_py=LOSSY)
    done = monocheck("check", "lossy", "--json=out", "--junit=out", cwd=tmp_path)
    assert (done.returncode, done.stdout, os.listdir(tmp_path)) == (2, "", ["lossy"])


@contextmanager
def stuck_check(folder, output):
    """A check of every entry, once the last has begun to sleep."""
    few_cases(folder, PATIENT)
    asleep = folder / "asleep"
    echo_codec(folder / "all" / "z", encoder_py=f"open({str(asleep)!r}, 'w')\n{SLEEPS}")
    (folder / "tmp").mkdir()
    command = [sys.executable, "-m", "monocheck", "check", "all", "--jobs=1", "--sandbox=limits"]
    with subprocess.Popen(
        ["env", "--default-signal", *command, "--json=results.json"],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "tmp")},
        stdout=output,
        stderr=output,
        text=True,
    ) as process:
        try:
            while not asleep.exists():
                assert process.poll() is None
                time.sleep(0.05)
            yield process
        finally:
            process.kill()


def test_ctrl_c_before_any_verdict_keeps_the_older_results(tmp_path):
    (tmp_path / "results.json").write_text("older")
    with stuck_check(tmp_path, subprocess.PIPE) as process:
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, (tmp_path / "results.json").read_text()) == (2, "older")
    assert "results.json is left as it was" in said


def test_a_closed_terminal_keeps_the_verdicts_so_far_and_says_that_the_run_is_not_whole(tmp_path):
    write_submission(tmp_path / "all" / "a", {"encoder.py": ECHO, "submission.toml": "="})
    window, terminal = pty.openpty()
    with stuck_check(tmp_path, terminal) as process:
        os.close(terminal)
        os.close(window)
        process.send_signal(signal.SIGHUP)
        assert process.wait(timeout=60) == 1
    results = json.loads((tmp_path / "results.json").read_text())
    assert [entry["verdict"] for entry in results["submissions"]] == ["fail", "incomplete"]
    assert (results["complete"], results["interrupted"]) == (False, True)
    assert not list((tmp_path / "tmp").iterdir())


def test_merged_results_are_complete_only_with_every_shard_and_verdict():
    failed = EntryResult(path="a", name="a", verdict="fail")
    one, two = (Results(seed=1, shard=f"{n}/2", submissions=(failed,)) for n in (1, 2))
    cut = replace(two, interrupted=True, submissions=(EntryResult(path="b", name="b"),))
    merged = [
        merge(dict(zip("xy", parts, strict=False))).results
        for parts in ([one], [one, cut], [one, two])
    ]
    assert [(each.complete, each.interrupted) for each in merged] == [
        (False, False),
        (False, True),
        (True, False),
    ]


def test_an_entry_that_outlasts_its_time_is_incomplete_and_the_next_is_judged(tmp_path):
    few_cases(tmp_path, PATIENT)
    echo_codec(tmp_path / "all" / "a", encoder_py=SLEEPS)
    echo_codec(tmp_path / "all" / "b", encoder_py=SLEEPS, submission_toml="=")
    done, entries = run_check("all", "--entry-seconds=2", cwd=tmp_path)
    assert [entry["verdict"] for entry in entries.values()] == ["incomplete", "fail"]
    assert "it took more than the 2 s that one entry may" in done.stdout
    assert not (tmp_path / ".monocheck" / "findings").exists()


def test_the_clock_stops_for_a_failure_and_then_runs_on():
    steps = []

    def work():
        with clock_stopped():
            time.sleep(0.6)
            steps.append("saved")
        time.sleep(600)

    with pytest.raises(OutOfTime), Allowance(0.5).spending():
        work()
    assert steps == ["saved"]


def test_near_misses_are_named(tmp_path):
    few_cases(tmp_path)
    write_submission(tmp_path / "all" / "source", {"encoder.py.txt": ECHO, "decoder.py.txt": ECHO})
    write_submission(echo_codec(tmp_path / "all" / "manifest"), {"Submission.toml.TXT": ""})
    echo_codec(write_submission(tmp_path / "all" / "deep", {"submission.toml": ""}) / "src")
    entries = run_check("all", cwd=tmp_path)[1]
    runs = {name: check_of(entry, "submission.runs") for name, entry in entries.items()}
    assert (
        "encoder.py.txt is not read because of its .txt: rename it to encoder.py"
        in runs["source"]["details"]
    )
    assert (
        "src/encoder.py is one folder too deep: move it beside submission.toml"
        in runs["deep"]["details"]
    )
    assert (runs["manifest"]["outcome"], entries["manifest"]["verdict"]) == ("warn", "pass")
    assert "rename it to encoder.py" in monocheck("check", "all/source", cwd=tmp_path).stderr
    assert not misnamed_files(
        write_submission(echo_codec(tmp_path / "both"), {"encoder.py.txt": ""})
    )
