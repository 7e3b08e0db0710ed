"""Finding a valid state in which a condition holds, or showing that there is none."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from monocheck.prover.fields import StateShape, Variables
from monocheck.prover.maximise.arrays import evaluate_all, is_big
from monocheck.prover.maximise.problem import Domains, WorkBudget, domain_of
from monocheck.prover.terms.arithmetic import as_int
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Term, Value, below
from monocheck.prover.trials.valuation import Valuation
from monocheck.prover.validity import (
    EVERY_LOAN,
    completed,
    loan_domains,
    maximiser_for,
    shape_domains,
)

_WORK_FOR_A_PEAK = 200_000
_DRAWS_AT_ONCE = 2**14  # so that the columns stay in the processor's cache
_CELLS_A_UNIT, _BIG_CELLS_A_UNIT = 250, 10  # of work


class SolvedState(NamedTuple):
    shape: StateShape
    assignment: dict[Term, int]


class Solver:
    def __init__(self, variables: Variables, allowance: WorkBudget) -> None:
        self._variables, self._allowance = variables, allowance
        self._maximiser = maximiser_for(variables, allowance)
        self._random, self._in_bulk = Random(0), np.random.default_rng(0)
        self._domains = cache(lambda shape, loans: shape_domains(variables, shape, loans))
        most = variables.game.max_players
        self._loosest = {loans: loan_domains(variables, loans, most) for loans in EVERY_LOAN}
        self._free = [*variables.money, *(place.number for place in variables.places)]

    def any_state(
        self, shape: StateShape, decks_of: dict[Term, int] | None = None
    ) -> dict[Term, int]:
        """It has no buildings, so that every draw is valid."""
        state = self._variables
        decks = decks_of if decks_of and shape.solvent else self._any_decks(bool(shape.solvent))
        loans = tuple(decks[deck.spot] == len(deck.faces) for deck in state.decks)
        domains = self._domains(shape, loans)
        assert domains is not None
        drawn = {leaf: self._random.choice(domain_of(leaf, domains)) for leaf in state.every}
        for titles in state.properties:
            owner, flag, _ = titles.row(drawn)
            drawn[titles.number] = titles.rows.index((owner, flag, 0))
        return drawn | {leaf: decks[leaf] for d in state.decks for leaf in (d.spot, *d.faces)}

    def _any_decks(self, may_lend: bool) -> dict[Term, int]:
        drawn = {}
        for spot, faces in self._variables.decks:
            drawn[spot] = self._random.randrange(len(faces) + may_lend)
            cards = self._random.sample(range(1, len(faces)), len(faces) - 1)
            cards.insert(drawn[spot], 1)  # the jail card, or its gap, hides this one
            drawn.update(zip(faces, cards, strict=True))
        return drawn

    def solve(self, goal: Value, shapes: Iterable[StateShape]) -> SolvedState | bool:
        """A state, or else whether there may be one."""
        may_hold, count = False, as_int(goal)
        for loans, loose in self._loosest.items():
            if not self._peak(count, loose)[0]:
                continue
            for shape in shapes:
                if (domains := self._domains(shape, loans)) is None:
                    continue
                if self._allowance.is_spent:
                    return True
                most, partial = self._peak(count, domains)
                whole = most and completed(self._maximiser, self._variables, domains, partial)
                if whole and Valuation(whole).holds((goal,)):
                    return SolvedState(shape, whole)
                may_hold |= bool(most)
        return may_hold

    def _peak(self, count: Value, domains: Domains) -> tuple[int, dict[Term, int]]:
        with self._allowance.at_most(_WORK_FOR_A_PEAK):
            return self._maximiser.peak(count, domains)

    def draw(self, goal: Value, shape: StateShape) -> Iterator[SolvedState | None]:
        """For a hash of several amounts, which no sweep can follow. It yields after each batch.

        Only what no rule ties to the rest is drawn in bulk.
        """
        nodes = below(goal)
        free = [leaf for leaf in self._free if leaf in nodes]
        support = sum(leaf.support for leaf in free)
        moving = [node for node in nodes if node.support & support]
        cells = _BIG_CELLS_A_UNIT if any(map(is_big, moving)) else _CELLS_A_UNIT
        while free and not goal.support & UNKNOWN_SUPPORT:
            self._allowance.spend(len(moving) * _DRAWS_AT_ONCE // cells + 20 * len(nodes) + 300)
            state = self.any_state(shape)
            columns = {leaf: np.array([value]) for leaf, value in state.items()}
            for leaf in free:
                columns[leaf] = self._in_bulk.integers(leaf.low, leaf.high + 1, _DRAWS_AT_ONCE)
            hits = np.flatnonzero(evaluate_all(nodes, columns)[goal])
            drawn = {leaf: int(columns[leaf][hit]) for hit in hits[:1] for leaf in free}
            yield SolvedState(shape, state | drawn) if drawn else None
