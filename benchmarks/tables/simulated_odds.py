"""What the benchmarks of the odds check share: honest runs, simulated in bulk, and their tables."""

from functools import cache
from itertools import product

import numpy as np

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.statistics.fit import Fit
from monocheck.simulator.statistics.sample_size import sample_size_of
from monocheck.spec.board import DECK_SIZE
from monocheck.spec.odds.chain import Array, chain_of, index_of, tokens
from monocheck.spec.odds.cycled import shuffle_effects
from monocheck.spec.odds.movement import advance, settle
from monocheck.spec.odds.rules import BOARD_SIZE, Rules, Throw

DECKS = ("chance", "chest")
# How the odds are printed: counts, or a percentage with this many decimals and no sign of rolls.
FORMS = ("counts", 2, 3, 4, 12)


def shuffles(random: np.random.Generator, count: int) -> np.ndarray:
    return random.permuted(np.tile(np.arange(DECK_SIZE), (count, 1)), axis=1)


def cycled(sides: int, rules: Rules, orders: list[np.ndarray]) -> Array:
    """The long-run odds for each pair of orders."""
    effects = (shuffle_effects(sides, rules, *each) for each in zip(DECKS, orders, strict=True))
    return chain_of(sides, rules).odds + sum(effects)


@cache
def _noise_root(sides: int) -> Array:
    variances, axes = np.linalg.eigh(chain_of(sides, Rules()).noise)
    return axes * np.sqrt(variances.clip(min=0))


def with_noise(random: np.random.Generator, odds: Array, sides: int, rolls: float) -> Array:
    """Counts as a long run gives them: by then the noise is normal, with the chain's covariance."""
    noise = _noise_root(sides) @ random.standard_normal(BOARD_SIZE) / rolls**0.5
    return ((odds + noise) * rolls).round().clip(min=0)


def played(
    random: np.random.Generator,
    sides: int,
    rules: Rules,
    orders: list[np.ndarray],
    rolls: int,
    *,
    is_cycled: bool,
) -> Array:
    """Counts of games played roll by roll, side by side, one for each pair of orders."""
    every = tokens(rules.dice.doubles_to_jail)
    throws = [Throw.of(*faces) for faces in product(range(1, sides + 1), repeat=2)]
    advanced = np.array(
        [[index_of(advance(t, throw, rules.dice)) for throw in throws] for t in every]
    )
    cards = range(DECK_SIZE)
    moves = [settle(*each, rules.squares) for each in product(every, cards, cards)]
    ends, chance_drawn, chest_drawn = np.array([(index_of(m[0]), *m[1:]) for m in moves]).T
    games = np.arange(len(orders[0]))
    token, chance_top, chest_top = np.zeros((3, len(games)), int)
    chance, chest = (deck.ravel() for deck in orders)
    counts = np.zeros(len(games) * len(every))
    decks, tallies = games * DECK_SIZE, games * len(every)
    for _ in range(rolls):
        token = advanced[token, random.integers(len(throws), size=len(games))]
        if is_cycled:
            tops = (
                chance[decks + chance_top % DECK_SIZE] * DECK_SIZE
                + chest[decks + chest_top % DECK_SIZE]
            )
        else:
            tops = random.integers(DECK_SIZE**2, size=len(games))
        move = token * DECK_SIZE**2 + tops
        token = ends[move]
        chance_top += chance_drawn[move]
        chest_top += chest_drawn[move]
        counts[tallies + token] += 1
    return counts.reshape(len(games), -1, BOARD_SIZE).sum(axis=1)


def fit_of(counts: Array, sides: int, form: str | int) -> Fit:
    """What the check makes of these counts, printed in this form."""
    total = counts.sum()
    unit = 1 / total if form == "counts" else 10.0 ** -(int(form) + 2)
    printed = (counts / total / unit).round()
    table = OddsTable(
        dict(enumerate((printed / printed.sum()).tolist())),
        dict.fromkeys(range(BOARD_SIZE), unit),
        counted=round(total) if form == "counts" else None,
    )
    return Fit(table, sides, sample_size_of(table, None))
