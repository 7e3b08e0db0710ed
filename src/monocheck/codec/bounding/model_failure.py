"""A case that goes against the declared costs: made plain, confirmed and saved."""

from collections.abc import Sequence

from monocheck.codec.bounding.declared_costs import ModelTest
from monocheck.codec.explain.failure import SHRINKING, WORST_CASE, saved
from monocheck.codec.repeats import confirm
from monocheck.results.evidence import Finding
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.search.shrink import shrink
from monocheck.spec.compression import State
from monocheck.spec.compression.summary import describe_state

_MOST_TRIES = 2_000


def model_failure(search: Search, test: ModelTest) -> Finding | None:
    sizes = search.corpus.sizes
    if (found := test.counterexample(sizes)) is None:
        return None
    steps = [found]

    def first_hit(states: Sequence[State]) -> State | None:
        for sample in map(Sample, states, search.outputs(SHRINKING, states)):
            if test.breach(sample, sizes):
                steps.append(sample)
                return sample.state
        return None

    shrink(search, found.state, first_hit, _MOST_TRIES)
    plainest = steps[-1]
    confirm(search, plainest)
    message = test.breach(plainest, sizes)
    details = [f"smallest input: {describe_state(plainest.state)}"]
    return saved(search.prepared, WORST_CASE, plainest.state, message, details) if message else None
