"""How often the checks of odds and of other dice fail an honest simulator.

A check here is a whole one at the `ci` effort: one program, with its reading, its shuffle and its
way of printing, asked for four kinds of dice. It is a false alarm if any table fails, or if any
top three, taken alone, is called impossible.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from benchmarks.page import Table
from benchmarks.running import Plan
from benchmarks.tables.simulated_odds import (
    DECKS,
    FORMS,
    cycled,
    fit_of,
    played,
    shuffles,
    with_noise,
)
from monocheck.simulator.gather import OTHER_DICE
from monocheck.simulator.statistics.fit import PROOF
from monocheck.simulator.statistics.margins import is_possible
from monocheck.simulator.statistics.sample_size import RunLength
from monocheck.spec.board import DECK_SIZE, GO
from monocheck.spec.odds.answer import PLACES, ranking
from monocheck.spec.odds.chain import Array, by_square, chain_of
from monocheck.spec.odds.cycled import cycled_odds, shuffle_effects
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.rules import BOARD_SIZE, QUESTION_SIDES, Rules

DICE = (QUESTION_SIDES, *OTHER_DICE["ci"])
RULES = list(HONEST_RULES)
LONG_RUNS = (1e5, 1e6, 1e7, 1e8, 1e9, 1e15)  # the last stands for an exact method

Random = np.random.Generator
# For each program: its counts for each of DICE, and how much it played.
Programs = Iterator[tuple[list[Array], RunLength]]


def roll_by_roll(rolls: int, random: Random, count: int) -> Programs:
    for is_cycled in (False, True):
        rules, orders = (
            RULES[random.integers(len(RULES))],
            [shuffles(random, count // 2) for _ in DECKS],
        )
        runs = [played(random, s, rules, orders, rolls, is_cycled=is_cycled) for s in DICE]
        yield from ((list(each), RunLength(rolls)) for each in zip(*runs, strict=True))


def sampled(
    random: Random, odds: list[Array], game: float = np.inf
) -> tuple[list[Array], RunLength]:
    rolls = random.choice(LONG_RUNS)
    counts = [with_noise(random, *each, rolls) for each in zip(odds, DICE, strict=True)]
    return counts, RunLength(rolls, game)


def independent(random: Random, count: int) -> Programs:
    for number in range(count):
        yield sampled(random, [chain_of(s, RULES[number % len(RULES)]).odds for s in DICE])


def shuffled(random: Random, count: int) -> Programs:
    for rules in RULES:
        orders = [shuffles(random, -(-count // len(RULES))) for _ in DECKS]
        for odds in zip(*(cycled(sides, rules, orders) for sides in DICE), strict=True):
            yield sampled(random, list(odds))


def extreme_order(random: Random, deck: str, sides: int, aim: Array) -> np.ndarray:
    """Climbs, by swapping cards, to the order that moves the odds furthest along `aim`."""
    order = random.permutation(DECK_SIZE)
    while True:
        orders = np.tile(order, (DECK_SIZE**2, 1))
        for swapped, (a, b) in zip(orders, np.ndindex(DECK_SIZE, DECK_SIZE), strict=True):
            swapped[[a, b]] = swapped[[b, a]]
        reach = shuffle_effects(sides, Rules(), deck, orders) @ aim
        if reach.max() <= reach[0] + 1e-12:
            return order
        order = orders[reach.argmax()]


def unusual(random: Random, count: int) -> Programs:
    """The unshuffled decks, their reverses, and the orders that do most to one square or lead."""
    squares, plain = np.eye(BOARD_SIZE), np.arange(DECK_SIZE)
    pairs = [[plain, plain], [plain[::-1], plain[::-1]]]
    for _ in range(max(1, count // 100)):
        sides = int(random.choice(DICE))
        top = ranking(chain_of(sides, Rules()).odds)
        ahead, behind = sorted(random.choice(range(1, 7), 2, replace=False))
        lead = squares[top[behind]] - squares[top[ahead]]
        aim = lead if random.integers(2) else random.choice((-1, 1)) * random.choice(squares)
        pairs.append([extreme_order(random, deck, sides, aim) for deck in DECKS])
    exact = [
        [cycled_odds(sides, RULES[number % len(RULES)], *pair) for sides in DICE]
        for number, pair in enumerate(pairs)
    ]
    return (sampled(random, exact[number % len(exact)]) for number in range(count))


def short_games(random: Random, count: int) -> Programs:
    for number in range(count):
        chains = [chain_of(sides, RULES[number % len(RULES)]) for sides in DICE]
        game = random.choice((100, 300, 1_000, 10_000))
        counts_start = game > 100 and random.integers(2)
        biases = [(c.surplus if counts_start else c.step @ c.surplus)[GO] / game for c in chains]
        yield sampled(random, [c.odds + b for c, b in zip(chains, biases, strict=True)], game)


def unconverged(random: Random, count: int) -> Programs:
    for number in range(count):
        steps = [chain_of(sides, RULES[number % len(RULES)]).step for sides in DICE]
        iterations = int(random.integers(30, 120))
        odds = [by_square(np.linalg.matrix_power(step, iterations)[GO]) for step in steps]
        yield [1e15 * each for each in odds], RunLength()


# With the number of checks of each.
KINDS: dict[str, tuple[int, Callable[[Random, int], Programs]]] = {
    "played, 1,000 rolls": (800, partial(roll_by_roll, 1_000)),
    "played, 10,000 rolls": (1_000, partial(roll_by_roll, 10_000)),
    "played, 100,000 rolls": (200, partial(roll_by_roll, 100_000)),
    "independent draws": (2_000, independent),
    "cycled, a random shuffle": (4_100, shuffled),
    "cycled, an unusual order": (1_000, unusual),
    "many games of 100 rolls or more": (800, short_games),
    "30 to 120 power iterations": (100, unconverged),
}


def _counts(kind: str, plan: Plan) -> tuple[int, int, int, float]:
    """The checks, those that fail on their odds and on a top three, and the worst score."""
    usual, programs = KINDS[kind]
    random = np.random.default_rng([plan.seed, list(KINDS).index(kind)])
    checks, by_odds, by_answer, worst = 0, 0, 0, -np.inf
    for runs, play in programs(random, max(2, plan.count(usual))):
        form = FORMS[random.integers(play.rolls > 1e12, len(FORMS))]
        fits = [fit_of(counts, sides, form) for counts, sides in zip(runs, DICE, strict=True)]
        tops = [ranking(counts)[:PLACES] for counts in runs]
        checks += 1
        by_odds += not all(fit.is_honest for fit in fits)
        by_answer += not all(map(is_possible, tops[1:], DICE[1:], [play] * len(DICE)))
        worst = max(worst, *(fit.suspicion for fit in fits))
    return checks, by_odds, by_answer, worst


def measure(plan: Plan) -> Table:
    rows = dict(zip(KINDS, plan.map(partial(_counts, plan=plan), KINDS), strict=True))
    faults = [f"a false alarm among: {kind}" for kind, row in rows.items() if any(row[1:3])]
    *counts, scores = zip(*rows.values(), strict=True)
    rows["all"] = (*map(sum, counts), max(scores))
    return Table(
        ["honest programs", "checks", "odds fail", "top three fails", "worst score"],
        [[kind, *row[:3], f"{row[3]:.1f}"] for kind, row in rows.items()],
        f"With seed {plan.seed}. Each program is asked for {', '.join(map(str, DICE))} sides, and "
        f"a score over {PROOF:g} fails.",
        faults,
    )
