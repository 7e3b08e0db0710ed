"""Objectives: what ends a search before its budget does. A failed round trip always does."""

from collections.abc import Callable

from monocheck.faults import JudgingException
from monocheck.round_trips.round_trip import RoundTrip
from monocheck.search.corpus import Corpus
from monocheck.spec.compression.invariants import is_within_claim

Objective = Callable[[Corpus], bool]


class RoundTripFailed(JudgingException):
    def __init__(self, trip: RoundTrip, source: str) -> None:
        self.trip, self.source = trip, source


def refutes(claimed_bits: int | None) -> Objective:
    """Ends at an output over the claim. A check does not use it: it reports the largest."""
    return lambda corpus: not is_within_claim(corpus.sizes.largest_bits, claimed_bits)
