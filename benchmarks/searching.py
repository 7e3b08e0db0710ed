"""What the benchmarks of the search share: running it in this process, with no shrinking."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from monocheck.config.options import Options
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import load_submission
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec, PreparedCodec, WarmRunsDiffer
from monocheck.search.loop import Search
from monocheck.search.objectives import Objective, RoundTripFailed, refutes
from monocheck.search.scheduler import STAGES, StageRow


class Searched(NamedTuple):
    found_by: str | None  # the stage whose state was lost, or refuted the claim
    cases: int
    bits: int  # of the largest output; 0 after a lost state


@contextmanager
def prepared_from(folder: Path, options: Options) -> Iterator[PreparedCodec]:
    submission = load_submission(find_entry(folder, options.languages), options)
    with prepare_codec(submission, options) as prepared:
        yield prepared


def search(
    prepared: PreparedCodec,
    claimed_bits: int | None,
    stages: Sequence[StageRow] = STAGES,
    open_codec: Callable[[PreparedCodec], Codec] = Codec,
    gives_up: Objective = lambda _: False,
) -> Searched:
    """With no help from a witness or from Hypothesis."""
    is_refuted = refutes(claimed_bits)
    with open_codec(prepared) as codec:
        running = Search(prepared, codec, stages)
        corpus = running.corpus
        try:
            running.fuzz(until=lambda seen: is_refuted(seen) or gives_up(seen))
        except RoundTripFailed as failed:
            return Searched(failed.source, corpus.cases, 0)
        except WarmRunsDiffer:
            return search(prepared.slower(), claimed_bits, stages, gives_up=gives_up)
    found_by = corpus.sizes.largest.source if is_refuted(corpus) else None
    return Searched(found_by, corpus.cases, corpus.sizes.largest_bits)
