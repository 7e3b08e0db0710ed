"""Running a codec's cases, until they or the time run out or one of them fails."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import islice

import msgspec

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.faults import GuidanceFaults
from monocheck.results.evidence import Progress, no_progress
from monocheck.results.model import BranchCoverage
from monocheck.round_trips.round_trip import Codec, PreparedCodec, RoundTrip
from monocheck.round_trips.workers import BatchResult, Workers
from monocheck.search.corpus import Corpus
from monocheck.search.feedback import Sample
from monocheck.search.instrumentation.guide import Guide
from monocheck.search.objectives import Objective, RoundTripFailed
from monocheck.search.scheduler import STAGES, Proposal, Scheduler, StageRow
from monocheck.search.stage import StageContext
from monocheck.spec.compression import State
from monocheck.strategies.dictionary.extract import extract_statements

# Workers run one batch while the next is drawn. One job keeps the same lag, or the stages would
# learn their outputs sooner, and propose other cases.
_IN_FLIGHT = 2
# The first batches pay for starting the sandboxes, and say little about the pace.
_BATCHES_TIMED = 2
# A hunt for time or memory spends this share on the usual search, since the checks need cases.
SHARE_FOR_SIZE = 0.1


def case_budget(submission: Submission, options: Options) -> int:
    """How many cases a check runs. The slower of two languages sets the number."""
    return min(options.cases(program.language) for program in submission.programs.values())


class Search:
    """Runs and counts cases. All but `round_trip` raise `RoundTripFailed` at the first failure."""

    def __init__(
        self, prepared: PreparedCodec, codec: Codec, stages: Sequence[StageRow] = STAGES
    ) -> None:
        self.prepared, self.codec = prepared, codec
        submission, options = prepared.submission, prepared.options
        self.profile, programs = submission.profile, submission.programs.values()
        self.corpus = Corpus(submission.manifest.output)
        self._budget = case_budget(submission, options)
        self.faults = GuidanceFaults(options.home)
        sources = [text for each in programs for text in (each.source, *each.files.values())]
        dictionary = self.faults.attempt("the dictionary", extract_statements, sources) or []
        self.guide = Guide(prepared if prepared.can_be_observed else None, self.faults)
        self.branches: dict[str, BranchCoverage] = {}  # by role, once a search has ended
        context = StageContext(
            self.profile, options, self.corpus, dictionary, self.guide, self._budget, self.faults
        )
        self._scheduler = Scheduler(context, stages)

    def fuzz(self, progress: Progress = no_progress, until: Objective | None = None) -> None:
        """Run a check's cases, or hunt for the seconds in the options."""
        is_hunt = self.prepared.options.is_hunt
        with closing(self.guide):
            self._fuzz(self._budget, progress, until, is_hunt=is_hunt)
            self.branches = self.guide.coverage() or self.branches

    def climb_to(self, bits: int, progress: Progress = no_progress) -> None:
        """Go on as a hunt would, until an output has that size or a `ci` check's cases are run."""
        at_ci = msgspec.structs.replace(self.prepared.options, effort="ci")
        budget = case_budget(self.prepared.submission, at_ci)
        self._fuzz(budget, progress, lambda corpus: corpus.sizes.largest_bits >= bits, is_hunt=True)

    def _fuzz(
        self, budget: int, progress: Progress, until: Objective | None, *, is_hunt: bool
    ) -> None:
        seconds = self.prepared.options.hunt_seconds
        if seconds and self.prepared.options.hunt_for:
            seconds *= SHARE_FOR_SIZE
        running: deque[tuple[list[Proposal], Callable[[], BatchResult]]] = deque()
        start, sent, finished = time.monotonic(), 0, 0

        def share_done() -> float:
            if seconds is None:
                return sent / budget
            return (time.monotonic() - start) / seconds if sent else 0.0

        with Workers(self.prepared, self.codec) as workers:
            while True:
                while len(running) < _IN_FLIGHT and share_done() < 1:
                    batch = self._scheduler.next_batch(is_hunt=is_hunt)
                    states = [state for proposal in batch for state in proposal.states]
                    states = states if seconds else states[: budget - sent]
                    sent += len(states)
                    running.append((batch, workers.submit(states)))
                if not running:
                    return
                batch, wait = running.popleft()
                self._record(batch, wait())
                largest = self.corpus.sizes.largest_bits
                progress(
                    min(share_done(), 1), f"case {self.corpus.cases:,}, largest {largest} bits"
                )
                if until and until(self.corpus):
                    return
                if (finished := finished + 1) == _BATCHES_TIMED:
                    workers.expect(seconds or (budget - sent) * workers.seconds_per_case)

    def _record(self, batch: list[Proposal], result: BatchResult) -> None:
        cases = [(state, proposal.source) for proposal in batch for state in proposal.states]
        samples = [
            Sample(s, o, source) for (s, source), o in zip(cases, result.outputs, strict=False)
        ]
        self.corpus.add(samples)
        if result.failure:
            source = cases[len(samples)][1]
            self.corpus.sources[source] += 1
            raise RoundTripFailed(result.failure, source)
        in_turn = iter(samples)
        for proposal in batch:
            proposal.stage.learn(list(islice(in_turn, len(proposal.states))))

    def round_trip(self, source: str, state: State) -> RoundTrip:
        """Run one state. A failure is returned, for the caller to judge."""
        try:
            return self.trips(source, [state])[0]
        except RoundTripFailed as failed:
            return failed.trip

    def outputs(self, source: str, states: Sequence[State]) -> list[bytes]:
        return [trip.output for trip in self.trips(source, states)]

    def trips(
        self, source: str, states: Sequence[State], *, fresh: bool = False
    ) -> list[RoundTrip]:
        """Run these states, whether or not they are new."""
        trips = self.codec.trips(states, fresh=fresh) if states else []
        failure = trips.pop() if trips and not trips[-1].ok else None
        samples = [Sample(s, trip.output, source) for s, trip in zip(states, trips, strict=False)]
        self.corpus.add([sample for sample in samples if self.corpus.is_new(sample.state)])
        if failure:
            self.corpus.sources[source] += self.corpus.is_new(failure.state)
            raise RoundTripFailed(failure, source)
        return trips
