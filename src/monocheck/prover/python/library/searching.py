"""`bisect`, as the tree of the comparisons that it may make."""

import bisect
from functools import partial

from monocheck.prover.machine.control import machine
from monocheck.prover.python.calls import attribute, call
from monocheck.prover.python.library.formatting import if_cheap
from monocheck.prover.python.objects import models, type_of
from monocheck.prover.python.operators import COMPARISONS, get_item
from monocheck.prover.python.protocols import by_value, items_of, size_of
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Refusal, Value


def _bisect(
    is_right: bool, a: Value, x: Value, lo: Value = 0, hi: Value = None, *, key: Value = None
) -> Value:
    if type(lo) is not int or lo < 0 or not (hi is None or (type(hi) is int and hi >= 0)):
        raise Refusal("bisect with these ends")
    if key is None and type_of(a) in (list, tuple) and is_plain(items := items_of(a)):
        real = bisect.bisect_right if is_right else bisect.bisect_left
        if type_of(x) in (int, str) and (found := if_cheap(real, items, x, lo, hi)) is not None:
            return found

    def search(low: int, high: int) -> Value:
        if low >= high:
            return low
        middle = (low + high) // 2
        item = get_item(a, middle) if key is None else call(key, get_item(a, middle))
        goes_left = COMPARISONS["Lt"](x, item) if is_right else negate(COMPARISONS["Lt"](item, x))
        left, right = partial(search, low, middle), partial(search, middle + 1, high)
        return machine.branch(goes_left, left, right)

    return by_value(size_of(a) if hi is None else hi, partial(search, lo))


def _insort(is_right: bool, a: Value, x: Value, *, key: Value = None) -> None:
    at = _bisect(is_right, a, x if key is None else call(key, x), key=key)
    call(attribute(a, "insert"), at, x)


models(bisect.bisect_left)(partial(_bisect, False))
models(bisect.bisect_right)(partial(_bisect, True))
models(bisect.insort_left)(partial(_insort, False))
models(bisect.insort_right)(partial(_insort, True))
