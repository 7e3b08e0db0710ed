"""Dynamic programming: fix one leaf at a time, in every partial state that is worth keeping."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from monocheck.prover.maximise.arrays import (
    Integers,
    arguments,
    as_column,
    evaluate,
    is_big,
    stored,
    working_type,
)
from monocheck.prover.maximise.dominance import compared, unbeaten, worth_trying
from monocheck.prover.maximise.plan import SweepPlan
from monocheck.prover.maximise.problem import Domains, Limit, WorkBudget
from monocheck.prover.maximise.ranges import NODE_WORK, narrowed
from monocheck.prover.terms.tables import LARGE_TABLE
from monocheck.prover.terms.term import Term, new_cache

_CELLS_AT_ONCE, _MOST_CELLS = 2**22, 2**26  # of one stage
_MOST_STATES = 150_000
_CELLS_A_UNIT = 40  # of work
_MOST_VALUES_IN_A_BEAM = 200
_tried = new_cache()


class SweepOverflow(Exception):
    """There are too many partial states, or the allowance is spent."""


class Swept(NamedTuple):
    value: int | None  # None: no state reaches the goal
    assignment: dict[Term, int]
    is_exhaustive: bool


class _States:
    """Partial states, one a row."""

    def __init__(self) -> None:
        self.values: dict[Term, Integers] = {}
        self.sums: dict[Term, Integers] = {}  # of the addends that are known
        self.used: dict[int, Integers] = {}  # of each limit
        self.parents = self.choices = np.zeros(1, np.int64)

    def __len__(self) -> int:
        return len(self.parents)

    def take(self, rows: Integers) -> None:
        self.values = {name: column[rows] for name, column in self.values.items()}
        self.sums = {name: column[rows] for name, column in self.sums.items()}
        self.used = {name: column[rows] for name, column in self.used.items()}
        self.parents, self.choices = self.parents[rows], self.choices[rows]

    def joined(self, others: Sequence["_States"]) -> "_States":
        every, whole = (self, *others), _States()
        whole.values = {t: np.concatenate([s.values[t] for s in every]) for t in self.values}
        whole.sums = {t: np.concatenate([s.sums[t] for s in every]) for t in self.sums}
        whole.used = {at: np.concatenate([s.used[at] for s in every]) for at in self.used}
        whole.parents = np.concatenate([each.parents for each in every])
        whole.choices = np.concatenate([each.choices for each in every])
        return whole


def _landmarks(low: int, high: int) -> list[int]:
    """Where the lengths of codes tend to change, counted from either end."""
    steps = {(1 << bits) - less for bits in range((high - low).bit_length()) for less in (0, 1)}
    return sorted({end for step in steps for end in (low + step, high - step)} | {low, high})


class Sweeper:
    def __init__(
        self, objective: Term, limits: Sequence[Limit], domains: Domains, allowance: WorkBudget
    ) -> None:
        self.plan, self.domains, self.allowance = SweepPlan(objective, limits), domains, allowance
        self.ranges = narrowed(self.plan.nodes, domains)
        self.kinds = {t: working_type(t) for t in self.plan.nodes if t.operation == "sum"}
        self.rising = [t for t in self.plan.nodes if t.args and self.plan.directions[t]]
        self.cell_cost = 12 if any(map(is_big, self.plan.nodes)) else 1
        allowance.spend(6 * NODE_WORK * len(self.plan.nodes))

    def run(self, *, goal: int | None = None, width: int | None = None) -> Swept:
        """With a width it is a beam search, which never overflows and may miss the best."""
        states, trail, is_exhaustive = _States(), [], True
        for at, stage in enumerate(self.plan.stages):
            values, is_all = self._values(stage.leaf, is_beam=bool(width))
            columns = len(states.values) + len(states.sums) + len(states.used) + len(stage.nodes)
            cells = len(states) * len(values) * (columns + 4) * self.cell_cost
            affordable = min(_MOST_CELLS, self.allowance.left * _CELLS_A_UNIT)
            if not width and (not is_all or cells > affordable or len(states) > _MOST_STATES):
                raise SweepOverflow
            self.allowance.spend(cells // _CELLS_A_UNIT + 250 + 12 * columns)
            is_exhaustive &= is_all
            batches = np.array_split(np.arange(len(states)), cells // _CELLS_AT_ONCE + 1)
            found = [self._step(states, rows, at, values, goal) for rows in batches if len(rows)]
            if not (found := [each for each in found if len(each)]):
                return Swept(None, {}, is_exhaustive)
            states = found[0].joined(found[1:])
            if found[1:]:
                self._thin(states, at)
            if width and len(states) > width:
                states.take(self._best(states, at, width))
                is_exhaustive = False
            trail.append((stage.leaf, states.parents, states.choices))
        ends = states.values[self.plan.objective]
        row, assignment = int(ends.argmax()), {}
        for leaf, parents, choices in reversed(trail):
            assignment[leaf], row = int(choices[row]), parents[row]
        return Swept(int(ends.max()), assignment, is_exhaustive)

    def _step(
        self, before: _States, rows: Integers, at: int, values: Integers, goal: int | None
    ) -> _States:
        """What is worth keeping of these rows, each with every value of the stage's leaf."""
        states = copy(before)
        states.take(np.repeat(rows, len(values)))
        states.parents, states.choices = np.repeat(rows, len(values)), np.tile(values, len(rows))
        self._advance(states, at)
        if goal is not None and len(states):
            states.take(np.flatnonzero(self._hopes(states, at) >= goal))
        if len(states):
            self._thin(states, at)
        return states

    def _values(self, leaf: Term, *, is_beam: bool) -> tuple[Integers, bool]:
        """Those to try, and whether no other could do better."""
        uses, domain = self.plan.leaf_uses[leaf], self.domains.get(leaf)
        if not domain and leaf.high - leaf.low > LARGE_TABLE:
            slopes = {use.slope for use in uses}
            ends = [leaf.high] if slopes == {1} else [leaf.low, leaf.high]
            return stored(leaf, np.array(ends, object)), slopes in ({1}, {-1})
        asked = leaf.low, leaf.high, domain, frozenset(uses)
        if asked not in _tried:
            every = np.array(domain) if domain else np.arange(leaf.high - leaf.low + 1) + leaf.low
            _tried[asked] = worth_trying(leaf, stored(leaf, every), uses)
            self.allowance.spend(len(every) * (len(uses) + 4) // 40)
        values = _tried[asked]
        if not is_beam or len(values) <= _MOST_VALUES_IN_A_BEAM:
            return values, True
        return values[_landmarks(0, len(values) - 1)], False

    def _advance(self, states: _States, at: int) -> None:
        plan, is_valid = self.plan, np.ones(len(states), bool)
        for term in plan.stages[at].nodes:
            if term.operation == "sum":
                column = stored(term, states.sums.pop(term) + term.data[0])
            elif term.args:
                column = evaluate(term, arguments(term, states.values))
            else:
                column = states.choices
            states.values[term] = column
            for total, factor in plan.totals.get(term, ()):
                part = factor * as_column(column, self.kinds[total])
                states.sums[total] = states.sums.get(total, 0) + part
            for limit in plan.limited.get(term, ()):
                used, most = states.used.get(limit, 0), plan.limits[limit].most
                is_valid &= used & column == 0 if most is None else used + column <= most
                states.used[limit] = used + column
        states.values = {term: states.values[term] for term in plan.stages[at].live}
        states.used = {limit: c for limit, c in states.used.items() if plan.closes[limit] > at}
        if not is_valid.all():
            states.take(np.flatnonzero(is_valid))

    def _thin(self, states: _States, at: int) -> None:
        keys, gains = [], []
        for term, column in states.values.items():
            own_keys, own_gains = compared(term, column, self.plan.stages[at].live[term])
            keys += own_keys
            gains += own_gains
        for term, column in states.sums.items():
            direction = self.plan.directions[term]
            (gains if direction else keys).append((direction or 1) * column)
        for limit, column in states.used.items():
            (keys if self.plan.limits[limit].most is None else gains).append(-column)
        states.take(unbeaten(keys, gains, len(states)))

    def _best(self, states: _States, at: int, width: int) -> Integers:
        """Ties are shuffled, the same way each time, so that the beam stays varied."""
        shuffled = np.random.default_rng(at).permutation(len(states))
        return shuffled[np.argsort(-self._hopes(states, at)[shuffled], kind="stable")[:width]]

    def _hopes(self, states: _States, at: int) -> Integers:
        """For each partial state, a value that the objective cannot pass."""
        plan, hopes, visited = self.plan, dict(states.values), 0
        for term in self.rising:
            if plan.when[term] <= at or not (
                term in states.sums or any(arg in hopes for arg in term.args)
            ):
                continue
            visited += 1
            if (hope := self._hope(term, hopes, states, at)) is not None:
                hopes[term] = hope
        self.allowance.spend(len(self.rising) // 2 + visited * (25 + len(states) // 20))
        fallback = as_column(self.ranges[plan.objective][1], object)
        return np.broadcast_to(hopes.get(plan.objective, fallback), len(states))

    def _hope(
        self, term: Term, hopes: dict[Term, Integers], states: _States, at: int
    ) -> Integers | None:
        """The most that it can be if its direction is 1, and the least if that is -1."""
        plan, direction = self.plan, self.plan.directions[term]
        if term.operation == "sum":
            kind, fixed = self.kinds[term], term.data[0]
            total = states.sums.get(term, 0)
            for arg, factor in zip(term.args, term.data[1], strict=True):
                if plan.when[arg] <= at:
                    continue
                if arg in hopes:
                    total = total + factor * as_column(hopes[arg], kind)
                else:
                    fixed += factor * self.ranges[arg][factor * direction > 0]
            return stored(term, as_column(total + fixed, kind))
        args: list[Integers | int] = []
        for arg, slope in zip(term.args, plan.slopes[term], strict=True):
            if type(arg) is not Term or arg in hopes:
                args.append(hopes.get(arg, arg))
            elif slope or self.ranges[arg][0] == self.ranges[arg][1]:
                args.append(self.ranges[arg][slope * direction > 0])
            elif term.operation == "choice":
                args.append(-1)
            else:
                return None
        if term.operation == "choice" and isinstance(args[0], int) and args[0] < 0:
            sides = [evaluate(term, [flag, *args[1:]]) for flag in (0, 1)]
            either: Integers = (np.maximum if direction > 0 else np.minimum)(*sides)
            return either
        return evaluate(term, args)
