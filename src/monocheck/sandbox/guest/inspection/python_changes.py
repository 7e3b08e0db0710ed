"""Changing a table among a Python program's objects. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

import array
import numbers
import operator
from collections import deque

from .python_objects import fields_of, is_long, is_number, square_of, values_of

_DEPTH = 2  # a table's figures lie in it, or in its rows or records
_PRECISION = 1 << 52  # a ratio of integers can scale a Fraction or a Decimal, as a float cannot


def _cells(thing, depth):
    """Each number that is not 0, with its holder, its key, and the function that sets it."""
    holder = getattr(thing, "flat", thing)
    is_row = isinstance(holder, (list, tuple, deque, array.array)) or holder is not thing
    put = operator.setitem if is_row or isinstance(thing, dict) else setattr
    for key, item in list(enumerate(holder) if is_row else fields_of(thing).items()):
        if is_number(item):
            if item and not isinstance(holder, tuple):
                yield holder, key, item, put
        elif depth > 1 and item is not None and not isinstance(item, (str, bool)):
            for cell in _cells(item, depth - 1):  # noqa: UP028
                yield cell


def _scaled(number, factor):
    if isinstance(number, numbers.Integral):
        return int(round(int(number) * factor))  # noqa: RUF046
    return number * int(factor * _PRECISION) / _PRECISION


def _scale_cells(thing, read, factors):
    """Multiplies each number in `thing` by its square's factor.

    Whatever the table's form, a number belongs to the square that gains when it is doubled.
    """
    before, changes = values_of(read), []
    for holder, key, number, put in _cells(thing, _DEPTH):
        put(holder, key, 2 * number)
        after = values_of(read) or before
        put(holder, key, number)
        changes += [
            (put, holder, key, _scaled(number, factor))
            for square, factor in enumerate(factors)
            if after[square] > before[square]
        ]
    for put, holder, key, number in changes:
        put(holder, key, number)


def change(thing, read, figures):
    """Gives `thing` the new `figures`. `read` returns the table that it holds."""
    values = values_of(read)
    try:
        if is_long(thing):
            visits = {square_of(visit): visit for visit in set(thing)}
            thing[:] = [visits[at] for at, figure in enumerate(figures) for _ in range(figure)]
        else:
            _scale_cells(
                thing, read, [new / float(values[at] or 1) for at, new in enumerate(figures)]
            )
    except Exception:  # any object may refuse to be changed
        return
