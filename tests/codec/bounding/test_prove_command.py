"""`monocheck prove`, with the real prover in its sandbox."""

import json
import shutil

import pytest

from corpus import example
from support import (
    IMPLEMENTATIONS,
    cat_codec,
    check_of,
    echo_codec,
    few_cases,
    monocheck,
)

pytestmark = pytest.mark.slow


def prove(path, *flags, cwd, settings=""):
    few_cases(cwd, settings)
    done = monocheck("prove", path, "--seed=1", "--jobs=1", "--json=out.json", *flags, cwd=cwd)
    assert "Traceback" not in done.stderr
    return done, json.loads((cwd / "out.json").read_text())["submissions"][0]


def test_a_plain_encoder_is_proved_and_the_proof_can_be_read(tmp_path):
    folder = IMPLEMENTATIONS / "bit-packing"
    done, entry = prove(folder, "--require-proof", "--markdown=proof.md", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert (entry["worst_case_evidence"], entry["bound_bits"]) == ("proved", 606)
    assert entry["claim"] == "reached"
    for text in (done.stdout, (tmp_path / "proof.md").read_text()):
        assert "no standard state takes more than 606 bits" in text
        assert entry["proof"]["witness"] in text


def test_a_claim_that_is_too_low_is_refuted_and_the_true_figure_offered(tmp_path):
    done, entry = prove(example("claim-one-bit-too-low").path, cwd=tmp_path)
    assert (done.returncode, entry["worst_case_evidence"]) == (1, "refuted")
    assert entry["bound_bits"] >= entry["found_bits"] == 2892
    assert "claimed_bits = 2892" in done.stdout


def test_a_condition_that_no_search_meets_is_solved_for_and_run(tmp_path):
    """The model thinks little of the line, but the decoder loses the state."""
    is_rare = "f[2] == 'false' and pow(3, int(f[3]), 65537) == 12345"
    encoder = f"s = input()\nf = s.split(';')\nprint(('0' + s[1:] if {is_rare} else s))"
    folder = echo_codec(tmp_path / "entry", encoder_py=encoder)
    done, entry = prove(folder, cwd=tmp_path)
    assert (done.returncode, entry["sources"]["proof"] > 0) == (1, True)
    assert check_of(entry, "codec.round-trip")["outcome"] == "fail"


def test_declared_costs_have_their_exact_maximum(tmp_path):
    costs = (example("costs-forget-a-minus-sign").path / "submission.toml").read_text()
    mended = costs.replace(" + 2)", " + 2 + (jail == -1))").replace('"8 * 4"', '"8 * 5"')
    done, entry = prove(cat_codec(tmp_path / "cat", submission_toml=mended), cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert (entry["worst_case_evidence"], entry["bound_bits"]) == ("modelled", None)
    assert entry["model_bits"] == entry["found_bits"] == 4408


def test_a_prover_out_of_time_leaves_a_required_proof_undecided(tmp_path):
    settings = "require_proof = true\nlimits.proof_seconds = 0.01"
    done, entry = prove(echo_codec(tmp_path / "echo"), cwd=tmp_path, settings=settings)
    assert (done.returncode, entry["verdict"]) == (2, "incomplete")
    assert "did not finish in 0.01 s" in check_of(entry, "codec.worst-case")["message"]


def test_a_simulator_has_no_worst_case(tmp_path):
    done = monocheck("prove", IMPLEMENTATIONS / "monte-carlo", cwd=tmp_path)
    assert done.returncode == 2
    assert "only a codec has a worst case to prove" in done.stderr


@pytest.mark.parametrize(("name", "bits"), [("mixed-radix", 456), ("optimal", 384)])
def test_a_packed_number_is_proved_without_its_authors_witness(name, bits, tmp_path):
    """The prover's own witness for `optimal` is a bit short, so the search has to climb."""
    folder = shutil.copytree(IMPLEMENTATIONS / name, tmp_path / name)
    (folder / "submission.toml").unlink()
    _, entry = prove(folder, cwd=tmp_path)
    assert (entry["worst_case_evidence"], entry["bound_bits"]) == ("proved", bits)
    assert (entry["found_bits"], entry["provisional"]) == (bits, False)
