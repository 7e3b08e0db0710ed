"""A codec as the checks see it: they run states through it, and it gathers the evidence."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TypeVar

from monocheck.codec.analysis.libraries import find_libraries
from monocheck.codec.analysis.measures import measure
from monocheck.codec.bounding.declared_costs import model_test_for
from monocheck.codec.bounding.model_failure import model_failure
from monocheck.codec.bounding.upper_bound import UpperBound, find_bound, held_to_the_runs
from monocheck.codec.evidence import CodecEvidence, Measures
from monocheck.codec.explain.failure import WORST_CASE, explain, saved
from monocheck.codec.explain.flakiness import (
    RANDOM,
    FailureRate,
    confirm_as_random,
    fail_again,
    is_the_programs_fault,
    rate_if_random,
)
from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding, Progress, no_progress
from monocheck.results.findings import Findings
from monocheck.results.kept_failures import ROUND_TRIP
from monocheck.results.model import CostliestInput, EntryResult
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import (
    Codec,
    PreparedCodec,
    RoundTrip,
    WarmRunsDiffer,
)
from monocheck.round_trips.slow_runs import SlowRuns, explain_slow_runs
from monocheck.search.instrumentation.sanitizers import describe_reports
from monocheck.search.loop import SHARE_FOR_SIZE, Search, case_budget
from monocheck.search.objectives import RoundTripFailed
from monocheck.search.resources import hunt_resource
from monocheck.search.scheduler import NEAR_STATES, STAGES
from monocheck.spec.compression import EXAMPLE_TEXT, State, is_valid, parse_state
from monocheck.spec.compression.invariants import is_within_claim
from monocheck.spec.compression.summary import describe_state
from monocheck.time_limit import clock_stopped

T = TypeVar("T")

HYPOTHESIS = "hypothesis"
_SHARED, _REPEATS = "other codecs", "repeated runs"
_WORST_CASE_CHECK = "codec.worst-case"
_EXAMPLE = parse_state(EXAMPLE_TEXT)


class CodecUnderTest:
    """`known` are the states to try before any other, each with its source."""

    def __init__(self, prepared: PreparedCodec, known: dict[State, str], progress: Progress):
        self.profile, self.how_it_ran = prepared.submission.profile, prepared.how_it_ran
        self.claimed_bits = prepared.submission.manifest.claimed_bits
        self.options = prepared.options
        self.known_states, self._sources, self._progress = list(known), dict(known), progress
        self.rare_failure: Finding | None = None  # kept from an earlier run, and not sought again
        self._rates: dict[State, FailureRate | None] = {}  # of lost states; None if steady
        self._start(prepared)

    def _start(self, prepared: PreparedCodec) -> None:
        stages = STAGES if prepared.decoder else (*STAGES, NEAR_STATES)
        self._model_test = model_test_for(prepared.submission)
        self._search = Search(prepared, Codec(prepared), stages)
        self._search.corpus.feedbacks += [self._model_test] if self._model_test else []
        self._trips: dict[State, RoundTrip] = {}
        self._has_lost_a_state = False
        self._evidence: CodecEvidence | None = None

    def close(self) -> None:
        self._search.codec.close()

    def _held_to_fresh_runs(self, work: Callable[[], T]) -> T:
        """Each time that warm and fresh runs disagree, forget everything and run more slowly."""
        while True:
            try:
                return work()
            except WarmRunsDiffer as differ:
                if not (differ.lost and self._is_lost_at_random(differ.lost)):
                    self.close()
                    if self._is_refuted():
                        largest = self._search.corpus.sizes.largest
                        self._sources.setdefault(largest.state, largest.source)
                    self._start(self._search.prepared.slower())

    def _is_refuted(self) -> bool:
        sizes = self._search.corpus.sizes
        return bool(sizes.shortest) and not is_within_claim(sizes.largest_bits, self.claimed_bits)

    def _is_lost_at_random(self, lost: RoundTrip) -> bool:
        """If so, the failure is now among the trips."""
        self._progress(1, "repeating a failure")
        if found := confirm_as_random(self._search.prepared, self._search.codec, lost):
            self._trips[lost.state], self._rates[lost.state] = found
            self._search.corpus.sources[self._sources.setdefault(lost.state, _REPEATS)] += 1
        return bool(found)

    def round_trip(self, state: State) -> RoundTrip:
        """A failure has been confirmed in fresh processes."""
        self._sources.setdefault(state, HYPOTHESIS)
        return self._held_to_fresh_runs(lambda: self._trip(state))

    @property
    def tried_states(self) -> list[State]:
        """Those that the checks have asked for."""
        return list(self._trips)

    def _trip(self, state: State) -> RoundTrip:
        if state not in self._trips:
            self._trips[state] = self._search.round_trip(self._sources[state], state)
            self._has_lost_a_state |= not self._trips[state].ok
            self._evidence = None
        return self._trips[state]

    def bits_of(self, state: State) -> int:
        """The size of its output. Sizes mean nothing once a state has been lost, and are then 0."""
        if self._has_lost_a_state:
            return 0
        output = self.round_trip(state).output
        return self._search.corpus.sizes.bits(output)

    def explain(self, state: State) -> Finding:
        """A state that did not come back, shrunk, put into words and saved."""
        failed = RoundTripFailed(self.round_trip(state), self._sources[state])
        self._evidence = self._concluded(lambda: self._after(failed))
        assert self._evidence.failure
        return self._evidence.failure

    @property
    def evidence(self) -> CodecEvidence:
        if self._evidence is None:
            self._evidence = self._concluded(self._gather)
        return self._evidence

    def _concluded(self, gather: Callable[[], CodecEvidence]) -> CodecEvidence:
        """The evidence, with what the search had to do without."""
        evidence = self._held_to_fresh_runs(gather)
        # After a failure nothing more is run, or the time limit could cost the verdict.
        search, slow = self._search, SlowRuns() if evidence.failure else self._slow_runs()
        return replace(
            evidence,
            run_modes=search.codec.speeds,
            notes=(*slow.notes, *search.guide.notes()),
            warnings=slow.warnings + search.faults.warnings,
        )

    def _slow_runs(self) -> SlowRuns:
        search = self._search
        arguments = search.prepared, search.codec.speeds
        return (
            search.faults.attempt("the test of warm runs", explain_slow_runs, *arguments)
            or SlowRuns()
        )

    def is_to_blame(self, check_id: str) -> bool:
        if check_id == _WORST_CASE_CHECK:  # the lack of a proof is a failure only while one is due
            return self.evidence.is_understated
        return check_id != ROUND_TRIP or not self.evidence.may_be_the_machine

    def summarise(self, result: EntryResult) -> EntryResult:
        return self.evidence.summarise(result)

    def _gather(self) -> CodecEvidence:
        search = self._search
        if self.rare_failure:
            return replace(self._so_far(), failure=self.rare_failure)
        try:
            for state, source in self._sources.items():
                if not (trip := self._trip(state)).ok:
                    raise RoundTripFailed(trip, source)
            if self.options.shared_only:
                return self._after_shared_states()
            self._repeat_what_failed_at_random()
            self._fuzz()
            costliest = self._costliest()
            measures = self._measure()
        except RoundTripFailed as failed:
            return self._after(failed)
        return replace(
            self._so_far(),
            measures=measures,
            branches=search.branches or None,
            undefined=describe_reports(search.guide.reports),
            costliest=costliest,
        )

    def _so_far(self) -> CodecEvidence:
        sources = dict(+self._search.corpus.sources)
        return CodecEvidence(self._search.prepared.submission, sources, self._libraries())

    def _after_shared_states(self) -> CodecEvidence:
        """It has measures only if its own witness, which came first, is still the largest."""
        submission, corpus = self._search.prepared.submission, self._search.corpus
        sizes, measures = corpus.sizes, None
        if sizes.largest.source != _SHARED:
            largest = Finding(describe_state(sizes.largest.state))
            measures = Measures(
                form=sizes.form, bits=sizes.largest_bits, largest=largest, not_bits=None
            )
        return CodecEvidence(submission, dict(corpus.sources), [], measures=measures)

    def _costliest(self) -> CostliestInput | None:
        options = self.options
        if not (options.hunt_for and options.hunt_seconds):
            return None
        seconds = options.hunt_seconds * (1 - SHARE_FOR_SIZE)
        arguments = self._search, options.hunt_for, seconds, self._progress
        return self._search.faults.attempt("the resource search", hunt_resource, *arguments)

    def _measure(self) -> Measures:
        """The prover comes first, since its witnesses may be the largest cases."""
        search, bound = self._search, self._bound()
        goal = bound and (bound.bits or bound.model_bits)
        may_climb = self.options.is_proof_asked_for and not self.options.is_hunt
        if goal and may_climb and search.corpus.sizes.largest_bits < goal:
            search.climb_to(goal, self._progress)
        measures = measure(search)
        over_model = model_failure(search, self._model_test) if self._model_test else None
        if bound:
            bound = bound.without_model() if over_model else bound
            bound = held_to_the_runs(bound, search, measures.largest.witness, measures.variation)
        return replace(measures, bound=bound, over_model=over_model)

    def _bound(self) -> UpperBound | None:
        search, test = self._search, self._model_test
        sizes, options = search.corpus.sizes, self.options
        if not options.proves or (self._is_refuted() and not options.is_worst_case_asked_for):
            return None
        self._progress(1, "proving the worst case")
        return find_bound(search, test.model if test and not test.counterexample(sizes) else None)

    def _repeat_what_failed_at_random(self) -> None:
        """An edit clears the failure, but need not have mended it. One such input is enough."""
        prepared, codec = self._search.prepared, self._search.codec
        once = Findings(prepared.options.home, prepared.submission.entry).states(RANDOM)
        state = next((each for each in once if is_valid(each, self.profile)), None)
        if state and (found := fail_again(prepared, codec, state)):
            self._trips[state], self._rates[state] = found
            raise RoundTripFailed(found[0], _REPEATS)

    def _after(self, failed: RoundTripFailed) -> CodecEvidence:
        self._progress(1, "shrinking a failure")
        search, lost = self._search, failed.trip
        with clock_stopped():
            try:
                if lost.state not in self._rates:
                    self._rates[lost.state] = rate_if_random(search.prepared, search.codec, lost)
                failure = explain(search, lost, failed.source, self._rates[lost.state])
            except KeyboardInterrupt:
                saved(search.prepared, "round-trip", lost.state, "", ())
                raise
            may_be_the_machine = not is_the_programs_fault(lost, self._rates[lost.state])
            return replace(self._so_far(), failure=failure, may_be_the_machine=may_be_the_machine)

    def _fuzz(self) -> None:
        # A second, slower search is not worth its time once the entry has failed.
        may_stop = bool(self._search.prepared.slowdown) and not self.options.is_hunt
        try:
            self._search.fuzz(self._progress, lambda _: may_stop and self._is_refuted())
        except KeyboardInterrupt:
            # A hunt that is cut short keeps its best input, and the next one goes on from there.
            if self.options.is_hunt:
                best = self._search.corpus.sizes.largest.state
                saved(self._search.prepared, WORST_CASE, best, "", ())
            raise

    def _libraries(self) -> list[str]:
        sizes = self._search.corpus.sizes
        # An encoder may turn to a library only for its largest or its smallest inputs.
        ends = [sizes.largest.state, sizes.shortest.state] if sizes.shortest else []
        return find_libraries(self._search.prepared, [_EXAMPLE, *ends])


def _known_states(submission: Submission, options: Options) -> dict[State, str]:
    shared = (*options.shared_inputs[: case_budget(submission, options)], *options.shared_witnesses)
    sources = {
        "findings": Findings(options.home, submission.entry).states(),
        "known failure": [parse_state(options.listed_witness)] if options.listed_witness else [],
        "witness": [submission.witness] if submission.witness else [],
        "example": [_EXAMPLE],
        _SHARED: [parse_state(text) for text in shared],
    }
    known: dict[State, str] = {}
    for source in ["known failure", _SHARED] if options.shared_only else sources:
        for state in sources[source]:
            if is_valid(state, submission.profile):
                known.setdefault(state, source)
    return known


@contextmanager
def open_codec(
    submission: Submission,
    options: Options,
    progress: Progress = no_progress,
    rare_failure: Finding | None = None,
) -> Iterator[CodecUnderTest]:
    """Raises `SubmissionError` if the codec cannot be built or does not run at all."""
    known = _known_states(submission, options)
    with (
        prepare_codec(submission, options) as prepared,
        closing(CodecUnderTest(prepared, known, progress)) as codec,
    ):
        codec.rare_failure = rare_failure
        yield codec
