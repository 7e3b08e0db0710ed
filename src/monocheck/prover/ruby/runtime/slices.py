"""Where `[start, length]` and `[range]` lead, in an array or a string."""

from typing import NamedTuple

from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.values import MISSING, RubyRange, integer
from monocheck.prover.terms.logic import at_most, both, choose, greater, less, same
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.term import Value


class SliceEnds(NamedTuple):
    is_inside: Value  # or else the slice is nil
    start: Value  # at least 0
    stop: Value  # None, or counted from the back if it is negative; it may be past the end


def is_slice(first: Value, second: Value) -> bool:
    return second is not MISSING or type(first) is RubyRange


def is_index(size: Value, index: Value) -> Value:
    return both(at_most(subtract(0, size), index), less(index, size))


def slice_of(size: Value, first: Value, second: Value) -> SliceEnds:
    is_range = type(first) is RubyRange
    if is_range and second is not MISSING:
        raise NotCovered
    given = integer((0 if first.first is None else first.first) if is_range else first)
    start = choose(less(given, 0), add(given, size), given)
    is_inside = both(at_most(0, start), at_most(start, size))
    start = greater(start, 0)
    if not is_range:
        count = integer(second)
        return SliceEnds(both(is_inside, at_most(0, count)), start, add(start, greater(count, 0)))
    if first.last is None:
        return SliceEnds(is_inside, start, None)
    last = integer(first.last)
    if first.is_exclusive:
        return SliceEnds(is_inside, start, last)
    if type(last) is int:
        return SliceEnds(is_inside, start, last + 1 or None)
    return SliceEnds(is_inside, start, choose(same(last, -1), size, add(last, 1)))
