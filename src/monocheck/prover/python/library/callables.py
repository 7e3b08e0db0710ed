"""Operators as functions: the `operator` module, and special methods such as `.__next__`."""

import operator
from functools import partial

from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.objects import Closure, method, models
from monocheck.prover.python.runtime.operators import (
    COMPARISONS,
    ON_INTEGERS,
    binary,
    contains,
    get_item,
)
from monocheck.prover.terms.term import Value

for _name, _how in {"eq": "Eq", "ne": "NotEq", "lt": "Lt", "gt": "Gt"}.items():
    models(getattr(operator, _name))(COMPARISONS[_how])
for _function in ON_INTEGERS:
    models(_function)(partial(binary, _function))


@models(operator.itemgetter)
def _item_getter(index: Value) -> Closure:
    return Closure(lambda source: get_item(source, index), holds=(index,))


method("__contains__", object)(contains)
method("__getitem__", object)(get_item)
method("__next__", object)(partial(call, next))
