"""The `class` statement, with one base at most."""

import abc
import ast
import dataclasses
import functools
import itertools
import re
import typing
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.values import ABSENT, Maybe, unguarded
from monocheck.prover.python.blocks import BlockCompiler, has
from monocheck.prover.python.calls import Parent, call
from monocheck.prover.python.expressions import refused
from monocheck.prover.python.functions import as_a_call
from monocheck.prover.python.names import Block, block_of, within
from monocheck.prover.python.objects import (
    BASES,
    Closure,
    Code,
    Descriptor,
    Frames,
    Generated,
    Instance,
    UserClass,
    method,
    models,
    refusal,
)
from monocheck.prover.python.special import BoundMethod
from monocheck.prover.terms.term import Raised, Refusal, Value

_OPERATIONS = "add sub mul truediv floordiv mod pow lshift rshift and or xor matmul"
_PROTOCOLS = """init post_init call str repr format bytes int index float bool len iter next
    reversed contains getitem setitem delitem enter exit eq ne lt le gt ge hash neg pos invert abs
    ceil floor trunc round"""
_SPECIAL_METHODS = frozenset(
    [f"__{prefix}{name}__" for name in _OPERATIONS.split() for prefix in ("", "r", "i")]
    + [f"__{name}__" for name in _PROTOCOLS.split()]
)
# A named tuple is taken for a plain one wherever these would matter.
_SEEN_THROUGH = "len bool iter reversed contains getitem eq ne hash"
_OF_A_TUPLE = frozenset(f"__{name}__" for name in _SEEN_THROUGH.split())
_NO_FIELDS = (typing.ClassVar, dataclasses.InitVar, dataclasses.KW_ONLY)
_serials = itertools.count()


class ClassCompiler(BlockCompiler):
    def _Name(self, node: ast.Name) -> Code:
        """A name of the class that is not yet set is a global."""
        load = super()._Name(node)
        if not self.blocks or not self.blocks[-1].is_a_class or node.id not in self.blocks[-1].own:
            return load
        load_global = type(self)()._Name(node)
        return lambda frames: machine.branch(
            unguarded(frames[-1][node.id].value)[0],
            partial(load, frames),
            partial(load_global, frames),
        )

    def _ClassDef(self, node: ast.ClassDef) -> Code:
        code, store = self.class_value(node), self.store(ast.Name(node.name))
        return lambda frames: store(frames, code(frames))

    def class_value(self, node: ast.ClassDef) -> Code:
        if node.keywords or len(node.bases) > 1:
            return refused("a class with several bases or a metaclass")
        if has((ast.Global, ast.Nonlocal), node.body):
            return refused("global or nonlocal in a class")
        _spell_out_super(node)
        own = block_of(node.body).own
        in_order = [n.id for n in within(node.body) if isinstance(n, ast.Name) and n.id in own]
        names, annotated = [*dict.fromkeys([*in_order, *sorted(own)])], _annotated(node)
        body = self.inside(Block(own | {"__class__"}, is_a_class=True)).body(node.body)
        kinds = [n.annotation for n in node.body if isinstance(n, ast.AnnAssign) and _is_field(n)]
        types = self.cells(kinds)
        has_pseudo_field = re.search("ClassVar|InitVar|KW_ONLY", str([*map(ast.dump, kinds)]))
        decorators, bases = self._items(node.decorator_list), self._items(node.bases)

        def define(outer: Frames) -> Value:
            outermost_first, (base, *_) = decorators(outer), (*bases(outer), object)
            if any(c.value in _NO_FIELDS for c in types(outer)) or has_pseudo_field:
                raise Refusal("a dataclass with a member that is no field")
            frame = {name: HeapCell(ABSENT) for name in (*names, "__class__")}
            as_a_call(partial(body, (*outer, frame)))
            members = {n: frame[n].value for n in names if frame[n].value is not ABSENT}
            kind = frame["__class__"].value = _derive(base, node.name, members, annotated)
            for decorator in outermost_first[::-1]:
                kind = call(decorator, kind)
            return kind

        return define


