"""The odds of each faulty game: those that change a rule, and those that miscount visits."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from monocheck.spec.board import GO_TO_JAIL, JAIL, Kind, positions_of
from monocheck.spec.odds.chain import Array, Chain, by_square, chain_of, square_matrix, stationary
from monocheck.spec.odds.faults import RuleFault, rule_faults
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES, Rules

_CARD_SQUARES = positions_of(Kind.CHANCE, Kind.CHEST)
_ONLY_JAIL = np.eye(BOARD_SIZE)[JAIL]


class Fault(NamedTuple):
    cause: str
    tally: Callable[[Chain], Array]  # the visits that the faulty game counts, given the true chain
    is_common: bool = True

    def odds(self, sides: int, rules: Rules) -> Array:
        tally = self.tally(chain_of(sides, rules))
        shares: Array = tally / tally.sum()
        return shares


def _with_changed_rule(fault: RuleFault, chain: Chain) -> Array:
    return Chain(chain.sides, fault.change(chain.rules)).odds


def _third_doubles(chain: Chain) -> float:
    return float(chain.long_run[-BOARD_SIZE:].sum() / chain.sides)


def _flat_chance(chance: Callable[[Chain], float], chain: Chain) -> Array:
    rules = chain.rules.with_dice(doubles_to_jail=0)
    jailing = chance(chain)
    return stationary((1 - jailing) * Chain(chain.sides, rules).step + jailing * _ONLY_JAIL)


def _moves(squares: tuple[int, ...], chain: Chain) -> tuple[Array, Array]:
    """The shares of rolls in which one of `squares` moves the token: from where, and to where."""
    flow = by_square(by_square(chain.arrivals[:, None] * chain.squares).T).T
    moved = np.zeros_like(flow)
    moved[list(squares)] = flow[list(squares)]
    np.fill_diagonal(moved, 0)
    return moved.sum(axis=1), moved.sum(axis=0)


def _recounted(squares: tuple[int, ...], starts: int, ends: int, chain: Chain) -> Array:
    left, reached = _moves(squares, chain)
    return chain.odds + starts * left + (ends - 1) * reached


def _not_saved(changes: dict[str, object], chain: Chain) -> Array:
    rules = chain.rules.with_squares(**changes).squares
    return by_square(stationary(chain.dice @ square_matrix(rules, chain.runs)) @ chain.step)


def _counting_faults() -> Iterator[Fault]:
    movers = {
        "a card": _CARD_SQUARES,
        "a Chance card": positions_of(Kind.CHANCE),
        "a Community Chest card": positions_of(Kind.CHEST),
        "G2J": (GO_TO_JAIL,),
        "a card or G2J": (*_CARD_SQUARES, GO_TO_JAIL),
    }
    for mover, squares in movers.items():
        for starts, ends, what in (
            (1, 1, "both squares are counted"),
            (1, 0, "the square that it leaves is counted"),
            (0, 0, "the roll is not counted"),
            (0, 2, "the square that it reaches is counted twice"),
        ):
            cause = f"when {mover} moves the token, {what}"
            yield Fault(cause, partial(_recounted, squares, starts, ends))
    yield Fault(
        "only the last roll of a turn is counted, not every roll",
        lambda chain: chain.long_run[:BOARD_SIZE],
    )
    yield Fault(
        "going to jail for three doubles is not counted",
        lambda chain: chain.odds - _third_doubles(chain) * _ONLY_JAIL,
    )
    yield Fault(
        "going to jail for three doubles is counted twice",
        lambda chain: chain.odds + _third_doubles(chain) * _ONLY_JAIL,
    )
    unsaved: dict[str, dict[str, object]] = {
        "a Chance card": {"chance": ()},
        "a Community Chest card": {"chest": ()},
        "a card": {"chance": (), "chest": ()},
        "G2J": {"go_to_jail_leads_to": GO_TO_JAIL},
    }
    for mover, changes in unsaved.items():
        cause = f"a move by {mover} is counted, but the position is not saved"
        yield Fault(cause, partial(_not_saved, changes))


def _flat_faults() -> Iterator[Fault]:
    chances: dict[str, Callable[[Chain], float]] = {
        "1 in sides cubed": lambda chain: chain.sides**-3,
        f"1 in {EXAMPLE_SIDES**3}": lambda _: EXAMPLE_SIDES**-3,
        "their long-run rate": _third_doubles,
    }
    for name, chance in chances.items():
        cause = f"a flat chance of jail on every roll, {name}, stands in for three doubles"
        yield Fault(cause, partial(_flat_chance, chance))
    yield Fault(
        "three doubles lead to jail only if they all show the same face",
        partial(_flat_chance, lambda chain: chain.sides**-5),
    )


@cache
def faults(common_only: bool) -> tuple[Fault, ...]:
    changed = (Fault(f.cause, partial(_with_changed_rule, f), f.is_common) for f in rule_faults())
    every = (*changed, *_flat_faults(), *_counting_faults())
    return tuple(fault for fault in every if fault.is_common or not common_only)


@lru_cache(maxsize=32)
def fault_shifts(sides: int, common_only: bool) -> Array:
    """How each of `faults` shifts the odds of the default reading, as a row of 40 fractions."""
    odds = np.array([fault.odds(sides, Rules()) for fault in faults(common_only)])
    return odds - chain_of(sides, Rules()).odds


def detour_shifts(sides: int) -> Array:
    """How the odds shift if a few rolls that should end on one square end on another."""
    chain = chain_of(sides, Rules())
    onward = np.delete(chain.surplus[:BOARD_SIZE], GO_TO_JAIL, axis=0)
    decks = [chain.surplus[list(positions_of(k))].mean(axis=0) for k in (Kind.CHANCE, Kind.CHEST)]
    places = np.array([*onward, *decks, 0 * chain.odds])  # the last: from all squares alike
    first, second = np.triu_indices(len(places), 1)
    shifts: Array = (places[first] - places[second]) * 1e-3
    return shifts
