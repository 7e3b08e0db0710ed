import json
import re

import pytest
from report_samples import codec, failing, results, simulator

from monocheck.results.model import read_results, write_results
from support import monocheck


@pytest.fixture
def folder(tmp_path):
    write_results(results(codec("a"), simulator("c"), shard="1/2"), tmp_path / "1.json")
    write_results(results(failing("b"), shard="2/2"), tmp_path / "2.json")
    return tmp_path


def test_it_merges_shards_into_every_format(folder):
    flags = ["--html", "out/r.html", "--markdown", "r.md", "--junit", "r.xml", "--json", "r.json"]
    done = monocheck("report", "1.json", "2.json", *flags, cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    page = (folder / "out/r.html").read_text()
    for text in (done.stdout, page, (folder / "r.md").read_text()):
        assert "2 passed, 1 failed" in text
    assert 'failures="1"' in (folder / "r.xml").read_text()
    assert [entry.name for entry in read_results(folder / "r.json").submissions] == ["a", "b", "c"]
    assert set(re.findall(r'(?:href|src)="(#|data:|)', page)) == {"#", "data:"}


@pytest.mark.parametrize(("files", "status"), [(["1.json", "2.json"], 1), (["1.json"], 2)])
def test_on_request_a_failure_or_a_missing_shard_sets_the_exit_status(folder, files, status):
    done = monocheck("report", *files, "--exit-status", cwd=folder)
    assert done.returncode == status
    assert ("shard 2/2 is missing" in done.stderr) == (status == 2)


def test_a_file_with_only_the_promised_keys_saved_by_powershell_is_read(tmp_path):
    entry = {"path": "x/tiny", "name": "tiny", "kind": "codec", "verdict": "pass", "score": 1062}
    entry |= {"worst_bits": 409, "encoder_bytes": 244, "added_later": 1}
    text = json.dumps({"format": 1, "seed": 7, "submissions": [entry]}, indent=1)
    (tmp_path / "r.json").write_text(text, encoding="utf-16", newline="\r\n")
    assert monocheck("report", "r.json", "--html", "r.html", cwd=tmp_path).returncode == 0
    assert "tiny: 409 bits, 244 bytes, score 1062" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ('{"format": 1, "seed"', "not a monocheck results file"),
        ('{"format": 2}', "format is 2"),
        ('{"format": 1, "seed": 1, "submissions": [{"path": 3}]}', "submissions[0].path"),
    ],
)
def test_a_bad_file_is_named_with_the_cause_and_nothing_is_written(folder, content, cause):
    if content:
        (folder / "bad.json").write_text(content)
    done = monocheck("report", "1.json", "bad.json", "--html", "r.html", cwd=folder)
    assert done.returncode == 2
    assert done.stderr.startswith("error: bad.json: ")
    assert cause in done.stderr
    assert not (folder / "r.html").exists()


def test_a_page_is_never_written_over_a_results_file(folder):
    done = monocheck("report", "1.json", "--html", "./1.json", cwd=folder)
    assert done.returncode == 2
    assert read_results(folder / "1.json").shard == "1/2"
