from itertools import permutations, product

import numpy as np
import pytest

from monocheck.search.worst_case.cost_model.chains import PlaceChain, costliest_path
from monocheck.search.worst_case.cost_model.deck_chain import DeckChain
from monocheck.search.worst_case.cost_model.least_squares import explains, fit
from monocheck.search.worst_case.cost_model.property_chain import PropertyChain
from monocheck.spec.compression import Player, State, is_valid
from monocheck.strategies.mutators.draft import mutate
from monocheck.strategies.random import Draws

TABLE = State(players=(Player(),) * 3)
CHAINS = {
    "places": lambda: PlaceChain(range(3), "standard", detailed=True),
    "deeds": lambda: PropertyChain(range(3), detailed=True),
    "cards": lambda: DeckChain(1, holder=2, detailed=True),
}


def numbers(shape, limit, seed=1):
    draws = Draws(seed)
    return np.array(draws.picks(range(limit), int(np.prod(shape)))).reshape(shape)


def test_a_fit_finds_the_weights_and_the_measure_that_they_explain():
    counts, weights = numbers((40, 12), 5), numbers(12, 9, seed=2)
    counts[:, 0] = 1
    sizes = counts @ weights
    model = fit(counts, [sizes // 8 * 8, sizes])
    assert (model.measure, model.is_exact) == (1, True)
    assert list(model.weights[1:] / model.weights[1]) == list(weights[1:] / weights[1])
    assert explains(model, counts, [sizes + 100])
    assert not explains(model, counts, [sizes * 2])


def test_one_sample_that_is_a_bit_off_makes_a_fit_inexact():
    counts = numbers((40, 12), 5)
    counts[:, 0] = 1
    sizes = counts @ numbers(12, 9, seed=2)
    sizes[7] += 1
    assert not fit(counts, [sizes]).is_exact


def test_the_costliest_path_is_the_best_of_all_paths():
    costs = numbers((5, 4, 4), 1000)

    def total(path):
        return sum(costs[at, (0, *path)[at], node] for at, node in enumerate(path))

    assert total(costliest_path(list(costs))) == max(map(total, product(range(4), repeat=5)))


@pytest.mark.parametrize("name", CHAINS)
def test_a_worst_case_is_valid_and_outweighs_every_sample(name):
    chain, draws = CHAINS[name](), Draws(3)
    weights = numbers(chain.features, 500) - 250
    worst_cases = chain.worst_cases(weights)
    for values in worst_cases:
        state = mutate(TABLE, chain.edits(values), "standard", draws)
        assert is_valid(state)
        assert chain.read(state) == values
    states = [mutate(TABLE, chain.edits(v), "standard", draws) for v in chain.sample(draws, 200)]
    sampled = chain.counts([chain.read(state) for state in states]) @ weights
    assert sampled.max() <= (chain.counts(worst_cases) @ weights).max()


def test_no_reordering_of_six_cards_improves_a_longest_tour():
    chain = CHAINS["cards"]()
    weights = numbers(chain.features, 500, seed=4)
    for tour, at in product(chain.worst_cases(weights), (0, 5, 9)):
        others = [[*tour[:at], *run, *tour[at + 6 :]] for run in permutations(tour[at : at + 6])]
        assert (chain.counts(others) @ weights).argmax() == 0
