"""What is modelled of the standard library. Importing any other module is refused."""

import collections
import functools
import importlib
import struct
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.operations import by_table, if_cheap
from monocheck.prover.machine.values import Union
from monocheck.prover.python.library.container_methods import update
from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.objects import Closure, models
from monocheck.prover.python.runtime.operators import get_item, set_item
from monocheck.prover.python.runtime.protocols import SETS, each, items_of
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import Hazard, Refusal, Value, hazards

# Importing these prints nothing and changes nothing. What is not modelled is refused when called.
_IMPORTABLE = """__future__ ast base64 binascii collections collections.abc dataclasses
    functools heapq itertools json math operator os re string struct sys typing zlib"""


def import_module(name: str) -> Value:
    if name not in _IMPORTABLE.split():
        raise Refusal(f"the module {name}")
    return importlib.import_module(name)


models(functools.partial)(
    lambda *args, **named: Closure(partial(call, *args, **named), holds=(args, named))
)


models(collections.deque)(lambda iterable=(): ListCell(items_of(iterable), collections.deque))
models(collections.defaultdict)(lambda make: DictCell(collections.defaultdict, partial(call, make)))


@models(collections.Counter)
def _counter(source: Value = ()) -> Value:
    if type(source) is Union:
        return machine.split(source, _counter)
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
