"""Running the search on one codec of the corpus, in this process and with no shrinking."""

import tempfile
from collections.abc import Sequence
from typing import NamedTuple

from corpus import example
from monocheck.config.options import Options
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import load_submission
from monocheck.errors import MissingLanguage
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec, PreparedCodec, WarmRunsDiffer
from monocheck.search.corpus import Corpus
from monocheck.search.loop import Search, case_budget
from monocheck.search.objectives import RoundTripFailed
from monocheck.search.scheduler import STAGES, StageRow
from monocheck.spec.compression.invariants import is_within_claim

_A_DAY = 86_400  # a hunt is ended by its cases, and not by the clock


class Task(NamedTuple):
    """To catch a wrong codec, or to reach an honest one's worst case."""

    codec: str
    seed: int
    without: str | None = None  # a stage


class Searched(NamedTuple):
    found_by: str | None  # the stage whose state was lost, or had an output of the size sought
    cases: int
    bits: int | None  # of the largest output; None after a lost state


def search(task: Task) -> Searched | None:
    """With no help from a witness, Hypothesis or the prover. None if the language is missing."""
    entry = example(task.codec)
    is_hunt = entry.expected.verdict == "pass"
    stages = [row for row in STAGES if row.source != task.without]
    with tempfile.TemporaryDirectory() as home:
        options = Options(seed=task.seed, home=home, hunt_seconds=_A_DAY if is_hunt else None)
        try:
            submission = load_submission(find_entry(entry.path, options.languages), options)
            claim = entry.expected.worst_bits - 1 if is_hunt else submission.manifest.claimed_bits
            with prepare_codec(submission, options) as prepared:
                return _search(prepared, claim, stages)
        except MissingLanguage:
            return None


def _search(prepared: PreparedCodec, claim: int | None, stages: Sequence[StageRow]) -> Searched:
    def is_refuted(seen: Corpus) -> bool:
        return not is_within_claim(seen.sizes.largest_bits, claim)

    options = prepared.options
    most = case_budget(prepared.submission, options) if options.is_hunt else float("inf")
    with Codec(prepared) as codec:
        running = Search(prepared, codec, stages)
        corpus = running.corpus
        try:
            running.fuzz(until=lambda seen: is_refuted(seen) or seen.cases >= most)
        except RoundTripFailed as failed:
            return Searched(failed.source, corpus.cases, None)
        except WarmRunsDiffer:
            return _search(prepared.slower(), claim, stages)
    found_by = corpus.sizes.largest.source if is_refuted(corpus) else None
    return Searched(found_by, corpus.cases, corpus.sizes.largest_bits)
