"""Library functions that the machine runs from Python source.

`heapq` is the standard library's own source, so that ties fall as they really do.
"""

import ast
import functools
import heapq
import inspect
import itertools
import math
import types
from collections import Counter, deque
from functools import cache, partial

from monocheck.prover.machine.control import HeapCell
from monocheck.prover.python.library import loops
from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.objects import method, models
from monocheck.prover.python.syntax.names import Globals
from monocheck.prover.python.syntax.statements import StatementCompiler
from monocheck.prover.terms.term import Value, new_cache

_loaded = new_cache()  # a function remembers terms


class _LibraryCompiler(StatementCompiler):
    lines = [0]  # noqa: RUF012 - the encoder's own line stays the current one
    has_sites = False


@cache
def _definitions(module: types.ModuleType) -> dict[str, ast.FunctionDef]:
    body = ast.parse(inspect.getsource(module)).body
    return {node.name: node for node in body if isinstance(node, ast.FunctionDef)}


class _Library(Globals):
    """Each function is defined when it is first used."""

    def __init__(self, module: types.ModuleType) -> None:
        self._module = module

    def __missing__(self, name: str) -> HeapCell:
        if node := _definitions(self._module).get(name):
            value = _LibraryCompiler().function_value(node)((self,))
        elif name in vars(self._module) and not name.startswith("__"):
            value = vars(self._module)[name]
        else:
            return super().__missing__(name)
        self[name] = HeapCell(value, epoch=0)
        return self[name]


def _run(module: types.ModuleType, name: str, /, *args: Value, **named: Value) -> Value:
    function = _loaded.setdefault(module, _Library(module))[name].value
    return call(function, *args, **named)


for _owner, _source, _names in [
    (heapq, heapq, "heapify heappop heappush heappushpop heapreplace"),
    (functools, loops, "reduce"),
    (itertools, loops, "accumulate chain compress islice pairwise repeat starmap takewhile"),
    (itertools.chain, loops, "from_iterable"),
    (math, loops, "prod"),
]:
    for _name in _names.split():
        models(getattr(_owner, _name))(partial(_run, _source, _name))
method("most_common", Counter)(partial(_run, loops, "most_common"))
method("rotate", deque)(partial(_run, loops, "rotate"))
