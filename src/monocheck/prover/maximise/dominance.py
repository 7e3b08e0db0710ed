"""Of partial states with the same future, only those that no other beats are worth keeping."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from monocheck.prover.maximise.arrays import Integers, as_column
from monocheck.prover.terms.tables import INT64_LIMIT, Table
from monocheck.prover.terms.term import Term, new_cache

_classes = new_cache()


class Use(NamedTuple):
    """One way in which a node's value still matters."""

    slope: int  # of the objective, along this use
    table: Table | None = None  # where it is looked up
    axis: int = 0
    direction: int = 0  # the objective's slope in the table's value


def _ranks(column: Integers) -> Integers:
    """From 0 up, in the same order, and small."""
    if column.dtype != object and int(column.max()) - int(column.min()) < 2**24:
        small: Integers = column - column.min()
        return small
    return np.unique(column, return_inverse=True)[1]


def _joint(columns: Sequence[Integers], rows: int) -> Integers:
    """One number a row, that sorts as the columns do."""
    joint, span = np.zeros(rows, np.int64), 1
    for column in map(_ranks, columns):
        width = int(column.max()) + 1
        if span * width >= INT64_LIMIT:
            joint, span = np.unique(joint, return_inverse=True)[1], rows
        joint, span = joint * width + column, span * width
    return joint


def _under_a_leader(groups: Integers, gains: Sequence[Integers]) -> Integers:
    order = np.lexsort((-np.sum(gains, axis=0), groups))
    is_first = np.diff(groups[order], prepend=-1) > 0
    leaders = np.empty_like(order)
    leaders[order] = order[is_first][np.cumsum(is_first) - 1]
    is_under: Integers = leaders != np.arange(len(groups))
    for gain in gains:
        is_under &= gain <= gain[leaders]
    return is_under


def unbeaten(keys: Sequence[Integers], gains: Sequence[Integers], rows: int) -> Integers:
    """Rows such that each other has the keys of one of them, and no greater gain than it."""
    groups, kept = _joint(keys, rows), np.arange(rows)
    gains = sorted((g for g in map(_ranks, gains) if g.any()), key=lambda gain: int(gain.max()))
    if len(gains) > 2:
        kept = kept[~_under_a_leader(groups, gains)]
        groups = _joint([groups[kept], *(gain[kept] for gain in gains[:-2])], len(kept))
        gains = [gain[kept] for gain in gains[-2:]]
    order = np.argsort(_joint([groups, *(-gain for gain in gains)], len(kept)), kind="stable")
    height = np.cumsum(np.diff(groups[order], prepend=-1) > 0)
    if len(gains) == 2:
        height = height * (int(gains[1].max()) + 1) + gains[1][order]
    front: Integers = kept[order[np.diff(np.maximum.accumulate(height), prepend=-1) > 0]]
    return front


def _alike(table: Table, axis: int) -> Integers:
    """A number for each place on the axis, the same where the table's slices are."""
    if (table, axis) not in _classes:
        slices = np.moveaxis(table.codes, axis, 0).reshape(table.codes.shape[axis], -1)
        if slices.shape[1] > 1:
            numbers: dict[bytes, int] = {}
            slices = np.array([numbers.setdefault(s.tobytes(), len(numbers)) for s in slices])
        _classes[table, axis] = slices.ravel().astype(np.int64)
    found: Integers = _classes[table, axis]
    return found


def classes(uses: Sequence[Use]) -> Integers | None:
    """By value above the node's low: a number, the same for two that no use tells apart."""
    asked = frozenset((use.table, use.axis) for use in uses)
    if asked not in _classes:
        each = [_alike(use.table, use.axis) for use in uses if use.table]
        is_known = each and len(each) == len(uses)
        _classes[asked] = _ranks(_joint(each, len(each[0]))) if is_known else None
    found: Integers | None = _classes[asked]
    return found


def compared(
    term: Term, values: Integers, uses: Sequence[Use]
) -> tuple[list[Integers], list[Integers]]:
    """The keys and the gains by which two values of the node compare."""
    slopes = {use.slope for use in uses}
    if (alike := classes(uses)) is not None and (term.operation == "variable" or len(slopes) > 1):
        return [alike[as_column(values - term.low, np.int64)]], []
    if slopes in ({1}, {-1}):
        return [], [slopes.pop() * values]
    return [values if alike is None else alike[as_column(values - term.low, np.int64)]], []


def worth_trying(leaf: Term, values: Integers, uses: Sequence[Use]) -> Integers:
    """Values of a leaf, such that none of the others does better than all of them."""
    keys, gains, others = list[Integers](), [], []
    for use in uses:
        if use.direction and use.table and use.table.codes.ndim == 1:
            gains.append(use.direction * use.table.numbers[values - leaf.low])
        else:
            others.append(use)
    if others:
        keys, more = compared(leaf, values, others)
        gains += more
    kept: Integers = values[np.sort(unbeaten(keys, gains, len(values)))]
    return kept
