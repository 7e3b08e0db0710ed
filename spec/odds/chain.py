"""The exact Markov chain for independent draws, as a dice step times a square step."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from monocheck.spec.odds.movement import Token, advance, settle
from monocheck.spec.odds.rules import BOARD_SIZE, DiceRules, Rules, SquareRules

Array = NDArray[np.float64]


def index_of(token: Token) -> int:
    return token.doubles * BOARD_SIZE + token.square


def tokens(runs: int) -> list[Token]:
    """Every token with fewer than `runs` doubles, in the order of `index_of`."""
    return [Token(square, doubles) for doubles in range(runs) for square in range(BOARD_SIZE)]


def by_square(weights: Array) -> Array:
    """Turns a last axis of tokens into one of squares, by summing over the count of doubles."""
    summed: Array = weights.reshape(*weights.shape[:-1], -1, BOARD_SIZE).sum(axis=-2)
    return summed


@lru_cache(maxsize=128)
def _dice_matrix(rules: DiceRules, sides: int, runs: int) -> Array:
    matrix = np.zeros((runs * BOARD_SIZE, runs * BOARD_SIZE))
    throws = rules.throws(sides).items()
    for row, token in zip(matrix, tokens(runs), strict=True):
        for throw, chance in throws:
            row[index_of(advance(token, throw, rules))] += chance
    return matrix


@lru_cache(maxsize=4_096)
def outcomes(token: Token, rules: SquareRules) -> dict[Token, float]:
    """The chance of each place where a token that reaches a square may end its roll."""
    chance_cards, chest_cards = (len(d[0][1]) if d else 1 for d in (rules.chance, rules.chest))
    ends: Counter[Token] = Counter()
    for chance in range(chance_cards):
        made = settle(token, chance, 0, rules)
        if made.drew_chest:
            ends.update(settle(token, chance, chest, rules).token for chest in range(chest_cards))
        else:
            ends[made.token] += chest_cards
        if not made.drew_chance:
            break
    return {end: count / ends.total() for end, count in ends.items()}


@lru_cache(maxsize=256)
def square_matrix(rules: SquareRules, runs: int) -> Array:
    matrix = np.zeros((runs * BOARD_SIZE, runs * BOARD_SIZE))
    for row, token in zip(matrix, tokens(runs), strict=True):
        for end, chance in outcomes(token, rules).items():
            row[index_of(end)] = chance
    return matrix


def stationary(step: Array) -> Array:
    """The long-run share of each state of a chain, or of each chain in a stack."""
    size = step.shape[-1]
    # Adding ones folds "the shares sum to one" into the balance equations.
    system = np.swapaxes(np.eye(size) - step + 1, -1, -2)
    return np.linalg.solve(system, np.ones((*step.shape[:-1], 1)))[..., 0].astype(np.float64)


@dataclass(frozen=True)
class Chain:
    """A state is a token. Rows and columns of the transition matrices follow `index_of`."""

    sides: int
    rules: Rules

    @property
    def runs(self) -> int:
        return max(self.rules.dice.doubles_to_jail, self.rules.dice.run_after_jailing + 1)

    @property
    def dice(self) -> Array:
        return _dice_matrix(self.rules.dice, self.sides, self.runs)

    @property
    def squares(self) -> Array:
        return square_matrix(self.rules.squares, self.runs)

    @cached_property
    def step(self) -> Array:
        return self.dice @ self.squares

    @cached_property
    def long_run(self) -> Array:
        reachable = self.step.any(axis=0)
        return np.where(reachable, stationary(self.step).clip(min=0), 0.0)

    @cached_property
    def arrivals(self) -> Array:
        """The long-run share of each token after the dice, before its square acts."""
        return self.long_run @ self.dice

    @cached_property
    def odds(self) -> Array:
        return by_square(self.long_run)

    @cached_property
    def surplus(self) -> Array:
        """The deviation matrix: from each token, all future visits beyond the long-run share."""
        identity = np.eye(len(self.step))
        return by_square(np.linalg.inv(identity - self.step + self.long_run) - self.long_run)

    @cached_property
    def noise(self) -> Array:
        """The covariance of the odds counted over n rolls, times n. Rolls are correlated."""
        ahead = (self.long_run[:, None] * self.surplus).reshape(self.runs, BOARD_SIZE, -1).sum(0)
        covariance: Array = ahead + ahead.T - np.diag(self.odds) + np.outer(self.odds, self.odds)
        return covariance


@lru_cache(maxsize=64)
def chain_of(sides: int, rules: Rules) -> Chain:
    return Chain(sides, rules)
