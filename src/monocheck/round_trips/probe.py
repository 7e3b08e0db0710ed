"""A few round trips in fresh processes, to see whether one way of running a codec works."""

from typing import NamedTuple

from monocheck.round_trips.round_trip import Codec, PreparedCodec, RoundTrip
from monocheck.spec.compression import EXAMPLE_TEXT, State, count, parse_state, unrank


def probes() -> list[State]:
    """States valid in every profile, and so unlike each other that one bug spoils few of them."""
    example = parse_state(EXAMPLE_TEXT)
    crowded = unrank(count("standard") // 2)._replace(properties=State().properties)
    return [example, State(), crowded]


class Attempt(NamedTuple):
    way: PreparedCodec
    trips: list[RoundTrip]

    @property
    def works(self) -> bool:
        """One trip that passes is enough. With no decoder the first always does, so all must."""
        return self.trips[-1].ok if self.way.decoder else all(trip.ok for trip in self.trips)

    @property
    def encoder_reads_input(self) -> bool:
        """Whether the encoder seems to read the state."""
        trips, outputs = self.trips, {trip.output for trip in self.trips}
        is_cut_short = len(trips) == 1 and trips[0].decoded is not None
        return len(outputs) > 1 or (is_cut_short and any(outputs))

    @property
    def progress(self) -> tuple[bool, bool]:
        """A sort key: whether the encoder, then the decoder, seems to read its input."""
        printed = {trip.decoded.stdout for trip in self.trips if trip.decoded}
        return self.encoder_reads_input, len(printed) > 1

    @property
    def cannot_run(self) -> bool:
        return self.trips[0].broke_a_limit or all(map(_crashed, self.trips))


def _crashed(trip: RoundTrip) -> bool:
    return any(run and run.status and not run.stdout for run in (trip.encoded, trip.decoded))


def attempt(way: PreparedCodec, seconds: float | None = None) -> Attempt:
    """Runs the probes, up to the first that the decoder gives back, or that breaks a limit."""
    trips: list[RoundTrip] = []
    with Codec(way) as codec:
        for state in probes():
            trips += codec.explore([state], seconds, fresh=True)
            if (trips[-1].ok and way.decoder) or trips[-1].broke_a_limit:
                break
    return Attempt(way, trips)
