"""How the check of other dice treats programs that print only the answer, with no manifest.

Each program is asked as at the `ci` effort, and for more dice if an answer needs noise.
"""

import argparse
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from simulated_odds import with_noise
from timing import print_table

from monocheck.simulator.follow_up import MORE_DICE
from monocheck.simulator.gather import OTHER_DICE
from monocheck.simulator.statistics.answer_set import is_inconsistent
from monocheck.simulator.statistics.covariances import covariances
from monocheck.simulator.statistics.margins import is_possible
from monocheck.simulator.statistics.sample_size import (
    FEWEST_ROLLS,
    SHORTEST_GAME,
    RunLength,
)
from monocheck.spec.board import GO
from monocheck.spec.odds.answer import PLACES, ranking
from monocheck.spec.odds.chain import Array, chain_of
from monocheck.spec.odds.fault_odds import faults
from monocheck.spec.odds.invariants import HONEST_RULES, true_top
from monocheck.spec.odds.rules import QUESTION_SIDES, Rules

Program = Callable[[int], Array]  # its counts, by sides
RULES = list(HONEST_RULES)


def outcome(program: Program) -> str:
    tops = {sides: ranking(program(sides))[:PLACES] for sides in OTHER_DICE["ci"]}

    def all_possible(length: RunLength) -> bool:
        return all(is_possible(top, sides, length) for sides, top in tops.items())

    if all_possible(RunLength()):
        return "pass"
    if not all_possible(RunLength(FEWEST_ROLLS, SHORTEST_GAME)):
        return "fail"
    rest = ((sides, ranking(program(sides))[:PLACES]) for sides in MORE_DICE if sides not in tops)
    more = (each for each in rest if each[1] != true_top(QUESTION_SIDES))
    return "fail" if is_inconsistent(tops, more) else "warn"


def honest(random: np.random.Generator, rolls: float, game: float) -> Program:
    """Half cycle their decks. One shuffle serves for all dice, as under a fixed seed."""
    rules = RULES[random.integers(len(RULES))]
    shuffle = random.normal(size=40) * random.integers(2)

    def counts(sides: int) -> Array:
        exact, start = odds_and_start(sides, rules)
        odds = exact + start / game + shuffled(sides) @ shuffle
        return with_noise(random, odds, sides, rolls)

    return counts


@cache
def odds_and_start(sides: int, rules: Rules) -> tuple[Array, Array]:
    chain = chain_of(sides, rules)
    return chain.odds, (chain.step @ chain.surplus)[GO]


@cache
def shuffled(sides: int) -> Array:
    variances, axes = np.linalg.eigh(covariances(sides).shuffle)
    return axes * np.sqrt(variances) @ axes.T


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=100, help="for each honest row")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random, count = np.random.default_rng(arguments.seed), arguments.programs
    kinds = {
        f"honest, {rolls:,.0f} rolls" + f" in games of {game}" * (game < np.inf): [
            honest(random, rolls, game) for _ in range(count)
        ]
        for rolls, game in [(2e3, np.inf), (1e4, np.inf), (5e4, np.inf), (1e5, 100), (1e7, 70)]
    }
    exact = [partial(fault.odds, rules=Rules()) for fault in faults(True)]
    kinds["exact, one common fault, right for 4 sides"] = [
        each for each in exact if ranking(each(QUESTION_SIDES))[:PLACES] == true_top(QUESTION_SIDES)
    ]
    rows = []
    for kind, programs in kinds.items():
        found = list(map(outcome, programs))
        rows.append([kind, len(found), *map(found.count, ("pass", "warn", "fail"))])
    print_table(["programs", "checks", "pass", "warn", "fail"], rows)


if __name__ == "__main__":
    main()
