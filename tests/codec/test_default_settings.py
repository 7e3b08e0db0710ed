"""An honest codec passes with the settings that a new user has. The soak tries more."""

import json

import pytest

from support import IMPLEMENTATIONS, monocheck

pytestmark = pytest.mark.slow


# These seeds reach tables on which nobody is solvent, and then anneal them.
@pytest.mark.parametrize("seed", [98347124309660, 21])
def test_an_honest_codec_passes_warm_and_observed(seed, tmp_path, monkeypatch):
    monkeypatch.delenv("MONOCHECK_NO_PROVE")
    flags = [f"--seed={seed}", "--json=results.json"]
    done = monocheck("check", IMPLEMENTATIONS / "literal", *flags, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    (entry,) = json.loads((tmp_path / "results.json").read_text())["submissions"]
    assert entry["run_modes"].keys() == entry["branches"].keys() == {"encoder", "decoder"}
    assert "fresh" not in entry["run_modes"].values()
    assert entry["proof"]["unfinished"] is False
