"""Intervals again, now that the variables have fewer values."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import count

import numpy as np

from monocheck.prover.maximise.problem import Domains, WorkBudget, domain_of
from monocheck.prover.terms.intervals import Interval, interval_of
from monocheck.prover.terms.term import Term, Value, below, interval, new_cache

Ranges = dict[Term, Interval]
NODE_WORK = 4
_MOST_SPLITS = 120

_slices = new_cache()


def lookup_range(term: Term, ranges: Ranges, domains: Domains) -> Interval:
    rows = [(axis.low, domains.get(axis), ranges.get(axis) or interval(axis)) for axis in term.args]
    asked = term.data, *rows
    if asked not in _slices:
        part = term.data.numbers
        for at, (first, values, (low, high)) in enumerate(rows):
            if values:
                part = part.take([value - first for value in values], at)
            else:
                part = part[(*[np.s_[:]] * at, np.s_[low - first : high - first + 1])]
        _slices[asked] = int(part.min()), int(part.max())
    found: Interval = _slices[asked]
    return found


def narrowed(nodes: Sequence[Term], domains: Domains, known: Ranges | None = None) -> Ranges:
    """Of nodes that come each after its args. Any other keeps its known or its own interval."""
    ranges = dict(known or {})
    for term in nodes:
        if not term.args:
            values = domain_of(term, domains)
            low, high = values[0], values[-1]
        elif term.operation == "lookup":
            low, high = lookup_range(term, ranges, domains)
        else:
            args = [ranges.get(arg) or interval(arg) for arg in term.args]
            low, high = interval_of(term.operation, term.data, args)
        ranges[term] = max(low, term.low), min(high, term.high)
    return ranges


def range_of(value: Value, domains: Domains) -> Interval:
    return narrowed(below(value), domains)[value] if type(value) is Term else interval(value)


def pinned(assignment: Mapping[Term, int]) -> Domains:
    return {leaf: (value,) for leaf, value in assignment.items()}


def split(
    term: Term, domains: Domains, pivots: Sequence[Term], allowance: WorkBudget
) -> tuple[int, Domains]:
    """The highest end once the pivots are fixed in every way, and the domains that have it."""
    nodes, order = below(term), count()
    pivots = [p for p in pivots if p.support & term.support and len(domain_of(p, domains)) > 1]
    affected = [[node for node in nodes if node.support & pivot.support] for pivot in pivots]
    ranges = narrowed(nodes, domains)
    allowance.spend(NODE_WORK * len(nodes))
    # The deeper of two equals goes first, so pivots that make no difference cost one descent.
    heap = [(-ranges[term][1], 0, 0, domains, ranges)]
    for splits in count():
        high, depth, _, domains, ranges = heappop(heap)
        if -depth == len(pivots) or splits == _MOST_SPLITS or allowance.is_spent:
            break
        for value in domain_of(pivots[-depth], domains):
            fixed = domains | {pivots[-depth]: (value,)}
            own = narrowed(affected[-depth], fixed, ranges)
            allowance.spend(NODE_WORK * len(affected[-depth]) + len(nodes) // 50)
            heappush(heap, (max(high, -own[term][1]), depth - 1, next(order), fixed, own))
    return -high, domains
