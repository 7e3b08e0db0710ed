"""Library functions that the machine runs from Python source.

`heapq` is the standard library's own source, so that ties fall as they really do.
"""

import array
import ast
import copy
import fractions
import functools
import heapq
import inspect
import io
import itertools
import math
import operator
import sys
import types
from collections import Counter, deque
from collections.abc import Callable
from functools import cache, partial
from typing import NoReturn

from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import HeapCell
from monocheck.prover.python.calls import call
from monocheck.prover.python.names import Globals
from monocheck.prover.python.objects import WITHOUT_A_TABLE, Code, method, models
from monocheck.prover.python.plain import containers, numbers, primitives
from monocheck.prover.python.protocols import items_of
from monocheck.prover.python.statements import StatementCompiler
from monocheck.prover.terms.logic import greater, lesser
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Refusal, Value, interval, new_cache, unknown

_loaded = new_cache()  # a function remembers terms


class _LibraryCompiler(StatementCompiler):
    lines = [0]  # noqa: RUF012 - the encoder's own line stays the current one

    def noted(self, node: ast.AST, code: Code, *, is_a_test: bool) -> Code:
        return code  # it is no part of the encoder's source


def _hide_members(body: list[ast.stmt]) -> None:
    """The real classes have none of the private ones, so they get names that no encoder can say."""
    for node in (inner for statement in body for inner in ast.walk(statement)):
        if isinstance(node, ast.Attribute):
            node.attr = _hidden(node.attr)
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(member, ast.FunctionDef):
                member.name = _hidden(member.name)
            elif isinstance(member, ast.AnnAssign) and isinstance(member.target, ast.Name):
                member.target.id = _hidden(member.target.id)
            elif isinstance(member, ast.Assign) and isinstance(member.targets[0], ast.Name):
                member.targets[0].id = _hidden(member.targets[0].id)


def _hidden(name: str) -> str:
    return f"private {name}" if name.startswith("_") and not name.startswith("__") else name


@cache
def _definitions(module: types.ModuleType) -> dict[str, ast.FunctionDef | ast.ClassDef]:
    body = ast.parse(inspect.getsource(module)).body
    _hide_members(body)
    return {node.name: node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


class _Library(Globals):
    """Each function and class is defined when it is first used."""

    def __init__(self, module: types.ModuleType) -> None:
        self._module = module

    def __missing__(self, name: str) -> HeapCell:
        node, compiler = _definitions(self._module).get(name), _LibraryCompiler()
        if isinstance(node, ast.FunctionDef):
            value = compiler.function_value(node)((self,))
        elif node:
            value = compiler.class_value(node)((self,))
            value.traits = value.traits._replace(
                is_whole=False, is_the_librarys=True, is_value=self._module is numbers
            )
        elif name in vars(self._module) and not name.startswith("__"):
            value = vars(self._module)[name]
        else:
            return super().__missing__(name)
        self[name] = HeapCell(value, epoch=0)
        return self[name]


def _run(module: types.ModuleType, name: str, /, *args: Value, **named: Value) -> Value:
    function = _loaded.setdefault(module, _Library(module))[name].value
    return call(function, *args, **named)


def _model(plain: Value) -> Callable[..., Value]:
    return partial(_run, sys.modules[plain.__module__], plain.__name__)


# Not `merge`, whose loops end only by an error.
for _name in (
    "heapify",
    "heappop",
    "heappush",
    "heappushpop",
    "heapreplace",
    "nlargest",
    "nsmallest",
):
    models(getattr(heapq, _name))(partial(_run, heapq, _name))

for _real, _plain in {
    array.array: containers.TypedArray,
    copy.deepcopy: containers.deep_copy,
    fractions.Fraction: numbers.Ratio,
    functools.cmp_to_key: containers.key_from_comparison,
    io.BytesIO: containers.ByteBuffer,
    io.StringIO: containers.TextBuffer,
    itertools.tee: containers.tee,
}.items():
    models(_real)(_model(_plain))

for _real, _plain in {
    operator.truediv: numbers.Quotient,
    math.log2: numbers.log2,
    math.log: numbers.log,
    math.gcd: numbers.gcd,
    math.isqrt: numbers.isqrt,
}.items():
    WITHOUT_A_TABLE[_real] = _model(_plain)

method("most_common", Counter)(_model(containers.most_common))
method("elements", Counter)(_model(containers.elements))
method("total", Counter)(_model(containers.total))
method("update", Counter)(_model(containers.count_more))
method("rotate", deque)(_model(containers.rotate))
method("extendleft", deque)(_model(containers.extend_left))


@models(deque)
def _deque(iterable: Value = (), maxlen: Value = None) -> Value:
    if maxlen is None:
        return ListCell(items_of(iterable), deque)
    return _model(containers.BoundedDeque)(iterable, maxlen)


@models(primitives.refuse)
def _refuse(what: str) -> NoReturn:
    raise Refusal(what)


models(primitives.is_known)(is_plain)


@models(primitives.between)
def _between(low: Value, high: Value) -> Value:
    least, most = interval(low)[0], interval(high)[1]
    return lesser(greater(unknown(min(least, most), most), low), high)
