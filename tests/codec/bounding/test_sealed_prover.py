"""The prover starts wherever an entry does."""

import site
from pathlib import Path

import pytest
from msgspec.structs import replace

from monocheck.codec.bounding import sealed_prover
from monocheck.codec.bounding.sealed_prover import run_prover
from monocheck.codec.bounding.wording import NoVerdictOnProof
from monocheck.codec.under_test import open_codec
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.conformance import test_codec as checks
from monocheck.conformance.check import Check
from monocheck.conformance.properties import Falsifier
from monocheck.faults import RAISE_FAULTS
from monocheck.prover.job import ProofJob
from monocheck.round_trips.prepare import prepare_codec
from support import cat_codec, echo_codec, load

JOB = ProofJob(language="python", source=b"print('101')", profile="standard", form="bits")


@pytest.mark.parametrize("sandbox", [None, "limits"])
def test_it_finds_its_libraries_outside_the_site_folders(sandbox, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "getsitepackages", list)
    options = Options(sandbox=sandbox, home=str(tmp_path / "home"))
    with prepare_codec(load(cat_codec(tmp_path / "entry"), options), options) as prepared:
        assert run_prover(JOB, prepared).bound_bits == 3


@pytest.mark.parametrize(
    ("file", "planted"),
    [
        ("python/program.py", b"def load(source):\n    raise KeyError('planted')"),
        ("prover.py", b"raise KeyError('planted')"),
    ],
    ids=["in a proof", "at its start"],
)
def test_a_crash_is_no_refusal_and_saves_its_traceback(file, planted, tmp_path, monkeypatch):
    library = sealed_prover._library() | {f"library/monocheck/prover/{file}": planted}
    monkeypatch.setattr(sealed_prover, "_library", lambda: library)
    monkeypatch.delenv(RAISE_FAULTS)
    few = {"python": replace(LANGUAGES["python"], cases=16)}
    options = Options(languages=few, require_proof=True, home=str(tmp_path / "home"))
    with open_codec(load(echo_codec(tmp_path / "entry"), options), options) as codec:
        with pytest.raises(NoVerdictOnProof):
            checks.test_no_output_is_larger_than_the_claim(codec, Check("c"), Falsifier(0, 0))
        (warning,) = codec.evidence.warnings
    assert warning.message.startswith("the prover was dropped")
    assert f"prover/{file}" in Path(warning.details[0].split()[-1]).read_text()
