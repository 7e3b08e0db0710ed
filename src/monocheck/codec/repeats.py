"""Running states again in fresh processes: to confirm an output, and to see whether it varies."""

from typing import NamedTuple

from monocheck.round_trips.round_trip import WarmRunsDiffer
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.search.objectives import RoundTripFailed
from monocheck.spec.compression import State

_REPEATING = "repeats"
# Fresh runs that must all agree before a different warm output is blamed on running warm.
_FRESH_RUNS = 8


class Variation(NamedTuple):
    state: State
    first: bytes
    second: bytes


def _fresh_output(search: Search, state: State) -> bytes:
    (trip,) = search.codec.trips([state], fresh=True)
    if not trip.ok:
        raise RoundTripFailed(trip, _REPEATING)
    return trip.output


def _variation(search: Search, sample: Sample, fresh: bytes) -> Variation:
    """Called once two runs of the sample's state have differed."""
    prepared = search.prepared
    if prepared.speed_of(prepared.encoder) == "fresh" and fresh != sample.output:
        return Variation(sample.state, sample.output, fresh)
    for _ in range(_FRESH_RUNS):
        if (again := _fresh_output(search, sample.state)) != fresh:
            return Variation(sample.state, fresh, again)
    raise WarmRunsDiffer


def confirm(search: Search, sample: Sample) -> Variation | None:
    """Raises unless fresh processes give the same output, or differ among themselves."""
    fresh = _fresh_output(search, sample.state)
    return None if fresh == sample.output else _variation(search, sample, fresh)


def find_variation(search: Search) -> Variation | None:
    """Runs a sample of the cases again. The first one, the longest ago, runs fresh."""
    samples = search.corpus.to_repeat.samples
    outputs = search.outputs(_REPEATING, [sample.state for sample in samples])
    for sample, output in zip(samples, outputs, strict=True):
        if output != sample.output:
            return confirm(search, sample) or confirm(search, sample._replace(output=output))
    return confirm(search, samples[0])
