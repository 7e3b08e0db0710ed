"""A hunt's stages, on codes that are given as the cost of a state."""

from itertools import groupby, pairwise

import pytest

from monocheck.config.options import Options
from monocheck.search.corpus import Corpus
from monocheck.search.feedback import Sample
from monocheck.search.scheduler import Scheduler
from monocheck.search.stage import StageContext

MOST_CASES = 8_000


def amounts(state):
    return [player.money for player in state.players if player]


def gamma_runs(symbols):
    return sum(2 * len(list(run)).bit_length() - 1 for _, run in groupby(symbols))


def digits_of_differences(state):
    text = "".join(str((b - a) % 65_536) for a, b in pairwise([1_500, *amounts(state)]))
    return 2 * len(text) + 2 * text.count("7") + text.count("3")


def runs_of_xors_and_mortgages(state):
    bits = "".join(f"{a ^ b:016b}" for a, b in pairwise([0, *amounts(state)]))
    return gamma_runs(bits) + gamma_runs(held.mortgaged for held in state.properties)


def nibbles_moved_to_the_front(state):
    recent, total = list("0123456789abcdef"), 0
    for nibble in "".join(f"{amount:04x}" for amount in amounts(state)):
        total += (rank := recent.index(nibble)) + 1
        recent.insert(0, recent.pop(rank))
    return total


@pytest.mark.parametrize(
    ("cost", "worst"),
    [
        (digits_of_differences, 8 * 19),  # each is 37777
        (runs_of_xors_and_mortgages, (128 + 28) // 2 * 3),  # a run of two costs three bits
        (nibbles_moved_to_the_front, 32 * 16),
    ],
)
def test_a_hunt_reaches_the_worst_case(cost, worst):
    corpus, options = Corpus("bits"), Options(seed=1, jobs=1, hunt_seconds=1)
    scheduler, largest = Scheduler(StageContext("standard", options, corpus, [])), 0
    while largest < worst and corpus.cases < MOST_CASES:
        for source, stage, states in scheduler.next_batch(is_hunt=True):
            samples = [Sample(state, b"0" * cost(state), source) for state in states]
            corpus.add(samples)
            stage.learn(samples)
        largest = corpus.sizes.largest_bits
    assert largest == worst
