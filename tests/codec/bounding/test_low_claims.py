"""A claim that is too low is never proved, however rare the state that shows it."""

import tomllib

import pytest

from monocheck.prover import prover
from monocheck.prover.fields import StateShape
from monocheck.prover.job import ProofJob
from monocheck.spec.compression import parse_state
from monocheck.spec.compression.rules import DEFAULT_PROFILE
from support import ROOT


def settings_of(folder, name):
    return tomllib.loads((folder / name).read_text())


LOW_CLAIMS = [
    file.parent
    for file in sorted(ROOT.glob("benchmarks/unseen/*/expected.toml"))
    if settings_of(file.parent, file.name)["check"] == "codec.worst-case"
]


@pytest.mark.parametrize("folder", LOW_CLAIMS, ids=lambda folder: folder.name)
def test_the_bound_is_over_the_claim_even_if_the_search_only_reached_it(folder, monkeypatch):
    """A bound is the greatest over all seatings, so that of the faulty state is enough."""
    manifest = settings_of(folder, "submission.toml")
    players = parse_state(settings_of(folder, "expected.toml")["witness"]).players
    solvent = tuple(seat for seat, player in enumerate(players) if player is not None)
    monkeypatch.setattr(prover, "shapes", lambda *_: [StateShape(len(players), solvent)])
    job = ProofJob(
        language="python",
        source=(folder / "encoder.py").read_bytes(),
        profile=manifest.get("profile", DEFAULT_PROFILE),
        form=manifest.get("output", "bits"),
        reached_bits=manifest["claimed_bits"],
        most_work=3_000_000,
    )
    proof = prover.prove(job)
    assert proof.bound_bits is None or proof.bound_bits > manifest["claimed_bits"]
