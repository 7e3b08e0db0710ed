"""Operators as functions: the `operator` module, and special methods such as `.__getitem__`."""

import functools
import operator
import typing
from collections.abc import Callable
from functools import partial

from monocheck.prover.python.calls import attribute, call
from monocheck.prover.python.objects import Closure, method, models, refusal, type_of
from monocheck.prover.python.operators import (
    COMPARISONS,
    ON_INTEGERS,
    binary,
    contains,
    get_item,
    set_item,
    unary,
)
from monocheck.prover.python.protocols import iterator, size_of, truth
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.tables import compute
from monocheck.prover.terms.term import Value, is_integer

_RELATIONS = {"eq": "Eq", "ne": "NotEq", "lt": "Lt", "le": "LtE", "gt": "Gt", "ge": "GtE"}
_ON_TWO = {name: COMPARISONS[how] for name, how in _RELATIONS.items()}
_ON_TWO |= {each.__name__: partial(binary, each) for each in (*ON_INTEGERS, operator.truediv)}
_ON_ANY: dict[str, Callable[..., Value]] = {
    "contains": contains,
    "getitem": get_item,
    "setitem": set_item,
    **{each.__name__: partial(unary, each) for each in (operator.neg, operator.invert)},
}

for _name, _model in (_ON_TWO | _ON_ANY).items():
    models(getattr(operator, _name))(_model)
models(operator.truth)(truth)
models(operator.not_)(lambda value: negate(truth(value)))
models(operator.methodcaller)(
    lambda name, *args: Closure(lambda owner: call(call(getattr, owner, name), *args), holds=args)
)


def _getter(get: Callable[[Value, Value], Value], first: Value, *others: Value) -> Closure:
    def read(source: Value) -> Value:
        found = tuple(get(source, each) for each in (first, *others))
        return found if others else found[0]

    return Closure(read, holds=(first, *others))


def _dotted(owner: Value, path: Value) -> Value:
    if type(path) is not str:
        raise refusal("attrgetter", path)
    return functools.reduce(attribute, path.split("."), owner)


models(operator.itemgetter)(partial(_getter, get_item))
models(operator.attrgetter)(partial(_getter, _dotted))
models(functools.wraps)(lambda _: Closure(lambda wrapper: wrapper, holds=()))
models(typing.cast)(lambda _, value: value)
models(slice)(lambda *ends: compute(slice, *ends))


def _of_one_type(name: str, step: int, first: Value, second: Value) -> Value:
    """Where an operator would try the other operand's method, this gives NotImplemented."""
    kind = type_of(first)
    is_handled = (
        (is_integer(first) and is_integer(second))
        or (kind is type_of(second) and kind in (str, bytes, tuple, list))
        or (name == "mul" and is_integer(second))
        or (name == "mod" and kind is str and step == 1)
    )
    if not is_handled:
        raise refusal(f"__{name}__", first, second)
    return _ON_TWO[name](*(first, second)[::step])


for _name in _ON_TWO:
    method(f"__{_name.strip('_')}__", object)(partial(_of_one_type, _name, 1))
    method(f"__r{_name.strip('_')}__", object)(partial(_of_one_type, _name, -1))
for _name, _model in (_ON_ANY | {"len": size_of, "iter": iterator}).items():
    method(f"__{_name}__", object)(_model)
method("__next__", object)(partial(call, next))
