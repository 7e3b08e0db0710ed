"""Calls. A method has a model, or is asked of the real Ruby, or is refused by name."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from math import inf
from typing import NamedTuple

from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.merging import merge_items
from monocheck.prover.machine.values import Items, Union
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.values import (
    Enumerator,
    RubyProc,
    as_arrays,
    by_ruby,
    cases,
    class_of,
    is_cheap,
    solid,
    string,
)
from monocheck.prover.terms.term import F, Raised, Refusal, Value

RubyFrame = dict[Value, Value]  # its variables' cells, by name, and what else the compiler keeps

_ENUMERABLES = ("Array", "Hash", "Range", "Enumerator", "ARGF", "STDIN")
# Without a block these give an enumerator. The first kind ignores what the block returns.
_ITERATORS = """collect cycle downto each each_byte each_char each_cons each_index each_line
    each_slice each_with_index map reverse_each step times upto with_index"""
_COLLECTORS = "filter flat_map group_by max_by min_by reject select sort_by"
ITERATORS = frozenset(_ITERATORS.split())
_ENUMERATED = ITERATORS.union(_COLLECTORS.split())
# These see an array as it is at each step, or only pass the block on.
_FOLLOW_CHANGES = ("collect", "each", "each_with_index", "map", "tap", "then", "with_index")
# These change nothing, and read nothing but their arguments.
_OF_NUMBERS = """+@ -@ <=> abs between? ceil ceildiv clamp div divmod fdiv floor gcd lcm modulo
    negative? nonzero? positive? pow remainder round to_f to_i truncate zero?"""
_OF_STRINGS = """bytes capitalize center chars chop codepoints count delete delete_prefix
    delete_suffix downcase end_with? getbyte hex include? index ljust lstrip oct ord reverse rindex
    rjust rstrip squeeze start_with? strip sum swapcase to_f to_sym tr unpack unpack1 upcase"""
_PURE = {
    "Integer": _OF_NUMBERS.split(),
    "Float": _OF_NUMBERS.split(),
    "String": _OF_STRINGS.split(),
    "Integer.": ["sqrt"],
    "Math.": ["cbrt", "log", "log10", "log2", "sqrt"],
}
# These neither change an array nor give it back, so two arrays can be read as one.
_READERS = frozenset(
    ["+", "-", "[]", "size", "length", "join", "pack", "include?", "empty?", "first", "last"]
)


class Model(NamedTuple):
    function: Callable[..., Value]
    least: int
    most: float


class World:
    """All of one run that is not in a frame."""

    def __init__(self, methods_of_nil: frozenset[str], used: set[str]) -> None:
        self.methods_of_nil = methods_of_nil
        self.specials = used  # which of `$_` and `$~` the source may read
        self.functions: dict[str, Callable[..., Value]] = {}
        self.variables: dict[str, HeapCell] = {}  # globals and constants
        self.input: Items = ()  # its pieces, in which each `;` and newline stands alone
        self.frame: RubyFrame = {}  # of the method that made the latest call

    def cell(self, name: str, first_value: Value = None) -> HeapCell:
        if name not in self.variables:
            self.variables[name] = HeapCell(first_value, epoch=0)
        return self.variables[name]

    def set_special(self, frame: RubyFrame, name: str, value: Value) -> None:
        if name in self.specials:
            if name not in frame:
                raise Refusal(f"setting {name} through a symbol that is passed as a block")
            machine.write(frame[name], value)


_models: dict[tuple[str, str, bool], Model] = {}  # by class, name and whether there is a block


def add_model(classes: str, names: str, model: Model, block_ways: Sequence[bool]) -> None:
    _models.update(dict.fromkeys(product(classes.split(), names.split(), block_ways), model))


def method(classes: str, names: str) -> Callable[[F], F]:
    """The model takes the receiver, the arguments and, if it has that keyword, the `block`."""

    def register(function: F) -> F:
        parameters = inspect.signature(function).parameters
        given = [p for p in parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
        has_rest = any(p.kind is p.VAR_POSITIONAL for p in parameters.values())
        least = sum(p.default is p.empty for p in given) - 1
        block = parameters.get("block")
        ways = [False] if block is None else [True, False] if block.default is None else [True]
        add_model(classes, names, Model(function, least, inf if has_rest else len(given) - 1), ways)
        return function

    return register


@cache
def _model(owner: str, name: str, has_block: bool) -> Model | None:
    for each in (
        owner,
        *["Enumerable"] * (owner in _ENUMERABLES),
        *["Object"] * (owner != "Kernel"),
    ):
        if (each, name, True) in _models or (each, name, False) in _models:
            return _models.get((each, name, has_block))
    return None


def _run(owner: str, receiver: Value, name: str, args: Items, block: RubyProc | None) -> Value:
    model = _model(owner, name, block is not None)
    fits = model is not None and model.least <= len(args) <= model.most
    try:
        if block is None and name in _PURE.get(owner, ()):
            # A string's model is for text that is too long for a table.
            is_short = owner == "String" and is_cheap(string(receiver), *args)
            if not fits or is_short:
                return _by_ruby(owner, name, receiver, *args)
        if model is None:
            return _without_a_model(owner, receiver, name, args, block)
        if not fits:
            raise NotCovered
        if block is None:
            return model.function(receiver, *args)
        if name not in _FOLLOW_CHANGES or (name == "each" and owner == "Hash"):
            block = _watched(block, name, receiver, *args * (name == "zip"))
        return model.function(receiver, *args, block=block)
    except NotCovered:
        raise Refusal(f"{_title(owner, name)} on these values") from None


def _without_a_model(owner: str, receiver: Value, name: str, args: Items, block: Value) -> Value:
    has_other = _model(owner, name, block is None)
    if block is None and has_other and name in _ENUMERATED:
        return Enumerator(receiver, name, args)
    way = "" if not has_other else " with a block" if block else " without a block"
    raise Refusal(_title(owner, name) + way)


def _by_ruby(owner: str, name: str, receiver: Value, *args: Value) -> Value:
    for at, arg in enumerate(args):
        if type(arg) is Union:
            rest = partial(_by_ruby, owner, name, receiver, *args[:at])
            return machine.split(arg, lambda member: rest(member, *args[at + 1 :]))  # noqa: B023
        # A regexp would set the last match, and an option such as :turkic depends on the encoding.
        if class_of(arg) in ("Regexp", "Symbol"):
            raise NotCovered
    if owner.endswith("."):
        return by_ruby(f"{owner}{name}(*a)", args)
    return as_arrays(by_ruby(f"a.{name}(*b)", receiver, args))


def walked_by(source: Value) -> Value:
    """What an enumerator runs over, in the end."""
    return walked_by(source.receiver) if type(source) is Enumerator else source


def _watched(block: RubyProc, name: str, *sources: Value) -> RubyProc:
    """Each of Ruby's methods has its own way with a container that changes under it."""
    cells = [each for each in map(walked_by, sources) if isinstance(each, HeapCell)]

    def call(*args: Value) -> Value:
        before = [cell.value for cell in cells]
        value = block.call(*args)
        if any(cell.value is not old for cell, old in zip(cells, before, strict=True)):
            raise Refusal(f"changing what {name} runs over")
        return value

    return RubyProc(call) if cells else block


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
        if name not in machine.world.methods_of_nil:
            receiver = solid(receiver)
        if name in _READERS and (items := _items_of_arrays(receiver)) is not None:
            receiver = ListCell(items)
        owner = class_of(receiver)
    if owner is None:
        return cases(receiver, partial(_send_from, machine.world.frame, name, args, block))
    return _run(owner, receiver, name, args, block)


def _send_from(frame: RubyFrame, name: str, args: Items, block: Value, receiver: Value) -> Value:
    machine.world.frame = frame
    return send(receiver, name, args, block)


def call_function(name: str, args: Items, block: RubyProc | None) -> Value:
    """A call with no receiver."""
    if name in machine.world.functions:
        return machine.world.functions[name](args, block)
    return _run("Kernel", None, name, args, block)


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
        # Which frame's last match it would set is not modelled.
        outer, machine.world.frame = machine.world.frame, {}
        value, machine.world.frame = send(args[0], name, args[1:]), outer
        return value

    return RubyProc(call)
