"""A case that goes against the declared costs: made plain, confirmed and saved."""

from monocheck.codec.bounding.declared_costs import ModelTest
from monocheck.codec.explain.failure import WORST_CASE, plainest_with, saved
from monocheck.codec.repeats import confirm
from monocheck.results.evidence import Finding
from monocheck.search.loop import Search
from monocheck.spec.compression.summary import describe_state

_MOST_TRIES = 2_000


def model_failure(search: Search, test: ModelTest) -> Finding | None:
    sizes = search.corpus.sizes
    if (found := test.counterexample(sizes)) is None:
        return None
    plainest = plainest_with(search, found, lambda sample: test.breach(sample, sizes), _MOST_TRIES)
    confirm(search, plainest)
    message = test.breach(plainest, sizes)
    details = [f"smallest input: {describe_state(plainest.state)}"]
    return saved(search.prepared, WORST_CASE, plainest.state, message, details) if message else None
