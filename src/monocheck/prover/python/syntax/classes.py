"""The `class` statement: a plain class, a dataclass or a named tuple."""

import ast
import collections
import dataclasses
import re
import typing
from functools import partial

from monocheck.prover.machine.control import HeapCell, as_a_call
from monocheck.prover.machine.values import ABSENT, Maybe, Union
from monocheck.prover.python.runtime.objects import (
    Closure,
    Code,
    DataField,
    Descriptor,
    Frames,
    TypeHint,
    UserClass,
    models,
)
from monocheck.prover.python.runtime.protocols import items_of
from monocheck.prover.python.syntax.blocks import BlockCompiler, has
from monocheck.prover.python.syntax.names import Block, block_of
from monocheck.prover.terms.tables import compute
from monocheck.prover.terms.term import Refusal, Value

_SPECIAL_METHODS = ("__init__", "__post_init__", "__bytes__")
_NO_FIELDS = (typing.ClassVar, dataclasses.InitVar, dataclasses.KW_ONLY)


class ClassCompiler(BlockCompiler):
    def _Name(self, node: ast.Name) -> Code:
        """A name of the class that is not yet set is a global."""
        load = super()._Name(node)
        if not self.blocks or not self.blocks[-1].is_a_class or node.id not in self.blocks[-1].own:
            return load
        load_global = type(self)()._Name(node)

        def load_either(frames: Frames) -> Value:
            if type(own := frames[-1][node.id].value) is Maybe and own is not ABSENT:
                raise Refusal("a name that a class sets on some paths only")
            return (load_global if own is ABSENT else load)(frames)

        return load_either

    def _ClassDef(self, node: ast.ClassDef) -> Code:
        if node.keywords or has((ast.Global, ast.Nonlocal), node.body):
            raise Refusal("a metaclass, or global or nonlocal in a class")
        if re.search(r"'__\w*[^_\W]_?'", ast.dump(node)):
            raise Refusal("a name in a class that begins with __, and so is changed")
        if has(ast.AnnAssign, [each for each in node.body if type(each) is not ast.AnnAssign]):
            raise Refusal("a field within another statement")
        own = block_of(node.body).own
        body = self.inside(Block(own, is_a_class=True)).body(node.body)
        annotated = [each for each in node.body if isinstance(each, ast.AnnAssign) and each.simple]
        fields = tuple(dict.fromkeys(ast.unparse(each.target) for each in annotated))
        kinds = [each.annotation for each in annotated]
        has_pseudo_field = re.search("ClassVar|InitVar|KW_ONLY", str([*map(ast.dump, kinds)]))
        types, store = self.cells(kinds), self.store(ast.Name(node.name))
        decorators, bases = self._items(node.decorator_list), self._items(node.bases)

        def define(outer: Frames) -> None:
            made_by = (*decorators(outer), *bases(outer))
            if made_by not in ((), (object,), (dataclasses.dataclass,), (typing.NamedTuple,)):
                raise Refusal("a class with a base or a decorator")
            is_a_record = made_by not in ((), (object,))
            if is_a_record and (
                has_pseudo_field or any(_may_be_no_field(cell.value) for cell in types(outer))
            ):
                raise Refusal("a dataclass with a member that is no field")
            frame = {name: HeapCell(ABSENT) for name in sorted(own)}
            as_a_call(partial(body, (*outer, frame)))
            members = {name: cell.value for name, cell in frame.items() if cell.value is not ABSENT}
            for name, member in members.items():
                _check(name, member, is_a_field=is_a_record and name in fields)
            is_a_tuple = typing.NamedTuple in made_by
            kind = UserClass(
                node.name, members, fields if is_a_record else None, is_a_tuple=is_a_tuple
            )
            store(outer, kind)

        return define


def _may_be_no_field(hint: Value) -> bool:
    return hint in _NO_FIELDS or (hint is not ABSENT and type(hint) in (TypeHint, Maybe, Union))


def _check(name: str, member: Value, *, is_a_field: bool) -> None:
    is_method = type(member) is Closure and member.is_method
    if (
        type(member) in (Maybe, Union)
        or callable(member)  # a built-in, which may be bound
        or name == "keys"  # which `dict` would call
        or (type(member) is Closure and not is_method)  # Python 3.14 binds a partial to self
        or (name.startswith("__") and not (is_method and name in _SPECIAL_METHODS))
        or (type(member) is Descriptor and (is_a_field or type(member.function) is not Closure))
        or (type(member) is DataField and not is_a_field)
    ):
        raise Refusal(f"the member {name} of a class")


for _kind in (property, classmethod, staticmethod):
    models(_kind)(partial(Descriptor, _kind))
models(dataclasses.field)(DataField)


@models(dataclasses.dataclass)
def _with_options(*, frozen: Value = False, slots: Value = False, order: Value = False) -> Value:
    """These only add errors and comparisons, which are refused."""
    return dataclasses.dataclass


@models(collections.namedtuple)
def _named_tuple(name: Value, field_names: Value) -> UserClass:
    spelt = field_names if type(field_names) is str else items_of(field_names)
    fields = compute(collections.namedtuple, name, spelt)._fields
    return UserClass(name, {}, fields, is_a_tuple=True)
