"""A codec that meets one given state, in fresh processes. Nothing is searched, shrunk or saved."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from monocheck.codec.evidence import CodecEvidence, Measures
from monocheck.codec.explain.flakiness import FRESH_BATCH, is_the_programs_fault
from monocheck.codec.under_test import CodecUnderTest
from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding, Replay, no_progress
from monocheck.round_trips.diff import describe_failure, describe_not_bits, quote_output
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.probe import probes
from monocheck.round_trips.round_trip import PreparedCodec
from monocheck.search.feedback import Sample
from monocheck.search.objectives import RoundTripFailed
from monocheck.spec.compression import State
from monocheck.spec.compression.summary import describe_state

_SOURCE = "replay"
_BYTES_SHOWN = 2_000
# An encoder that fails only at random gets this many chances to.
_RUNS_IF_RANDOM = 200


class ReplayedCodec(CodecUnderTest):
    def __init__(self, prepared: PreparedCodec, replay: Replay) -> None:
        state, runs, twin = replay.case, replay.runs, replay.twin
        assert isinstance(state, State)
        super().__init__(prepared, {state: _SOURCE}, no_progress)
        codec, self._sizes = self._search.codec, self._search.corpus.sizes
        codec.trips([twin] if twin else [], fresh=True)
        trips = codec.trips([state] * 2, fresh=True)
        if trips[-1].ok and trips[0].output != trips[-1].output:
            trips += codec.trips([state] * _RUNS_IF_RANDOM, fresh=True)
        while trips[-1].ok and len(trips) < runs:
            trips += codec.trips([state] * min(runs - len(trips), FRESH_BATCH), fresh=True)
        self._runs = len(trips)
        self._worst = self._trips[state] = max(trips, key=lambda t: (not t.ok, len(t.output)))
        self._has_lost_a_state = not self._worst.ok
        # One output cannot show whether the codec writes bits, or always ends in a newline.
        trips += codec.trips(probes(), fresh=True) if self._worst.ok else []
        self._sizes.add([Sample(each.state, each.output) for each in trips])

    def _gather(self) -> CodecEvidence:
        submission, sizes = self._search.prepared.submission, self._sizes
        wrong = sizes.not_bits if submission.manifest.output == "bits" else None
        sample = Sample(self._worst.state, self._worst.output)
        breach = self._model_test and self._model_test.breach(sample, sizes)
        measures = Measures(
            form=sizes.form,
            bits=sizes.bits(self._worst.output),
            largest=Finding(describe_state(self._worst.state)),
            not_bits=wrong and Finding(*describe_not_bits(wrong.output)),
            over_model=Finding(breach) if breach else None,
        )
        return CodecEvidence(submission, {_SOURCE: 1}, [], measures=measures)

    def _after(self, failed: RoundTripFailed) -> CodecEvidence:
        prepared = self._search.prepared
        message, details = describe_failure(failed.trip, prepared.options.limits)
        if self._runs > 1:
            details.append(f"the program is random: it failed in run {self._runs:,} of this input")
        return CodecEvidence(
            prepared.submission,
            {_SOURCE: 1},
            [],
            Finding(message, details),
            may_be_the_machine=not is_the_programs_fault(failed.trip, None),
        )

    def transcript(self) -> Iterator[tuple[str, str]]:
        text, encoded, decoded, *_ = self._worst
        yield "sent", text.decode()
        if decoded is not None:
            bits = self._sizes.bits(encoded.stdout)
            yield "encoded", f"{quote_output(encoded.stdout, _BYTES_SHOWN)} ({bits} bits)"
            printed = decoded.stdout[:_BYTES_SHOWN].decode(errors="backslashreplace")
            yield "decoded", printed.rstrip() or "nothing"


@contextmanager
def replay_codec(
    submission: Submission, options: Options, replay: Replay
) -> Iterator[ReplayedCodec]:
    with (
        prepare_codec(submission, options, must_run=False) as prepared,
        closing(ReplayedCodec(prepared, replay)) as codec,
    ):
        replay.transcript += codec.transcript()
        yield codec
