"""The bound over all shapes: the costliest is refined until it is known, or the work is spent."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from monocheck.prover.fields import StateShape, Variables, assignment_of, shape_of
from monocheck.prover.maximise.peaks import Maximiser
from monocheck.prover.maximise.problem import Domains, WorkBudget
from monocheck.prover.maximise.ranges import NODE_WORK, narrowed, pinned, range_of, split
from monocheck.prover.terms.term import Term, Value, below, interval
from monocheck.prover.validity import (
    EVERY_LOAN,
    Loans,
    completed,
    loan_domains,
    maximiser_for,
    shape_domains,
)
from monocheck.spec.compression.rules import is_valid
from monocheck.spec.compression.state import State

_WORK = 10_000_000  # for each unit of effort
_MOST_WITNESSES = 4
_WORK_FOR_A_WITNESS = 500_000  # when an output of the bound's size has been seen already
_SHARED, _INTERVALS, _PIVOTS, _OWN, _DONE = range(5)  # what is tried next


class Ending(NamedTuple):
    """One way in which the encoder stops, on the states of one shape."""

    shape: StateShape
    bits: Value
    output: Value


class CostlyState(NamedTuple):
    bits: int  # at most
    ending: Ending
    assignment: dict[Term, int]
    state: State


class Refined(NamedTuple):
    bound: int
    ending: Ending  # that has the bound
    domains: Domains
    witnesses: list[CostlyState]  # the costliest first
    maximiser: Maximiser
    variables: Variables


class _Case(NamedTuple):
    bound: int
    step: int
    ending: Ending
    loans: Loans

    def entry(self, serial: int) -> tuple[int, bool, int, "_Case"]:
        return -self.bound, self.step != _DONE, serial, self


class _Refiner:
    def __init__(self, state: Variables, reached: int, work: int) -> None:
        self.state, self.allowance = state, WorkBudget(work)
        self.maximiser = maximiser_for(state, self.allowance)
        self.floor = reached  # no bound under this is of any use
        self.candidates: list[tuple[int, _Case, dict[Term, int]]] = []

    def domains(self, case: _Case) -> Domains:
        domains = shape_domains(self.state, case.ending.shape, case.loans)
        assert domains is not None
        return domains

    def advance(self, case: _Case) -> _Case:
        bits = case.ending.bits
        if type(bits) is not Term:
            bound, step = case.bound, _DONE
            self.candidates.append((bound, case, {}))
        elif case.step == _SHARED:
            bound, step = case.bound, _INTERVALS
            if self.maximiser.is_separable(bits):
                loose = loan_domains(self.state, case.loans, self.state.game.max_players)
                bound = self.maximiser.peak(bits, loose).bound
        elif case.step == _INTERVALS:
            nodes = below(bits)
            self.allowance.spend(NODE_WORK * len(nodes))
            bound, step = narrowed(nodes, self.domains(case))[bits][1], _PIVOTS
        elif case.step == _PIVOTS:
            bound, step = case.bound, _OWN
            if not self.maximiser.is_separable(bits):
                bound = split(bits, self.domains(case), self.maximiser.pivots, self.allowance)[0]
        else:
            # Without a witness, even a bound at the floor is worth a search.
            floor, domains = self.floor if self.candidates else -1, self.domains(case)
            peak = self.maximiser.peak(bits, domains, lambda value: max(value, floor))
            bound, step = peak.bound, _DONE
            reached = range_of(bits, domains | pinned(peak.assignment))[0]
            self.candidates.append((reached, case, peak.assignment))
            self.floor = max(self.floor, min(bound, case.bound))
        return case._replace(bound=min(bound, case.bound), step=step)

    def witness(self, case: _Case, partial: dict[Term, int]) -> CostlyState | None:
        assignment = completed(self.maximiser, self.state, self.domains(case), partial)
        if assignment is None:
            return None
        state = self.state.state(case.ending.shape, assignment)
        if not is_valid(state, self.state.profile, self.state.game):
            return None
        bits = range_of(case.ending.bits, pinned(assignment))[1]
        return CostlyState(bits, case.ending, assignment, state)


def refine(endings: Sequence[Ending], state: Variables, reached: int, effort: int) -> Refined:
    work = _WORK * effort  # it may go a quarter over
    refiner, serials = _Refiner(state, reached, work), count()
    heap = [
        _Case(interval(ending.bits)[1], _SHARED, ending, loans).entry(next(serials))
        for ending in endings
        for loans in EVERY_LOAN
        if ending.shape.solvent or not any(loans)
    ]
    heapify(heap)
    while True:
        *_, serial, case = heappop(heap)
        is_enough = case.bound <= reached or refiner.allowance.left < -work // 4
        if case.step == _DONE or (is_enough and refiner.candidates):
            break
        if case.bound <= reached:
            refiner.allowance.left = min(refiner.allowance.left, _WORK_FOR_A_WITNESS)
        heappush(heap, refiner.advance(case).entry(serial))
    best = sorted(refiner.candidates, key=lambda candidate: -candidate[0])[:_MOST_WITNESSES]
    found = (refiner.witness(each, assignment) for _, each, assignment in best)
    witnesses = sorted(filter(None, found), key=lambda witness: -witness.bits)
    domains = refiner.domains(case)
    return Refined(case.bound, case.ending, domains, witnesses, refiner.maximiser, state)


def with_reached(outcome: Refined, endings: Sequence[Ending], state: State) -> Refined:
    """The prover spares itself the search for a witness that is no costlier than this one."""
    shape, assignment = shape_of(state), assignment_of(outcome.variables, state)
    own = (
        CostlyState(range_of(ending.bits, pinned(assignment))[1], ending, assignment, state)
        for ending in endings
        if ending.shape == shape
    )
    witnesses = sorted([*own, *outcome.witnesses], key=lambda witness: -witness.bits)
    return outcome._replace(witnesses=witnesses)
