"""Objectives: what ends a search before its budget does. A failed round trip always does."""

from collections.abc import Callable

from monocheck.faults import JudgingException
from monocheck.round_trips.round_trip import RoundTrip
from monocheck.search.corpus import Corpus

Objective = Callable[[Corpus], bool]


class RoundTripFailed(JudgingException):
    def __init__(self, trip: RoundTrip, source: str) -> None:
        self.trip, self.source = trip, source