def _spell_out_super(node: ast.ClassDef) -> None:
    for function in within(node.body):
        if isinstance(function, ast.FunctionDef):
            parameters = (*function.args.posonlyargs, *function.args.args)
            for inner in within(function.body):
                match inner:
                    case ast.Call(ast.Name("super"), []) if parameters:
                        names = "__class__", parameters[0].arg
                        inner.args = [ast.Name(name, ast.Load()) for name in names]


def _is_field(node: ast.AnnAssign) -> bool:
    return not re.match(r"(typing\.)?ClassVar\b", ast.unparse(node.annotation))


def _annotated(node: ast.ClassDef) -> tuple[str, ...]:
    fields = [each for each in node.body if isinstance(each, ast.AnnAssign) and _is_field(each)]
    return tuple(dict.fromkeys(ast.unparse(each.target) for each in fields if each.simple))


def _check(name: str, member: Value) -> None:
    is_method = isinstance(member, Closure) and member.is_method
    is_modelled = (name in _SPECIAL_METHODS and is_method) or name == "__slots__"
    if type(member) is Maybe or (name.startswith("__") and not is_modelled):
        raise Refusal(f"the member {name} of a class")


def _derive(base: Value, name: str, members: dict[str, Value], fields: tuple[str, ...]) -> Value:
    for each in members.items():
        _check(*each)
    if isinstance(base, type) and issubclass(base, BaseException) and base is not OSError:
        start = {"__init__": Generated(_keep_arguments)}
        base = UserClass(base.__name__, start, error=base, is_whole=False)
    if type(base) is UserClass and base.listed is None:
        kind = UserClass(name, members, base)
    elif base in BASES:
        kind = BASES[base](name, members, fields)
    else:
        raise Refusal(f"a class whose base is {getattr(base, '__name__', 'this')}")
    kind.annotated, layout = fields, kind.traits.layout
    if layout and layout.is_tuple and (odd := members.keys() & {*_OF_A_TUPLE, *layout.fields}):
        raise Refusal(f"the member {min(odd)} of a named tuple")
    if kind.traits.is_value and members.keys() & {"__eq__", "__init__"}:
        kind.traits = kind.traits._replace(is_value=False)
    if error := kind.traits.error:
        kind.traits = kind.traits._replace(error=type(name, (error,), {"stands_for": kind}))
    return kind


def _keep_arguments(error: Instance, *args: Value) -> None:
    machine.write(error.cell("args"), args)


BASES[object] = lambda name, members, _: UserClass(name, members)
BASES[abc.ABC] = lambda name, members, _: UserClass(name, members, may_be_abstract=True)
models(object)(lambda: Instance(UserClass("object", {})))
models(abc.abstractmethod)(lambda function: function)
models(super)(Parent)
models(staticmethod)(lambda function: Closure(partial(call, function), holds=(function,)))


@models(classmethod)
def _class_method(function: Value) -> Descriptor:
    return Descriptor(lambda _, kind: Closure(partial(call, function, kind)), (function,))


def _of_an_instance(read: BoundMethod, instance: Value, kind: UserClass) -> Value:
    if instance is None:
        raise Refusal("a property that is read from its class")
    return read(instance)


@models(property)
def _property(getter: Value) -> Descriptor:
    def cannot_be_set(instance: Value, value: Value) -> NoReturn:
        raise Raised(AttributeError)

    read = partial(_of_an_instance, partial(call, getter))
    return Descriptor(read, (getter,), Generated(cannot_be_set))


method("setter", Descriptor)(lambda old, setter: Descriptor(old.get, old.holds, setter))


@models(functools.cached_property)
def _cached_property(getter: Value) -> Descriptor:
    name = f"cached {next(_serials)}"

    def read(instance: Instance) -> Value:
        if instance.kind.traits.is_value:
            raise refusal("a cached property", instance)

        def compute_once() -> Value:
            machine.write(instance.cell(name), found := call(getter, instance))
            return found

        is_known, known = unguarded(machine.read(instance.cell(name)))
        return machine.branch(is_known, lambda: known, compute_once)

    return Descriptor(partial(_of_an_instance, read), (getter,))
