"""Whether one amount of noise can account for a program's answers to several dice.

A short run may get any answer wrong, but then it gets few of the others right. So the whole set is
weighed under every honest way to play, against a program that is right in some places and wrong in
others. An honest set reaches a ratio of k at most once in k, however many dice are then asked for.
"""

import math
import sys
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

import numpy as np
from scipy.special import log_ndtr, ndtr

from monocheck.simulator.statistics.covariances import covariances
from monocheck.simulator.statistics.fit import faulty_odds
from monocheck.simulator.statistics.sample_size import FEWEST_ROLLS, SHORTEST_GAME
from monocheck.spec.board import GO
from monocheck.spec.odds.answer import PLACES, ranking
from monocheck.spec.odds.chain import Array, chain_of
from monocheck.spec.odds.invariants import READING_RULES, TopThree, true_top
from monocheck.spec.odds.rules import QUESTION_SIDES, SIDES, Rules

# Log likelihood ratios. Above the first a set fails; below the second it is plainly just noisy.
INCONSISTENT = math.log(10_000)
NOISY = -5.0

_ROLLS = FEWEST_ROLLS * 2.0 ** np.arange(15)
_GAMES = SHORTEST_GAME * 2.0 ** np.arange(5)
_GAME_SPREAD = 0.3  # of a game's bias, to cover the lengths between those that are tried
_SLACK = 5e-5  # so that a way to play that is not listed can still tip a close tie
_BINS = 40
# The logarithm of the normal distribution, as a table: nearly all the time goes on it.
_WIDEST, _STEPS_IN_ONE = 12, 64
_LOG_BELOW = log_ndtr(np.arange(-_WIDEST, _WIDEST, 1 / _STEPS_IN_ONE) + 0.5 / _STEPS_IN_ONE)
# A wrong program is modelled in three ways: exact for all dice but one; exact with a common fault;
# or as accurate as a run of _MOSTLY rolls, but for _SHARE_WRONG of the dice one of _NOW_AND_THEN.
_MOSTLY, _NOW_AND_THEN = (2e4, 2e5), (100.0, 1e3, 1e4)
_SHARE_WRONG = 0.1


def _chances(top: TopThree, means: Array, variances: Array) -> Array:
    """The chance of this top three, for each row of squares that vary normally and apart."""
    first, second, third = top
    deviations = np.sqrt(variances + _SLACK**2)
    reach = 5 * deviations[:, [second, third]].max(axis=1)
    low = means[:, [second, third]].min(axis=1) - reach
    high = np.sort(means, axis=1)[:, -2] + reach
    edges = np.linspace(low, high, _BINS + 1, axis=1)[:, None]
    middles = (edges[..., 1:] + edges[..., :-1]) / 2

    def below(values: Array, squares: list[int]) -> Array:
        shares: Array = ndtr((values - means[:, squares, None]) / deviations[:, squares, None])
        return shares

    in_reach = (means + 4 * deviations > low[:, None]).any(axis=0)
    rest = [at for at, is_near in enumerate(in_reach) if is_near and at not in top]
    seconds, thirds = np.diff(below(edges, [second, third])).swapaxes(0, 1)
    scales = _STEPS_IN_ONE / deviations[:, rest, None]
    steps = middles * scales + (_WIDEST * _STEPS_IN_ONE - means[:, rest, None] * scales)
    thirds = thirds * np.exp(_LOG_BELOW.take(steps.astype(np.intp), mode="clip").sum(axis=1))
    leads = 1 - below(middles, [first])[:, 0]
    chances: Array = (leads * seconds * (thirds.cumsum(axis=1) - thirds / 2)).sum(axis=1)
    return chances.clip(min=1e-30)


@lru_cache(maxsize=1024)
def _honest(top: TopThree, sides: int) -> Array:
    """The log chance of `top`: a row for each of `_ROLLS`, a column for each honest way to play."""
    honest, chain = covariances(sides), chain_of(sides, Rules())
    starts = (chain.surplus[GO], (chain.step @ chain.surplus)[GO])  # GO counted as a visit, or not
    none, shuffle = 0 * chain.odds, honest.shuffle.diagonal()
    biases = [start / game for start in starts for game in _GAMES]
    # Each is a shift of the odds, and a variance. Games may share one shuffle, or have many.
    plays = [(none, none), (none, shuffle)]
    plays += [(bias, shuffle / 2 + (_GAME_SPREAD * bias) ** 2) for bias in biases]
    ways = list(product(honest.odds[: len(READING_RULES)], plays))
    means = np.array([odds + bias for odds, (bias, _) in ways])
    spreads = np.array([spread for _, (_, spread) in ways])
    noise = honest.noise.diagonal()
    return np.log([_chances(top, means, spreads + noise / rolls) for rolls in _ROLLS])


@lru_cache(maxsize=1024)
def _near(top: TopThree, sides: int) -> tuple[Array, float]:
    """The chance of `top` at each of `_MOSTLY`, and at any of `_NOW_AND_THEN`."""
    chain, rolls = chain_of(sides, Rules()), np.array([*_MOSTLY, *_NOW_AND_THEN])
    means = np.tile(chain.odds, (len(rolls), 1))
    chances = _chances(top, means, chain.noise.diagonal() / rolls[:, None])
    return chances[: len(_MOSTLY)], float(chances[len(_MOSTLY) :].mean())


def _exact_but_for_one(tops: Mapping[int, TopThree], reading: int) -> float:
    exact = [ranking(covariances(sides).odds[reading])[:PLACES] for sides in tops]
    # The nth dice are the odd ones with a chance of 1/n(n+1), which adds up to one.
    chance = 0.0
    for place, (sides, top) in enumerate(tops.items()):
        if all(each == exact[at] for at, each in enumerate(tops.values()) if at != place):
            chance += _near(top, sides)[1] / ((place + 1) * (place + 2))
    return chance + (list(tops.values()) == exact) / (len(tops) + 1)


@lru_cache(maxsize=len(SIDES))
def _faulty_tops(sides: int) -> list[TopThree]:
    return [ranking(odds)[:PLACES] for odds in faulty_odds(sides, True).tolist()]


def _exact_with_a_fault(tops: Mapping[int, TopThree]) -> float:
    """The share of common faults that give these answers, among those right for four sides."""
    due = true_top(QUESTION_SIDES)
    left = hidden = [at for at, top in enumerate(_faulty_tops(QUESTION_SIDES)) if top == due]
    for sides, top in tops.items():
        left = [at for at in left if _faulty_tops(sides)[at] == top]
    return len(left) / len(hidden)


def _wrong(tops: Mapping[int, TopThree]) -> float:
    """The log chance of these answers from a wrong program."""
    near = [_near(top, sides) for sides, top in tops.items()]
    roughly = np.prod([(1 - _SHARE_WRONG) * close + _SHARE_WRONG * far for close, far in near], 0)
    exactly = [_exact_but_for_one(tops, reading) for reading in range(len(READING_RULES))]
    chance = np.mean(exactly) / 2 + roughly.mean() / 4 + _exact_with_a_fault(tops) / 4
    return math.log(max(chance, sys.float_info.min))


def inconsistency(tops: Mapping[int, TopThree], fewest_rolls: float) -> float:
    """The log likelihood ratio of a wrong program to the best honest one.

    `tops` go by sides, in the order asked.
    """
    first = max(0, int(np.searchsorted(_ROLLS, fewest_rolls, side="right")) - 1)
    honest = np.sum([_honest(top, sides)[first:] for sides, top in tops.items()], axis=0)
    return _wrong(tops) - float(honest.max())
