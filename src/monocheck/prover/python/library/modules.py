"""What is modelled of the standard library. Importing any other module is refused."""

import collections
import functools
import importlib
import math
import operator
import struct
from collections.abc import Hashable, Iterator
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import DictCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.values import (
    ABSENT,
    Items,
    Union,
    contents,
    unguarded,
)
from monocheck.prover.python.calls import call
from monocheck.prover.python.library.builtins import fold
from monocheck.prover.python.library.container_methods import update
from monocheck.prover.python.library.formatting import if_cheap
from monocheck.prover.python.library.iteration import step_or_start
from monocheck.prover.python.objects import (
    Closure,
    Instance,
    models,
    refusal,
    required,
)
from monocheck.prover.python.operators import binary, get_item, set_item
from monocheck.prover.python.protocols import (
    SETS,
    by_table,
    each,
)
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import types_of
from monocheck.prover.terms.term import (
    Hazard,
    Refusal,
    Value,
    hazards,
    key,
)

# Importing these prints nothing and changes nothing. What is not modelled is refused when called.
_IMPORTABLE = """__future__ abc array ast base64 binascii bisect collections collections.abc
    contextlib copy dataclasses enum fractions functools heapq io itertools json math operator os re
    statistics string struct sys textwrap typing zlib"""


def import_module(name: str) -> Value:
    if name not in _IMPORTABLE.split():
        raise Refusal(f"the module {name}")
    return importlib.import_module(name)


models(functools.partial)(
    lambda *args, **named: Closure(partial(call, *args, **named), holds=(args, named))
)
models(math.prod)(lambda source, start=1: fold(partial(binary, operator.mul), source, start))


@models(functools.reduce)
def _reduce(function: Value, source: Value, start: Value = ABSENT) -> Value:
    return required(fold(partial(step_or_start, function), source, start), TypeError)


@models(functools.cache, functools.lru_cache)
def _cache(function: Value = None, maxsize: Value = None) -> Value:
    if type(function) is not Closure:
        return Closure(_cache)
    results: dict[Hashable, Value] = {}
    inputs: dict[HeapCell, Value] = {}
    kinds: set[tuple[int, type]] = set()  # a cache may take True or 1.0 for 1

    def cached(*args: Value) -> Value:
        """Whether a call is skipped must not matter: it has no effects, and fixed inputs."""
        if any(contents(args)):
            raise Refusal("a cached function of an object that can change")
        kinds.update(_kinds_of_number(args))
        if len({place for place, _ in kinds}) < len(kinds):
            raise Refusal("a cached function whose argument is now one kind of number, now another")
        if key(args) not in results:
            start = machine.mark()
            result, reads, _ = machine.in_isolation(lambda: function.invoke(*args))
            if machine.changed_since(start) or any(contents(result)):
                raise Refusal("a cached function with side effects")
            older = {cell: value for cell, value in reads.items() if cell.epoch < start.epoch}
            inputs.update(older | inputs)
            results[key(args)] = result
        if machine.catches(Exception) or any(cell.value is not v for cell, v in inputs.items()):
            raise Refusal("a cached function whose inputs change, or whose errors are caught")
        return results[key(args)]

    return Closure(cached, is_method=True)


def _kinds_of_number(args: Items) -> Iterator[tuple[int, type]]:
    for at, (_, arg) in enumerate(map(unguarded, args)):
        if type(arg) is tuple:
            yield from ((at, kind) for _, kind in _kinds_of_number(arg))
        else:
            yield from ((at, kind) for kind in types_of(arg) & {int, bool, float})


models(collections.defaultdict)(lambda make: DictCell(collections.defaultdict, partial(call, make)))


@models(collections.Counter)
def _counter(source: Value = ()) -> Value:
    if type(source) is Union:
        return machine.split(source, _counter)
    if type(source) is Instance and "keys" in source.kind.members:
        raise refusal("Counter", source)
    made = DictCell(collections.Counter, int)
    if type(source) is DictCell and source.kind not in SETS:
        update(made, source)
        return made
    each(source, lambda item: set_item(made, item, add(get_item(made, item), 1)))
    return made


@models(struct.pack)
def _pack(layout: Value, *values: Value) -> Value:
    if (found := if_cheap(struct.pack, layout, *values)) is not None:
        return found
    hazards.append(Hazard(struct.error, None))
    return text.opaque(b"", by_table(struct.calcsize, layout), text.EVERY_BYTE, *values)


models(struct.calcsize)(partial(by_table, struct.calcsize))
