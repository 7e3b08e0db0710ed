"""The greatest value of a term. The ways to it are tried cheapest first, and each is sound."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from monocheck.prover.maximise.arrays import evaluate_all, is_big
from monocheck.prover.maximise.expansion import expanded
from monocheck.prover.maximise.problem import Domains, Limit, WorkBudget
from monocheck.prover.maximise.ranges import NODE_WORK, narrowed, pinned, range_of, split
from monocheck.prover.maximise.relaxation import without_pairs
from monocheck.prover.maximise.structure import (
    components,
    directions,
    dominator,
    negated,
    regrouped,
    sum_of,
    support_of,
)
from monocheck.prover.maximise.sweep import Sweeper, SweepOverflow
from monocheck.prover.terms.tables import LARGE_TABLE
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Term, Value, below, interval

# What a value is worth to whoever asked. It never falls, and values of one grade are as good.
Grade = Callable[[int], int]

_BEAM, _BEAM_OF_BIG_NUMBERS = 256, 16
_MOST_OVERFLOWS = 3
_FEW_VARIABLES = 6
_KEEP_THE_SIZE = ("sum", "max", "digits", "quotient", "positive", "lookup")
_FIRST_SWEEP_WORK = 200  # for each node


class Peak(NamedTuple):
    bound: int
    assignment: dict[Term, int]  # the best that was found, of some of the leaves


def _least_better(value: int, most: int, grade: Grade) -> int:
    """The first number after `value` that has a higher grade, or `most` + 1."""
    low, high, worth = value + 1, most + 1, grade(value)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if grade(middle) > worth else (middle + 1, high)
    return low


class Maximiser:
    def __init__(
        self,
        limits: Sequence[Limit],
        pivots: Sequence[Term],
        allowance: WorkBudget,
        seated: Sequence[Term] = (),
    ) -> None:
        """Many variables hang on `pivots`. Those in `seated` are not in every shape."""
        self._seated = support_of(seated)
        self.limits, self.pivots, self.allowance = limits, pivots, allowance
        self._peaks: dict[Hashable, Peak] = {}
        self._expansions: dict[Term, Value] = {}
        self._ceilings: dict[Hashable, int] = {}  # bounds that may be above the peak
        self._limits: dict[int, list[Limit]] = {}

    def peak(self, term: Value, domains: Domains, grade: Grade = int) -> Peak:
        if type(term) is not Term:
            return Peak(int(term), {})
        domains = {
            leaf: values
            for leaf, values in domains.items()
            if leaf.support & term.support and len(values) <= leaf.high - leaf.low
        }
        asked = term, *domains.items()
        self.allowance.spend(20)
        if asked in self._peaks:
            return self._peaks[asked]
        if asked in self._ceilings and grade(self._ceilings[asked]) == grade(term.low):
            return Peak(self._ceilings[asked], {})
        found = self._in_parts(term, domains, grade) or self._as_a_whole(term, domains, grade)
        self._ceilings[asked] = found.bound
        if grade is int:
            self._peaks[asked] = found
        return found

    def is_separable(self, term: Value) -> bool:
        """Whether its peak is that of a few sums, which other shapes are likely to have too."""
        while type(term) is Term and not is_big(term):
            if not term.support & self._seated:
                return True
            if term.operation == "sum" and len(self._components(term)[1]) > 1:
                return True
            if inner := dominator(term):
                term = inner[0]
            elif term.operation == "sum" and len(parts := self._components(term)[1]) == 1:
                term = None if parts[0] is term else parts[0]
            else:
                break
        return False

    def _limits_on(self, term: Term) -> list[Limit]:
        if term.support not in self._limits:
            cut = (limit.within(term.support) for limit in self.limits)
            self._limits[term.support] = [limit for limit in cut if limit.can_fail()]
        return self._limits[term.support]

    def _components(self, total: Term) -> tuple[int, list[Value]]:
        self.allowance.spend(2 * NODE_WORK * len(total.args))
        constant, addends = regrouped(total)
        return constant, [*components(addends, self._limits_on(total))]

    def _added(self, constant: int, parts: Sequence[Value], domains: Domains) -> Peak:
        peaks = [self.peak(part, domains) for part in parts]
        assignment = {leaf: value for peak in peaks for leaf, value in peak.assignment.items()}
        return Peak(constant + sum(peak.bound for peak in peaks), assignment)

    def _in_parts(self, term: Term, domains: Domains, grade: Grade) -> Peak | None:
        """From the peaks of smaller terms, where nothing is lost by that."""
        if term.operation == "max":
            peaks = [self.peak(arg, domains, grade) for arg in term.args]
            return max(peaks, key=lambda peak: peak.bound)
        if (inner := dominator(term)) and (found := self._through(term, *inner, domains, grade)):
            return found
        if term.operation != "sum" or is_big(term):
            return None
        constant, parts = self._components(term)
        if len(parts) != 1:
            return self._added(constant, parts, domains)
        if parts[0] is term:
            return None
        # Other shapes may have this part too, and only an exact peak is kept for them.
        is_shared = not parts[0].support & self._seated
        own = int if is_shared else lambda value: grade(value + constant)
        found = self.peak(parts[0], domains, own)
        return Peak(found.bound + constant, found.assignment)

    def _through(
        self, term: Term, inner: Term, above: list[Term], domains: Domains, grade: Grade
    ) -> Peak | None:
        """The term is a function of `inner` alone, as a count of bytes is of a count of bits."""
        direction, (low, high) = directions(term, above)[inner], interval(inner)
        is_known = not any(each.support == UNKNOWN_SUPPORT for t in above for each in _terms(t))
        if direction:

            def most(end: int) -> int:
                end = min(max(direction * end, low), high)
                return narrowed(above, {}, {inner: (end, end)})[term][1]

        elif is_known and high - low < LARGE_TABLE and inner.support.bit_count() > _FEW_VARIABLES:
            if is_big(inner):
                return None
            values = evaluate_all(above, {inner: np.arange(low, high + 1)})[term]
            direction = 1 if values[-1] >= values[0] else -1
            highest = np.maximum.accumulate(values[::direction])
            ends = range(low, high + 1) if direction > 0 else range(-high, 1 - low)

            def most(end: int) -> int:
                return int(highest[max(bisect_right(ends, end) - 1, 0)])

        else:
            is_signed = inner.operation == "sum" and is_big(inner) and low < 0 < high
            is_a_size = all(each.operation in _KEEP_THE_SIZE for each in above)
            return self._by_sign(inner, above, domains, grade) if is_signed and is_a_size else None
        if direction < 0 and inner.operation != "sum":
            return None
        found = self.peak(
            inner if direction > 0 else negated(inner), domains, lambda end: grade(most(end))
        )
        return Peak(most(found.bound), found.assignment)

    def _by_sign(self, number: Term, above: list[Term], domains: Domains, grade: Grade) -> Peak:
        """Of a numeral's length, where intervals alone do not rule out a minus sign."""

        def side(size: Value, is_negative: bool) -> Peak:
            def most(end: int) -> int:
                ends = (max(-end, number.low), -1) if is_negative else (0, min(end, number.high))
                if ends[0] > ends[1]:
                    return above[-1].low
                return narrowed(above, {}, {number: ends})[above[-1]][1]

            found = self.peak(size, domains, lambda end: grade(most(end)))
            return Peak(most(found.bound), found.assignment)

        return max(side(number, False), side(negated(number), True), key=lambda peak: peak.bound)

    def _as_a_whole(self, term: Term, domains: Domains, grade: Grade) -> Peak:
        if term not in self._expansions:
            self._expansions[term] = expanded(term, self.allowance)
        if (equal := self._expansions[term]) is not None:
            self._expansions.setdefault(equal, None)  # or each might gain a little, without end
            return self.peak(equal, domains, grade)
        bound, likeliest = split(term, domains, self.pivots, self.allowance)
        if self.allowance.is_spent or grade(bound) == grade(term.low):
            return Peak(bound, {})
        search = _Search(term, domains, grade, self.allowance, bound)
        # A short memory, such as the bits in a buffer, is swept for less than a beam costs.
        with self.allowance.at_most(_FIRST_SWEEP_WORK * len(below(term))):
            is_swept = search.relax([], term, domains)
        if grade(search.bound) == grade(term.low):
            return Peak(search.bound, {})
        limits = self._limits_on(term)
        search.beam(limits, likeliest)
        if likeliest != domains:
            search.beam(limits, domains)
        with self.allowance.at_most(self.allowance.left // 2):  # other parts need some too
            self._sweep(search, limits, is_swept)
        if not search.is_settled and search.bound == bound:
            with self.allowance.at_most(self.allowance.left // 4):
                search.take(self._loosely(term, domains))
        return Peak(search.bound, search.assignment)

    def _sweep(self, search: "_Search", limits: list[Limit], is_swept: bool) -> None:
        """Without the ties that make a sweep remember the most, the bound may be as low."""
        term, domains = search.term, search.domains
        if not (is_swept or search.is_settled or search.relax([], term, domains)):
            if cut := without_pairs(term, domains, support_of(self.pivots)):
                search.relax([], *cut)
        elif limits:
            local = [limit for limit in limits if limit.most is not None and len(limit.parts) == 1]
            if local and local != limits:
                search.relax(local, term, domains)
        search.exhaust(limits)

    def _loosely(self, term: Term, domains: Domains) -> Peak:
        """From the peaks of its args, as though they had nothing in common."""
        if term.operation == "sum":
            constant, addends = regrouped(term)
            widest = max((each.support.bit_count() for each in addends), default=0)
            wide = {t: f for t, f in addends.items() if 2 * t.support.bit_count() > widest}
            rest = {t: f for t, f in addends.items() if t not in wide}
            if len(addends) > 1 and widest > _FEW_VARIABLES:
                parts = [sum_of(rest), *(sum_of({t: f}) for t, f in wide.items())]
                return self._added(constant, parts, domains)
        else:
            nodes = below(term)
            ranges, assignment = narrowed(nodes, domains), dict[Term, int]()
            for arg, slope in directions(term, [term]).items():
                if arg is not term and slope > 0:
                    found = self.peak(arg, domains)
                    low, high = ranges[arg]
                    ranges[arg] = low, max(low, min(high, found.bound))
                    assignment = found.assignment or assignment
            if term.args:
                return Peak(narrowed([term], domains, ranges)[term][1], assignment)
        return Peak(term.high, {})


def _terms(term: Term) -> list[Term]:
    return [arg for arg in term.args if type(arg) is Term]


class _Search:
    """A bound that comes down, and the value of an assignment that goes up to meet it."""

    def __init__(
        self, term: Term, domains: Domains, grade: Grade, allowance: WorkBudget, bound: int
    ) -> None:
        self.term, self.domains, self.grade, self.allowance = term, domains, grade, allowance
        self.bound, self.reached, self.assignment = bound, term.low, dict[Term, int]()

    @property
    def is_settled(self) -> bool:
        return bool(self.assignment) and self.grade(self.reached) >= self.grade(self.bound)

    def _reach(self, value: int | None, assignment: dict[Term, int]) -> None:
        if value is not None and assignment and (value > self.reached or not self.assignment):
            self.reached, self.assignment = value, assignment

    def take(self, peak: Peak) -> None:
        self.bound = min(self.bound, peak.bound)
        if not self.assignment:
            value = range_of(self.term, self.domains | pinned(peak.assignment))[0]
            self._reach(value, peak.assignment)

    def beam(self, limits: Sequence[Limit], domains: Domains) -> None:
        if self.is_settled:
            return
        sweeper = Sweeper(self.term, limits, domains, self.allowance)
        found = sweeper.run(width=_BEAM if sweeper.cell_cost == 1 else _BEAM_OF_BIG_NUMBERS)
        self._reach(found.value, found.assignment)
        if found.is_exhaustive and found.value is not None and domains == self.domains:
            self.bound = found.value

    def relax(self, limits: Sequence[Limit], term: Term, domains: Domains) -> bool:
        """Whether the sweep came to its end. The term is nowhere under the search's own."""
        if self.is_settled:
            return True
        goal = _least_better(self.reached, self.bound, self.grade)
        with suppress(SweepOverflow):
            found = Sweeper(term, limits, domains, self.allowance).run(goal=goal)
            self.bound = min(self.bound, goal - 1 if found.value is None else found.value)
            return True
        return False

    def exhaust(self, limits: Sequence[Limit]) -> None:
        """A higher goal leaves fewer partial states, and a goal that is missed is a bound."""
        if self.is_settled:
            return
        sweeper, overflows = Sweeper(self.term, limits, self.domains, self.allowance), 0
        goal = least = _least_better(self.reached, self.bound, self.grade)
        while least <= self.bound and overflows < _MOST_OVERFLOWS:
            try:
                found = sweeper.run(goal=goal)
            except SweepOverflow:
                least, overflows = goal + 1, overflows + 1
                goal = self.bound if overflows > 1 else (least + self.bound) // 2
                continue
            if found.value is not None:
                self._reach(found.value, found.assignment)
                self.bound = found.value
                return
            self.bound = goal - 1
            goal = (least + self.bound + 1) // 2
