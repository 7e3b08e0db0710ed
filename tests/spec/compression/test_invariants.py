import pytest

from monocheck.spec.compression.counting_bound import is_possible_claim
from monocheck.spec.compression.invariants import claim_status, is_within_claim, scored_bits


@pytest.mark.parametrize(
    ("largest", "status"), [(408, "not reached"), (409, "reached"), (410, "refuted")]
)
def test_a_claim_stands_until_an_output_is_one_bit_larger(largest, status):
    assert claim_status(largest, 409) == status
    assert is_within_claim(largest, 409) == (status != "refuted")
    assert is_within_claim(largest, None)


@pytest.mark.parametrize(
    ("largest", "claim", "scored"),
    [(400, 409, 409), (410, 409, 410), (400, None, 400), (9, None, 384)],
)
def test_the_scored_worst_case_is_never_less_than_was_claimed_seen_or_possible(
    largest, claim, scored
):
    assert scored_bits(largest, claim, "standard") == scored


@pytest.mark.parametrize(("form", "least"), [("bits", 384), ("bytes", 392)])
def test_a_claim_under_the_floor_is_impossible(form, least):
    assert is_possible_claim(least, "standard", form)
    assert not is_possible_claim(least - 1, "standard", form)
