"""Verdicts, warm runs and observers on the newest toolchains, with the default settings."""

import json
import os
import re
import subprocess
import sys

import pytest
from answer_only import JAVASCRIPT, PYTHON, C

from corpus import example
from support import IMPLEMENTATIONS, check_of, monocheck, need_sandbox, write_submission

FASTEST = {"python": "reuse", "javascript": "reuse", "ruby": "fork", "c": "reuse", "c++": "reuse"}
# A codec is observed after its first 1,024 cases.
ENOUGH_CASES = "".join(f"[languages.{json.dumps(name)}]\ncases = 2000\n" for name in FASTEST)
WITH_THE_PROVER = {name: value for name, value in os.environ.items() if "NO_PROVE" not in name}


def checked(folder, entry, *flags):
    flags = "--seed=1", "--jobs=1", "--json=results.json", *flags
    done = monocheck("check", entry, *flags, cwd=folder, env=WITH_THE_PROVER)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return json.loads((folder / "results.json").read_text())["submissions"][0]


def assert_it_passes_at_full_strength(entry):
    assert [check for check in entry["checks"] if check["outcome"] in ("warn", "fail")] == []
    assert entry["verdict"] == "pass"
    if entry["kind"] == "codec":
        assert entry["run_modes"]["encoder"] == FASTEST[entry["language"]]
        assert entry["run_modes"]["decoder"] != "fresh"
        assert entry["branches"].keys() == {"encoder", "decoder"}
    else:
        assert entry["evidence"] in ("odds", "trace")


@pytest.mark.parametrize(
    ("tool", "least"), [(sys.executable, (3, 14)), ("node", (24,)), ("ruby", (4,)), ("cc", (15,))]
)
def test_the_toolchains_are_not_the_systems_own(tool, least):
    version = re.search(r"\d+\.\d+", subprocess.check_output([tool, "--version"], text=True))[0]
    assert tuple(map(int, version.split("."))) >= least


@pytest.mark.parametrize("name", sorted(each.name for each in IMPLEMENTATIONS.iterdir()))
def test_a_bundled_entry_passes(tmp_path, name):
    (tmp_path / "monocheck.toml").write_text(ENOUGH_CASES)
    entry = checked(tmp_path, IMPLEMENTATIONS / name)
    assert_it_passes_at_full_strength(entry)
    if name in ("bit-packing", "golfed"):
        assert entry["worst_case_evidence"] == "proved"


@pytest.mark.parametrize("kind", ["codec", "simulator"])
@pytest.mark.parametrize("language", FASTEST)
def test_a_starter_passes(tmp_path, language, kind):
    (tmp_path / "monocheck.toml").write_text(ENOUGH_CASES)
    monocheck("new", "./mine", "--language", language, "--kind", kind, cwd=tmp_path)
    assert_it_passes_at_full_strength(checked(tmp_path, "mine", "--no-prove"))


@pytest.mark.parametrize(
    ("entry", "check_id"),
    [
        ("imports-zlib", "codec.no-compression-library"),
        ("signed-byte-overflows", "codec.round-trip"),
        ("dollar-pattern-in-replacement", "codec.round-trip"),
    ],
)
def test_a_wrong_codec_fails(tmp_path, entry, check_id):
    assert check_of(checked(tmp_path, example(entry).path), check_id)["outcome"] == "fail"


WITH_THE_GLOBAL_DICE = JAVASCRIPT.replace("next()", "Math.random()").replace("3e6", "1e6")
# The collector never moves this kind of array, which would cut the log short now and then.
WITH_THE_GLOBAL_DICE = WITH_THE_GLOBAL_DICE.replace("new Array(40)", "new Int32Array(40)")


@pytest.mark.parametrize("level", ["bubblewrap", "landlock"])
@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("p84.py", PYTHON.replace("36: (5, 12)", "36: (5, 28)").replace("200000", "500000")),
        ("p84.c", C.replace("square == 22 ? 28", "square > 7 ? 28")),
        ("p84.js", WITH_THE_GLOBAL_DICE),
    ],
    ids=["python", "c", "javascript"],
)
def test_the_game_of_a_wrong_simulator_is_followed(tmp_path, file, source, level):
    need_sandbox(level)
    entry = checked(
        tmp_path, write_submission(tmp_path / "mine", {file: source}), "--sandbox", level
    )
    assert check_of(entry, "simulator.trace")["outcome"] == "fail"
