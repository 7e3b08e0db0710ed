"""The benchmark command keeps working, and writes only where it should. No figure is judged."""

import json
import re
import subprocess
import sys

import pytest

from support import ROOT

FIGURES = ROOT / "docs" / "figures.md"
TABLE = re.compile(r"<!-- table: (\S+) -->(.*?)<!-- end of table -->", re.DOTALL)
TINY = ("generated-encoders", "--scale=0.002", "--jobs=1")


def benchmarks(*arguments):
    command = [sys.executable, "-m", "benchmarks", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_page_and_the_command_have_the_same_tables():
    done = benchmarks("no-such-table")
    offered = done.stderr.strip().partition("choose from ")[2].split(", ")
    assert done.returncode == 2
    assert offered == [name for name, _ in TABLE.findall(FIGURES.read_text())]


def test_a_table_is_printed_and_written_and_the_rest_of_the_page_is_kept(tmp_path):
    before, page = FIGURES.read_text(), tmp_path / "figures.md"
    page.write_text(before)
    done = benchmarks(*TINY, "--page", page)
    assert done.returncode == 0, done.stderr
    old, new = (dict(TABLE.findall(text))[TINY[0]] for text in (before, page.read_text()))
    assert "| as they are | 3 |" in new
    assert new.strip() in done.stdout
    assert page.read_text() == before.replace(old, new)


def test_a_page_without_the_end_marker_is_refused_and_left_alone(tmp_path):
    text = f"<!-- table: {TINY[0]} -->\nProse\n<!-- table: proofs -->\n<!-- end of table -->\n"
    (page := tmp_path / "figures.md").write_text(text)
    done = benchmarks(*TINY, "--page", page)
    assert (done.returncode, page.read_text()) == (2, text)
    assert "it needs the lines" in done.stderr


@pytest.mark.slow
def test_verdicts_are_saved_and_held_to_what_is_due_and_to_an_earlier_file(tmp_path):
    now, earlier = tmp_path / "now.json", tmp_path / "earlier.json"
    done = benchmarks("verdicts", "no-encoder", "--json", now, "--checkout", ROOT, "--jobs=1")
    assert done.returncode == 0, done.stdout + done.stderr
    saved = json.loads(now.read_text())
    (record,) = saved["records"]
    assert (record["verdict"], record["failed"]) == ("fail", ["submission.runs"])

    record |= {"verdict": "pass", "failed": []}
    earlier.write_text(json.dumps(saved))
    undue = benchmarks("verdicts", "--read", earlier)
    changed = benchmarks("verdicts", "--read", now, "--against", earlier)
    assert (undue.returncode, changed.returncode) == (1, 1)
    assert "no-encoder, seed 1: pass; due: fail (submission.runs must fail)" in undue.stdout
    assert "no-encoder, seed 1: fail (submission.runs); was: pass" in changed.stdout


def test_a_folder_that_is_no_checkout_is_not_taken_for_one(tmp_path):
    done = benchmarks("verdicts", "--json", tmp_path / "out.json", "--checkout", tmp_path)
    assert done.returncode == 2
    assert "has no src/monocheck" in done.stderr
