"""Drawing conclusions from the outputs of a codec that gave every state back."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean

from monocheck.codec.analysis.costs import costliest_parts
from monocheck.codec.analysis.hints import hints_for
from monocheck.codec.evidence import Measures
from monocheck.codec.explain.failure import SHRINKING, WORST_CASE, plainest_with, saved
from monocheck.codec.repeats import confirm, find_variation
from monocheck.results.evidence import Finding
from monocheck.round_trips.diff import describe_not_bits
from monocheck.search.corpus import UNIFORM
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.spec.compression import State, format_state
from monocheck.spec.compression.counting_bound import ENOUGH_STATES, find_surplus, floor_of
from monocheck.spec.compression.invariants import is_within_claim
from monocheck.spec.compression.summary import describe_state
from monocheck.strategies.generators.uniform import uniform_states

# Little in a worst case is spare, so shrinking one gives up early.
_MOST_TRIES = 500


def measure(search: Search) -> Measures:
    submission, corpus, sizes = search.prepared.submission, search.corpus, search.corpus.sizes
    _draw_enough_to_count(search)
    variation = find_variation(search)

    is_refuted = not is_within_claim(sizes.largest_bits, submission.manifest.claimed_bits)
    options = search.prepared.options
    # An ordinary pass saves nothing, so that the same seed meets the same cases again.
    should_save = (
        is_refuted or (options.is_hunt and not options.hunt_for) or options.saves_worst_case
    )
    largest, costs = _examine(search) if should_save else (sizes.largest, [])
    variation = confirm(search, largest) or variation
    words = describe_state(largest.state)
    witness = search.outputs("witness", [submission.witness]) if submission.witness else []

    outputs = [sample.output for sample in corpus.uniform.samples]
    uniform = list(map(sizes.bits, outputs))
    return Measures(
        form=sizes.form,
        bits=sizes.bits(largest.output),
        largest=saved(search.prepared, WORST_CASE, largest.state, words, costs)
        if should_save
        else Finding(words, witness=format_state(largest.state)),
        witness_bits=sizes.bits(witness[0]) if witness else None,
        mean_bits=fmean(uniform),
        uniform_states=len(uniform),
        uniform_at_floor=sum(bits >= floor_of(search.profile, sizes.form) for bits in uniform),
        surplus=find_surplus(uniform, search.profile, sizes.form),
        not_bits=_not_bits(search),
        repeats=len(corpus.to_repeat.samples),
        variation=variation,
        hints=search.faults.attempt("the hints", hints_for, submission, sizes, outputs) or (),
    )


def _draw_enough_to_count(search: Search) -> None:
    """While no uniform state has reached the floor, draw more, whatever the effort."""
    sizes, drawn = search.corpus.sizes, search.corpus.uniform.samples
    states = uniform_states(search.profile, search.prepared.options.seed)
    while len(drawn) < ENOUGH_STATES:
        if any(sizes.bits(each.output) >= floor_of(search.profile, sizes.form) for each in drawn):
            return
        search.outputs(UNIFORM, list(islice(states, ENOUGH_STATES // 10)))


def _examine(search: Search) -> tuple[Sample, list[str]]:
    """The plainest state with the largest output, and what in it costs the most."""
    sizes = search.corpus.sizes

    def is_largest(sample: Sample) -> bool:
        return sizes.bits(sample.output) >= sizes.largest_bits

    def size_of(states: Sequence[State]) -> list[int]:
        return [sizes.bits(output) for output in search.outputs(SHRINKING, states)]

    best = plainest_with(search, sizes.largest, is_largest, _MOST_TRIES)
    while True:
        costs = search.faults.attempt(
            "the list of costs", costliest_parts, best.state, search.profile, size_of
        )
        if is_largest(best):
            return best, costs or []
        best = sizes.largest  # a plainer state has turned out larger


def _not_bits(search: Search) -> Finding | None:
    sample = search.corpus.sizes.not_bits
    if sample is None or search.prepared.submission.manifest.output != "bits":
        return None
    confirm(search, sample)
    return saved(search.prepared, WORST_CASE, sample.state, *describe_not_bits(sample.output))
