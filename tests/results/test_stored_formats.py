"""Files of format 1, as users stored them. These never change: each release must open them."""

import tomllib

import pytest
from msgspec import json

from monocheck.entries.discovery import Entry
from monocheck.entries.manifest import read_manifest
from monocheck.errors import UsageError
from monocheck.results.findings import Findings
from monocheck.results.model import read_results, write_results
from monocheck.spec.compression import EXAMPLE_TEXT, parse_state

RESULTS = """{"format": 1, "seed": 7, "submissions": [{
  "path": "implementations/tiny", "name": "tiny", "kind": "codec", "verdict": "pass", "cases": 4000,
  "worst_bits": 409, "found_bits": 409, "encoder_bytes": 244, "score": 1062, "provisional": false,
  "checks": [{"id": "codec.worst-case", "outcome": "pass", "message": "ok", "witness": null}]}]}"""


MANIFEST = """
author = "The blue team"
language = "perl"
input = "argument"
output = "bits"
output_file = "out.bin"
claimed_bits = 409
witness = "8;7;"
profile = "standard"
rolls = 1_000_000
arguments = ["--sides", "{sides}"]
stdin = "{sides}"
substitute = "SIDES = {sides}"
read_from = "odds"
read_to = "time"
trace = true
encoder = { language = "c", build_flags = "-O3", run_flags = "-n", files = ["table.h"] }
decoder = { build = "cc -o {program} {source}", run = "{program}" }
simulator = { run_flags = "-O" }
"""


def test_a_manifest_of_format_1_opens_whole(tmp_path):
    (file := tmp_path / "submission.toml").write_text(MANIFEST)
    opened = json.decode(json.encode(read_manifest(file)))
    for key, value in tomllib.loads(MANIFEST).items():
        assert opened[key] == (opened[key] | value if isinstance(value, dict) else value)


def test_results_of_format_1_open_and_are_written_back_whole(tmp_path):
    (file := tmp_path / "results.json").write_text(RESULTS)
    results = read_results(file)
    assert (results.seed, results.submissions[0].score) == (7, 1062)
    write_results(results, file)
    assert read_results(file) == results


def test_a_finding_of_format_1_is_found_where_it_was_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / ".monocheck" / "findings" / "tiny-426bb102").mkdir(parents=True)
    (folder / "round-trip-0.txt").write_text(f"# monocheck finding, format 1\n{EXAMPLE_TEXT}\n")
    findings = Findings(".monocheck", Entry(tmp_path / "implementations" / "tiny", "codec"))
    assert findings.states() == [parse_state(EXAMPLE_TEXT)]
    (folder / "later.txt").write_text("# monocheck finding, format 2\n")
    with pytest.raises(UsageError, match="format is 2"):
        findings.states()
