"""What must hold of a codec. The bound that counting puts on its outputs is in `counting_bound`."""

from typing import Literal

from monocheck.spec.compression.rules import Profile
from monocheck.spec.compression.scoring import floor_bits

ClaimStatus = Literal["refuted", "reached", "not reached"]
# How a worst case is known, from the weakest evidence to the strongest.
WorstCaseEvidence = Literal[ClaimStatus, "modelled", "bounded", "proved"]


def comes_back(sent: bytes, decoded: bytes) -> bool:
    """The round trip: the decoder prints the text that the encoder was sent.

    Trailing whitespace and the closing `;` are optional.
    """
    decoded = decoded.rstrip()
    return decoded == sent or decoded + b";" == sent


def is_within_claim(bits: int, claimed_bits: int | None) -> bool:
    """The worst-case bound: no output is larger than the entry claims, if it claims anything."""
    return claimed_bits is None or bits <= claimed_bits


def claim_status(largest_bits: int, claimed_bits: int) -> ClaimStatus:
    if not is_within_claim(largest_bits, claimed_bits):
        return "refuted"
    return "reached" if largest_bits == claimed_bits else "not reached"


def worst_case_evidence(
    largest_bits: int,
    claimed_bits: int | None,
    bound_bits: int | None,
    model_bits: int | None,
    *,
    is_tried: bool = True,
) -> WorstCaseEvidence | None:
    """`bound_bits` comes from the source, and `model_bits` from costs that the entry declares.

    None if there is neither a claim nor a bound. A bound that an output exceeds is no bound. One
    is no proof unless `is_tried`: each way through the source has been run, and was predicted.
    """
    if not is_within_claim(largest_bits, claimed_bits):
        return "refuted"
    if is_tried and bound_bits == largest_bits and claimed_bits in (None, bound_bits):
        return "proved"
    if bound_bits is not None and largest_bits <= bound_bits:
        return "bounded"
    if model_bits is not None and largest_bits <= model_bits <= (claimed_bits or model_bits):
        return "modelled"
    return None if claimed_bits is None else claim_status(largest_bits, claimed_bits)


def scored_bits(largest_bits: int, claimed_bits: int | None, profile: Profile) -> int:
    """The worst case that is scored: the claim, but no less than was seen or than is possible."""
    return max(largest_bits, claimed_bits or 0, floor_bits(profile))
