"""Functions of their arguments alone. The real one is called, for each row of a table."""

import base64
import binascii
import builtins
import math
import operator
import types
import zlib
from functools import partial

from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.operations import tabular
from monocheck.prover.python.runtime.calls import by_model, call
from monocheck.prover.python.runtime.objects import METHODS, WITHOUT_A_TABLE, models
from monocheck.prover.python.runtime.protocols import items_of
from monocheck.prover.python.runtime.strings import PURE_METHODS
from monocheck.prover.terms.arithmetic import as_int
from monocheck.prover.terms.tables import TooManyRows, tabulate
from monocheck.prover.terms.term import Refusal, Value, is_integer

# None of these changes an argument, or gives a container that holds another.
_PURE = {
    base64: "b32encode b64decode b64encode b85encode encodebytes urlsafe_b64encode",
    binascii: "crc32 crc_hqx hexlify unhexlify",
    builtins: "ascii float round",
    bytes: "fromhex maketrans",
    math: "ceil comb copysign exp factorial floor fsum gcd isqrt lcm ldexp lgamma log log10 log2"
    " perm pow sqrt trunc",
    operator: "index",
    str: "maketrans",
    zlib: "adler32 crc32",
}
_CONTAINERS = {kind.__name__: kind for kind in (list, bytearray, dict)}
_TAG = frozenset[int]()  # a program's own sets are never plain data


def _frozen(value: Value) -> Value:
    """As a table can hold it."""
    if type(value) is ListCell and value.kind in (list, bytearray):
        return _TAG, value.kind.__name__, tuple(map(_frozen, items_of(value)))
    if type(value) is DictCell and value.kind is dict:
        return _TAG, "dict", tabular(value.pairs())
    return tabular(value)


def _is_tagged(value: Value) -> bool:
    return type(value) is tuple and bool(value) and type(value[0]) is frozenset


def _thawed(value: Value) -> Value:
    return _CONTAINERS[value[1]](map(_thawed, value[2])) if _is_tagged(value) else value


def _apply(function: Value, names: tuple[str, ...], *values: Value) -> Value:
    args = [*map(_thawed, values)]
    named = {name: args.pop() for name in reversed(names)}
    found = function(*args, **named)
    if type(found) in _CONTAINERS.values():
        return _TAG, type(found).__name__, tuple(found.items() if type(found) is dict else found)
    return found


def by_real(function: Value, /, *args: Value, **named: Value) -> Value:
    """Raises `TooManyRows`."""
    found = tabulate(_apply, function, tuple(named), *map(_frozen, (*args, *named.values())))
    if not _is_tagged(found):
        return found
    kind, items = _CONTAINERS[found[1]], items_of(found[2])
    return call(dict, items) if kind is dict else ListCell(items, kind)


def _pure(function: Value, /, *args: Value, **named: Value) -> Value:
    is_one_integer = len(args) == 1 and is_integer(args[0]) and not named
    if is_one_integer and function in (math.ceil, math.floor, math.trunc, round):
        return as_int(args[0])
    try:
        return by_real(function, *args, **named)
    except TooManyRows:
        if function not in WITHOUT_A_TABLE or named:
            raise Refusal(f"{function.__name__} of these values") from None
    return by_model(WITHOUT_A_TABLE[function], function.__name__, *args)


for _owner, _names in _PURE.items():
    for _function in (getattr(_owner, name) for name in _names.split()):
        models(_function)(partial(_pure, _function))

for _kind in (str, bytes, int, float):
    for _name, _function in vars(_kind).items():
        is_new = not _name.startswith("_") and _name not in PURE_METHODS
        if is_new and type(_function) is types.MethodDescriptorType:
            METHODS.setdefault((_kind, _name), partial(by_real, _function))
