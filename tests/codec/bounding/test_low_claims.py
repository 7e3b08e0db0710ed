"""A claim that is too low is never proved, however rare the state that shows it."""

import tomllib

import pytest

from corpus import examples
from corpus.generated.cut_down import really_run
from monocheck.prover import prover
from monocheck.prover.fields import StateShape
from monocheck.prover.job import ProofJob
from monocheck.spec.compression import parse_state
from monocheck.spec.compression.rules import DEFAULT_PROFILE
from monocheck.spec.compression.scoring import size_in_bits

# By codec: the size of its witness's output, and the bound for the witness's players.
BITS = {
    "claim-forgets-a-crowded-jail": (637, 637),
    "claim-forgets-base-plus-one": (642, 644),
    "claim-forgets-last-card-on-top": (630, 630),
    "claim-forgets-mortgages-in-pairs": (593, 593),
    "claim-forgets-two-card-holders": (550, 550),
    "claim-forgets-two-street-blocks": (574, 574),
}
LOW_CLAIMS = [
    each for each in examples("unseen-faults") if each.expected.check == "codec.worst-case"
]


@pytest.mark.parametrize("entry", LOW_CLAIMS, ids=lambda entry: entry.name)
def test_the_bound_is_over_the_claim_even_if_the_search_only_reached_it(entry, monkeypatch):
    """A bound is the greatest over all seatings, so that of the faulty state is enough."""
    manifest = tomllib.loads((entry.path / "submission.toml").read_text())
    players = parse_state(entry.expected.witness).players
    solvent = tuple(seat for seat, player in enumerate(players) if player is not None)
    monkeypatch.setattr(prover, "shapes", lambda *_: [StateShape(len(players), solvent)])
    job = ProofJob(
        language="python",
        source=(entry.path / "encoder.py").read_bytes(),
        profile=manifest.get("profile", DEFAULT_PROFILE),
        form=manifest.get("output", "bits"),
        reached_bits=manifest["claimed_bits"],
        most_work=3_000_000,
    )
    proof = prover.prove(job)
    output, _ = really_run(job.source, entry.expected.witness)
    witnessed = size_in_bits(output, job.form, newline_is_free=True)
    assert (proof.refusal, witnessed, proof.bound_bits) == (None, *BITS[entry.name])
    assert proof.bound_bits >= witnessed > manifest["claimed_bits"]
