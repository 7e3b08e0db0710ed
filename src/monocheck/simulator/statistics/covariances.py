"""Why honest odds differ from the exact ones, each reason as a covariance between squares."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from monocheck.spec.board import DECK_SIZE, GO
from monocheck.spec.odds import invariants
from monocheck.spec.odds.chain import Array, Chain, by_square, chain_of
from monocheck.spec.odds.cycled import shuffle_effects
from monocheck.spec.odds.rules import BOARD_SIZE, SIDES, Rules
from monocheck.strategies.random import Draws

_SHUFFLES = 300
# The two decks' effects add up to within about 0.001 points.
_INTERPLAY = 1e-5
_ITERATIONS = range(invariants.FEWEST_ITERATIONS, invariants.FEWEST_ITERATIONS + 10)


class Covariances(NamedTuple):
    odds: Array  # a row for each of ACCEPTED_RULES
    noise: Array  # of sampling one roll: divide by the number of rolls
    shuffle: Array  # of shuffling once and cycling the decks
    start: Array  # of starting many short games from GO
    convergence: Array  # of stopping a power iteration early


def second_moment(rows: Array) -> Array:
    return rows.T @ rows / len(rows)


def _unconverged(chain: Chain) -> Array:
    weights, errors = np.eye(len(chain.step))[GO], []
    for iteration in range(_ITERATIONS.stop):
        if iteration in _ITERATIONS:
            errors.append(by_square(weights) - chain.odds)
        weights = weights @ chain.step
    return np.array(errors)


@lru_cache(maxsize=len(SIDES))
def covariances(sides: int) -> Covariances:
    chains = [chain_of(sides, rules) for rules in invariants.ACCEPTED_RULES]
    chain, odds, draws = chains[0], np.array([each.odds for each in chains]), Draws("shuffles")
    orders = np.array([draws.shuffled(range(DECK_SIZE)) for _ in range(_SHUFFLES)])
    effects = sum(shuffle_effects(sides, Rules(), deck, orders) for deck in ("chance", "chest"))
    shuffle = second_moment(np.asarray(effects)) + _INTERPLAY**2 * np.eye(BOARD_SIZE)
    after_start = (chain.step @ chain.surplus)[GO] / invariants.GAME_ROLLS
    with_start = chain.surplus[GO] / invariants.GAME_ROLLS_COUNTING_START
    start = np.outer(after_start, after_start) + np.outer(with_start, with_start)
    convergence = second_moment(np.concatenate([_unconverged(each) for each in chains]))
    return Covariances(odds, chain.noise, shuffle + np.cov(odds.T) / 4, start, convergence)
