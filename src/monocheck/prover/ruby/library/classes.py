"""The program's own methods, classes, modules and structs. No class has a parent."""

import re
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine.containers import DictCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.values import Items
from monocheck.prover.ruby.dispatch import method, world
from monocheck.prover.ruby.protocols import padded
from monocheck.prover.ruby.sharing import MAKER
from monocheck.prover.ruby.values import RubyObject, RubyProc, Unusable
from monocheck.prover.terms.term import Refusal, Value

_Method = Callable[[RubyObject, Items, RubyProc | None], Value]
# Ruby calls these of its own accord.
_HOOKS = re.compile(
    r"to_(?:a|ary|str|int|i|f|r|c|hash|proc|io|path|sym|regexp|enum)|coerce|exception|!|!=|"
    r"respond_to.*|(?:singleton_)?method_.*|initialize_.*|const_.*|inherited|[=<]=>?|hash|eql\?"
)
# At the top level these would be called on other objects, or be hidden by those of `main`.
_GLOBAL_HOOKS = re.compile(
    r"\W.*|initialize|each|size|succ|call|include|public|private|using|define_method"
)


def _check(name: str, *, is_global: bool) -> None:
    is_everyones = is_global and (name in world.methods_of_nil or _GLOBAL_HOOKS.fullmatch(name))
    if is_everyones or _HOOKS.fullmatch(name):
        raise Refusal(f"a method called {name}, which Ruby may call by itself")
    if machine.path:
        raise Refusal("a method that is defined on some paths only")


def define(owner: RubyObject, name: str, invoke: _Method, *, is_singleton: bool) -> None:
    _check(name, is_global=owner.instance_methods is None)
    if owner.instance_methods is None:
        world.functions[name] = invoke
    elif is_singleton or owner.cell("module_function").value:
        owner.methods[name] = invoke
    else:
        owner.instance_methods[name] = invoke


def _construct(kind: RubyObject, args: Items, block: RubyProc | None) -> RubyObject:
    assert kind.instance_methods is not None
    instance = RubyObject(kind.instance_methods)
    if "initialize" in instance.methods:
        instance.methods["initialize"](instance, args, block)
    return instance


def _read(name: str, owner: RubyObject, args: Items, block: RubyProc | None) -> Value:
    return owner.cell(name).value


def _write(name: str, owner: RubyObject, args: Items, block: RubyProc | None) -> Value:
    machine.write(owner.cell(name), value := padded(args, 1)[0])
    return value


def _attributes(
    ends: tuple[str, ...], kind: RubyObject, names: Items, block: Value = None
) -> Value:
    if not all(type(name) is bytes for name in names) or kind.cell("module_function").value:
        raise Refusal("these attributes")
    for name in map(bytes.decode, names):
        if MAKER.fullmatch(name):  # which would be taken to give a new string
            raise Refusal(f"an attribute called {name}")
        for end in ends:
            define(
                kind, name + end, partial(_write if end else _read, f"@{name}"), is_singleton=False
            )
    return Unusable()


def _visibility(kind: RubyObject, args: Items, block: RubyProc | None) -> Value:
    """A call that it forbids is an error, and that is passed over."""
    return Unusable()


def _module_function(module: RubyObject, args: Items, block: RubyProc | None) -> None:
    if args or machine.path:
        raise Refusal("module_function with names")
    module.cell("module_function").value = True


def new_class(*, is_module: bool) -> RubyObject:
    own: dict[str, _Method] = (
        {"module_function": _module_function}
        if is_module
        else {
            "new": _construct,
            "attr_reader": partial(_attributes, ("",)),
            "attr_writer": partial(_attributes, ("=",)),
            "attr_accessor": partial(_attributes, ("", "=")),
            "private": _visibility,
        }
    )
    kind = RubyObject(own)
    kind.instance_methods = {}
    return kind


@method("Struct.", "new")
def _new_struct(_: Value, *names: Value) -> RubyObject:
    def initialize(instance: RubyObject, args: Items, block: RubyProc | None) -> None:
        if any(type(arg) is DictCell for arg in args):  # which may be keywords
            raise Refusal("a struct that is given keywords")
        for name, value in zip(names, padded(args, len(names)), strict=True):
            instance.cell(f"@{name.decode()}").value = value

    kind = new_class(is_module=False)
    _attributes(("", "="), kind, names)
    define(kind, "initialize", initialize, is_singleton=False)
    return kind
