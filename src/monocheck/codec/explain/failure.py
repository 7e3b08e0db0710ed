"""A failed round trip, shrunk, saved and explained: what went wrong, and which program did it."""

import math
from collections.abc import Callable, Sequence

from monocheck.codec.explain.flakiness import RANDOM, FailureRate
from monocheck.errors import SandboxError
from monocheck.results.evidence import Finding
from monocheck.results.findings import Findings, replay_command
from monocheck.round_trips.diff import describe_failure, quote_output
from monocheck.round_trips.round_trip import PreparedCodec, RoundTrip
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.search.shrink import shrink
from monocheck.spec.compression import (
    PROFILES,
    Profile,
    State,
    StateError,
    format_state,
    is_valid,
    parse_state,
    violations,
)
from monocheck.spec.compression.summary import describe_state

SHRINKING = "shrinking"  # the source of such cases
WORST_CASE = "worst-case"  # the label of such a finding

_MOST_TRIES = 3_000
_RAREST_SHRUNK = 10  # one run in so many: each step of a rarer failure would take too many runs
# While shrinking, a run that takes this long has hung, unless the codec is slow anyway.
_PATIENCE_SECONDS = 0.4
_PATIENCE_IN_RUNS = 5


def explain(
    search: Search, found: RoundTrip, source: str, rate: FailureRate | None = None
) -> Finding:
    """`rate` is for a failure that comes at random."""
    cases, is_shrunk = search.corpus.cases, rate is None or rate.one_in <= _RAREST_SHRUNK
    trip = _plainest(search, found, rate.runs_to_show if rate else 1) if is_shrunk else found
    message, details = describe_failure(trip, search.prepared.options.limits)
    if rate:
        message += f", at random: about 1 run in {float(f'{rate.one_in:.2g}'):,g}"
        before = " before it was shrunk" * (trip is not found)
        details.append(f"the program is random: {rate}{before}")
    which = "smallest input" if is_shrunk else "input, too seldom wrong to shrink"
    details.append(f"{which}: {describe_state(trip.state)}")
    details += _twin(search, trip)
    details += _stricter(trip.state, search.profile)
    details.append(f"first seen in case {cases:,}, from: {source}")
    if not search.prepared.decoder and (twin := _decoded(trip.printed)):
        # With no decoder it takes both states to see the fault again.
        saved(search.prepared, "collision", twin, "", ())
        finding = saved(search.prepared, "collision", trip.state, message, details)
        entry, other = search.prepared.submission.entry, format_state(twin)
        return finding._replace(replay=replay_command(entry, trip.text.decode(), twin=other))
    if rate is None:
        return saved(search.prepared, "round-trip", trip.state, message, details)
    finding = saved(search.prepared, RANDOM, trip.state, message, details)
    entry = search.prepared.submission.entry
    return finding._replace(replay=replay_command(entry, trip.text.decode(), rate.runs_to_show))


def saved(
    prepared: PreparedCodec, label: str, state: State, message: str, details: Sequence[str]
) -> Finding:
    """A finding whose input is kept, to be replayed and to be tried first from now on."""
    entry = prepared.submission.entry
    # Inputs are valid by construction. Should that ever slip, no entry may take the blame.
    if not is_valid(state, prepared.submission.profile):
        raise SandboxError("monocheck made an invalid state", [format_state(state)])
    text = format_state(state)
    unsaved = Findings(prepared.options.home, entry).try_to_save(label, text)
    return Finding(message, [*details, *unsaved], text, replay_command(entry, text))


def plainest_with(
    search: Search, found: Sample, holds: Callable[[Sample], object], most_tries: int
) -> Sample:
    """Shrinks a state that came back, for as long as `holds` is true of it and its output."""
    steps = [found]

    def first_hit(states: Sequence[State]) -> State | None:
        for sample in filter(holds, map(Sample, states, search.outputs(SHRINKING, states))):
            steps.append(sample)
            return sample.state
        return None

    shrink(search, found.state, first_hit, most_tries)
    return steps[-1]


def _patience(search: Search, found: RoundTrip) -> float:
    usual = found
    if found.broke_a_limit and (passed := search.corpus.to_repeat.samples):
        (usual,) = search.codec.trips([passed[0].state], fresh=True)
    seconds = [run.seconds for run in (usual.encoded, usual.decoded) if run and not run.breach]
    patience = max(_PATIENCE_SECONDS, _PATIENCE_IN_RUNS * max(seconds, default=0))
    return min(patience, search.prepared.options.limits.codec_seconds)


def _plainest(search: Search, found: RoundTrip, runs: int) -> RoundTrip:
    """A failure of the same kind, in fresh processes and under the full limits.

    A state gets `runs` chances to fail.
    """
    codec, corpus, seconds = search.codec, search.corpus, _patience(search, found)

    def first_hit(states: Sequence[State]) -> State | None:
        trips = codec.explore([state for state in states for _ in range(runs)], seconds)
        tried = states[: math.ceil(len(trips) / runs)]
        corpus.sources[SHRINKING] += sum(map(corpus.is_new, tried))
        is_alike = not trips[-1].ok and trips[-1].broke_a_limit == found.broke_a_limit
        return tried[-1] if is_alike else None

    steps = shrink(search, found.state, first_hit, _MOST_TRIES)
    # A step may have been a fluke of a warm run, of a random encoder or of the short patience.
    while len(steps) > 1:
        trip = codec.trips([steps[-1]] * runs, fresh=True)[-1]
        if not trip.ok:
            return trip
        del steps[len(steps) // 2 :]
    return found


def _twin(search: Search, trip: RoundTrip) -> list[str]:
    """If the state that came back has the same output, the decoder is not to blame."""
    other = _decoded(trip.decoded.stdout) if trip.decoded else None
    if other is None or other == trip.state or not is_valid(other, search.profile):
        return []
    (twin,) = search.codec.trips([other], fresh=True)
    if twin.encoded.breach or twin.output != trip.output:
        return []
    return [
        "the encoder is to blame: two states have one output, so no decoder could be right",
        f"  the output: {quote_output(trip.output, 32)}",
        f"  this state: {trip.text.decode()}",
        f"  the other:  {format_state(other)}",
    ]


def _decoded(printed: bytes) -> State | None:
    try:
        return parse_state(printed.decode(errors="replace"))
    except StateError:
        return None


def _stricter(state: State, profile: Profile) -> list[str]:
    for stricter in PROFILES[PROFILES.index(profile) + 1 :]:
        if broken := violations(state, stricter):
            return [
                f"this input is valid under {profile}, but not under the stricter {stricter} "
                f"profile ({broken[0].rule.name})"
            ]
    return []
