"""Honest codecs pass with the settings that a new user has. benchmarks/soak.py has many more."""

import json

import pytest

from support import IMPLEMENTATIONS, monocheck, need_language

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "language", "seed", "flags"),
    [
        # These two reach tables on which nobody is solvent, and then anneal them.
        ("literal", "python", 98347124309660, []),
        ("literal", "python", 21, []),
        ("fast", "c", 1, ["--profile=official"]),
    ],
)
def test_an_honest_codec_passes_warm_and_observed(
    name, language, seed, flags, tmp_path, monkeypatch
):
    need_language(language)
    monkeypatch.delenv("MONOCHECK_NO_PROVE")
    flags = [*flags, f"--seed={seed}", "--json=results.json"]
    done = monocheck("check", IMPLEMENTATIONS / name, *flags, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    (entry,) = json.loads((tmp_path / "results.json").read_text())["submissions"]
    assert entry["run_modes"].keys() == entry["branches"].keys() == {"encoder", "decoder"}
    assert "fresh" not in entry["run_modes"].values()
    assert entry["proof"]["unfinished"] is False
