"""Calls. A method is the program's own, or has a model, or is refused by name."""

import inspect
from collections.abc import Callable
from functools import cache, partial
from math import inf
from typing import NamedTuple

from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.merging import merge_items
from monocheck.prover.machine.values import Items, Union
from monocheck.prover.ruby.values import (
    Enumerator,
    NotCovered,
    RubyObject,
    RubyProc,
    cases,
    class_of,
    solid,
)
from monocheck.prover.terms.term import F, Raised, Refusal, Value

RubyFrame = dict[Value, Value]  # its variables' cells, by name, and what else the compiler keeps

_ENUMERABLES = ("Array", "Hash", "Range", "Enumerator", "ARGF", "STDIN")
# Without a block these give an enumerator. The first kind ignores what the block returns.
ITERATORS = frozenset(
    [
        "each",
        "each_with_index",
        "each_with_object",
        "with_index",
        "with_object",
        "each_index",
        "reverse_each",
        "each_slice",
        "each_cons",
        "each_char",
        "each_byte",
        "each_line",
        "each_pair",
        "each_key",
        "each_value",
        "times",
        "upto",
        "downto",
        "step",
        "cycle",
        "combination",
        "permutation",
        "map",
        "collect",
    ]
)
_COLLECTORS = frozenset(
    [
        "map!",
        "collect!",
        "flat_map",
        "select",
        "filter",
        "reject",
        "filter_map",
        "group_by",
        "partition",
        "sort_by",
        "min_by",
        "max_by",
        "find",
        "detect",
        "take_while",
        "drop_while",
    ]
)
# These neither change an array nor give it back, so two arrays can be read as one.
_READERS = frozenset(
    ["+", "-", "[]", "size", "length", "join", "pack", "include?", "empty?", "first", "last"]
)


class _Model(NamedTuple):
    function: Callable[..., Value]
    least: int
    most: float


class World:
    """All of one run that is not in a frame."""

    def begin(self, methods_of_nil: frozenset[str], used: set[str]) -> None:
        self.methods_of_nil = methods_of_nil
        self.specials = used  # which of `$_` and `$~` the source may read
        self.functions: dict[str, Callable[..., Value]] = {}
        self.variables: dict[str, HeapCell] = {}  # globals and constants
        self.frame: RubyFrame = {}  # of the method that made the latest call

    def cell(self, name: str, first_value: Value = None) -> HeapCell:
        if name not in self.variables:
            self.variables[name] = HeapCell(first_value, epoch=0)
        return self.variables[name]

    def set_special(self, frame: RubyFrame, name: str, value: Value) -> None:
        if name in self.specials:
            machine.write(frame[name], value)


world = World()
_models: dict[tuple[str, str, bool], _Model] = {}  # by class, name and whether there is a block


def method(classes: str, names: str) -> Callable[[F], F]:
    """The model takes the receiver, the arguments and, if it has that keyword, the `block`."""

    def register(function: F) -> F:
        parameters = inspect.signature(function).parameters
        given = [p for p in parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
        has_rest = any(p.kind is p.VAR_POSITIONAL for p in parameters.values())
        least = sum(p.default is p.empty for p in given) - 1
        model = _Model(function, least, inf if has_rest else len(given) - 1)
        block = parameters.get("block")
        ways = [False] if block is None else [True, False] if block.default is None else [True]
        for owner in classes.split():
            _models.update({(owner, name, way): model for name in names.split() for way in ways})
        return function

    return register


@cache
def _model(owner: str, name: str, has_block: bool) -> _Model | None:
    ancestors = [owner, *["Enumerable"] * (owner in _ENUMERABLES), "Object"]
    for each in ancestors:
        if (each, name, True) in _models or (each, name, False) in _models:
            return _models.get((each, name, has_block))
    return None


def _run(owner: str, receiver: Value, name: str, args: Items, block: RubyProc | None) -> Value:
    model = _model(owner, name, block is not None)
    if model is None:
        has_other = _model(owner, name, block is None)
        if block is None and has_other and name in ITERATORS | _COLLECTORS:
            return Enumerator(receiver, name, args)
        way = "" if not has_other else " with a block" if block else " without a block"
        raise Refusal(_title(owner, name) + way)
    try:
        if not model.least <= len(args) <= model.most:
            raise NotCovered
        if block is None:
            return model.function(receiver, *args)
        return model.function(receiver, *args, block=block)
    except NotCovered:
        raise Refusal(f"{_title(owner, name)} on these values") from None


def _title(owner: str, name: str) -> str:
    return name if owner == "Kernel" else owner + name if owner[-1] == "." else f"{owner}#{name}"


def _items_of_arrays(value: Value) -> Items | None:
    if type(value) is not Union:
        return machine.read(value) if type(value) is ListCell else None
    first, second = _items_of_arrays(value.first), _items_of_arrays(value.second)
    return None if first is None or second is None else merge_items(value.condition, first, second)


def send(receiver: Value, name: str, args: Items = (), block: RubyProc | None = None) -> Value:
    owner = class_of(receiver)
    if owner is None or owner in ("NilClass", "Boolean"):
        if name not in world.methods_of_nil:
            receiver = solid(receiver)
        if name in _READERS and (items := _items_of_arrays(receiver)) is not None:
            receiver = ListCell(items)
        owner = class_of(receiver)
    if owner is None:
        return cases(receiver, partial(_send_from, world.frame, name, args, block))
    if type(receiver) is RubyObject and name in receiver.methods:
        return receiver.methods[name](receiver, args, block)
    return _run(owner, receiver, name, args, block)


def _send_from(frame: RubyFrame, name: str, args: Items, block: Value, receiver: Value) -> Value:
    world.frame = frame
    return send(receiver, name, args, block)


def call_function(me: RubyObject, name: str, args: Items, block: RubyProc | None) -> Value:
    """A call with no receiver."""
    if name in me.methods:
        return me.methods[name](me, args, block)
    if name not in world.functions:
        return _run("Kernel", me, name, args, block)
    if me.instance_methods is not None:  # where one of Module's own methods may come first
        raise Refusal(f"calling the top-level {name} from a class or a module")
    return world.functions[name](me, args, block)


def as_block(value: Value) -> RubyProc | None:
    """What `&value` passes."""
    if value is None or type(value) is RubyProc:
        return value
    if type(value) is not bytes:
        raise Refusal("& on this value")
    name = value.decode()

    def call(*args: Value) -> Value:
        if not args:
            raise Raised(TypeError)
        return send(args[0], name, args[1:])

    return RubyProc(call)
