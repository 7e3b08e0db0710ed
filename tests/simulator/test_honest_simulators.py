"""Each simulator of the group `readings` passes, and is never given a reading that is not its."""

import os
import shutil
from pathlib import Path

import pytest

from corpus import example, examples
from support import check_of, run_check

EXPECTED = {each.path: each.expected for each in examples("readings")}
CHOICES = {
    "keep": "jail keeps doubles",
    "reset": "jail resets doubles",
    "draws": "back three draws",
    "no draw": "back three does not draw",
    "independent": "independent draws",
    "cycled": "cycled decks",
}


def choices_of(folder):
    words = EXPECTED[folder].reading.split(", ")
    return {CHOICES[word] for word in words[:2]} | {CHOICES.get(words[2], CHOICES["cycled"])}


def assert_all_pass(folders, cwd, effort):
    done, entries = run_check(*folders, cwd=cwd, effort=effort)
    assert done.returncode == 0, done.stdout
    assert {entry["verdict"] for entry in entries.values()} <= {"pass", "skipped"}
    return entries


def test_all_eight_readings_are_there_without_a_manifest():
    bare = [folder for folder in EXPECTED if not (folder / "submission.toml").exists()]
    assert len({frozenset(choices_of(folder)) for folder in bare}) == 8


@pytest.mark.slow
def test_seeded_and_exact_simulators_pass_under_their_own_reading(tmp_path):
    folders = [folder for folder, expected in EXPECTED.items() if expected.seeded]
    entries = assert_all_pass(folders, tmp_path, "ci")
    for folder in folders:
        told = entries[folder.name]["reading"]
        assert set(told.split(", ") if told else ()) <= choices_of(folder), folder.name
    assert entries["eigenvector"]["reading"].count(", ") == 2
    levels = {"scripted-games": "trace", "million-rolls": "odds", "answer-as-list": "odds"}
    assert {name: entries[name]["evidence"] for name in levels} == levels
    sources = [entries[name]["evidence_source"] for name in levels]
    assert sources == ["printed", "printed", "observed"]


def test_a_bare_answer_that_is_not_looked_into_is_unverified(tmp_path):
    entries = run_check(example("answer-asserted").path, "--no-inspect", cwd=tmp_path)[1]
    unverified = check_of(entries["answer-asserted"], "simulator.computed")
    assert unverified["outcome"] == "warn"
    assert unverified["message"].startswith("unverified")
    assert "Print a line for each square" in unverified["details"][0]


@pytest.mark.slow
def test_unseeded_simulators_pass(tmp_path):
    # A failure here is as rare as the false alarms in docs/figures.md.
    folders = [folder for folder, expected in EXPECTED.items() if not expected.seeded]
    assert len(assert_all_pass(folders, tmp_path, "quick")) >= 2


@pytest.mark.slow
def test_python_2_is_recognised_in_a_plain_py_file(tmp_path):
    source = tmp_path / "euler84.py"
    shutil.copy(example("python-2").path / "simulator.py2", source)
    installed = map(str, Path.home().glob(".pyenv/versions/2.7*/bin"))
    env = os.environ | {"PATH": os.pathsep.join([os.environ["PATH"], *installed])}
    entry = run_check(source, cwd=tmp_path, env=env)[1][source.name]
    runs = check_of(entry, "submission.runs")["message"]
    if "python2 is not installed" in runs:
        assert entry["verdict"] == "skipped"
        pytest.skip("needs Python 2.7")
    assert (entry["verdict"], entry["language"], entry["evidence"]) == ("pass", "python2", "odds")
    assert runs.startswith("run as Python 2")
