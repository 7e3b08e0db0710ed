"""Calls and attributes. A real function is called only if it is listed as pure."""

import sys
import types
from collections.abc import Iterable, Iterator
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import Lazy
from monocheck.prover.machine.operations import by_table, by_type, if_cheap
from monocheck.prover.machine.values import ABSENT, Items, Maybe, Rope, Union
from monocheck.prover.python.runtime.objects import (
    METHODS,
    MODELS,
    Closure,
    DataField,
    Descriptor,
    Instance,
    UserClass,
    refusal,
    required,
    type_of,
)
from monocheck.prover.python.runtime.protocols import items_of
from monocheck.prover.python.runtime.strings import PURE_METHODS, call_method, from_codes
from monocheck.prover.terms.term import Mutable, Raised, Refusal, Term, Value, is_integer

_UNBOUND_METHODS = (types.MethodDescriptorType, types.WrapperDescriptorType)
_TAKE_ANY_VALUE = frozenset(["append", "bool", "get", "insert", "next", "partial", "print"])
# Only these models are known to raise all that Python does, which a clause may catch.
_MAY_BE_TRIED = frozenset(
    ["append", "bool", "get", "index", "int", "len", "pop", "print", "remove"]
)
# Attributes of modules that are no functions, and whose values the prover's process shares.
MODULE_VALUES: dict[tuple[str, str], Value] = {
    ("typing", "TYPE_CHECKING"): lambda: False,
    ("sys", "byteorder"): lambda: sys.byteorder,
    ("sys", "maxsize"): lambda: sys.maxsize,
}


class BuiltInError(Mutable):
    """An instance of a built-in exception. Nothing is known of it but its class."""

    def __init__(self, error: type[BaseException]) -> None:
        self.error = error


def call(function: Value, /, *args: Value, **named: Value) -> Value:
    kind = type(function)
    if kind is Closure:
        return function.invoke(*args, **named)
    if kind is Union:
        return machine.split(function, lambda member: call(member, *args, **named))
    if kind is UserClass:
        return _construct(function, args, named)
    if function in MODELS:
        return by_model(MODELS[function], function.__qualname__, *args, **named)
    if kind in _UNBOUND_METHODS and args and type_of(args[0]) is function.__objclass__:
        return call(attribute(args[0], function.__name__), *args[1:], **named)
    if kind is type and issubclass(function, BaseException):
        return BuiltInError(function)
    raise Refusal(getattr(function, "__qualname__", "this call"))


def by_model(model: Value, name: str, /, *args: Value, **named: Value) -> Value:
    """A model is given each argument with one type at a time, unless any value will do."""
    if machine.handlers and name not in _MAY_BE_TRIED:
        raise Refusal(f"{name} within try")
    given: Iterable[tuple[Value, Value]] = () if name in _TAKE_ANY_VALUE else enumerate(args)
    for place, value in (*given, *named.items()) if named else given:
        if type(value) in (Term, Union) and _is_mixed(value):
            return machine.split(
                value if type(value) is Union else by_type(value),
                partial(_with_one_replaced, partial(by_model, model, name), args, named, place),
            )
    try:
        return model(*args, **named)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise Refusal(f"{name} with these arguments") from None


def _is_mixed(value: Value) -> bool:
    if type(value) is Union:
        return not all(isinstance(each, Mutable) for each in value.held())
    return not value.is_integer and len(value.data.types) > 1


def _with_one_replaced(
    function: Value, args: Items, named: dict[str, Value], place: Value, new: Value
) -> Value:
    if type(place) is str:
        return function(*args, **named | {place: new})
    return function(*args[:place], new, *args[place + 1 :], **named)


def _construct(kind: UserClass, args: Items, named: dict[str, Value]) -> Instance:
    instance = Instance(kind)
    if "__init__" in kind.members:
        kind.members["__init__"].invoke(instance, *args, **named)
        return instance
    fields = kind.fields or ()
    if len(args) > len(fields) or not named.keys() <= set(fields[len(args) :]):
        raise Raised(TypeError)
    given = dict(zip(fields, args, strict=False)) | named
    for name in fields:
        value = given.get(name, kind.members.get(name, ABSENT))
        if type(value) is DataField and name not in given and not kind.is_a_tuple:
            value = call(value.factory)
        instance.cell(name).value = required(value, TypeError)
    if "__post_init__" in kind.members and kind.fields is not None and not kind.is_a_tuple:
        kind.members["__post_init__"].invoke(instance)
    return instance


def attribute(value: Value, name: str) -> Value:
    kind = type(value)
    if kind is Instance:
        return _of_an_instance(value, name)
    if kind is Union:
        return machine.split(value, lambda member: attribute(member, name))
    if kind is UserClass:
        return _of_a_class(value, name, None)
    if kind is types.ModuleType or kind is type:
        return _of_the_library(value, name)
    own = int if is_integer(value) else type_of(value)
    model = METHODS.get((own, name))
    if model is None and _has_special(Iterator if isinstance(value, Lazy) else own, name):
        model = METHODS.get((object, name))
    if own in (str, bytes) and name in PURE_METHODS:
        return Closure(partial(_text_method, name, model, value))
    if own is bytearray and model is None:
        return Closure(partial(by_model, lambda *args: _as_bytes_would(value, name, args), name))
    if model is None:
        raise refusal(f".{name}", value)
    return model(value) if name == "buffer" else Closure(partial(by_model, model, name, value))


def _has_special(kind: Value, name: str) -> bool:
    is_real = kind is Iterator or getattr(kind, "__module__", "") in ("builtins", "collections")
    return is_real and any(name in vars(each) for each in kind.__mro__)


def _as_bytes_would(value: ListCell, name: str, args: tuple[Value, ...]) -> Value:
    result = call(attribute(from_codes(items_of(value)), name), *args)
    if is_integer(result):
        return result
    if text.empty_of(result) is None:
        raise refusal(f".{name}", value)
    return result if type_of(result) is str else ListCell(items_of(result), bytearray)


def _text_method(name: str, model: Value, whole: Value, /, *args: Value, **named: Value) -> Value:
    is_short = type(whole) is not Rope or len(whole.pieces) < 4
    if not named and is_short and (found := if_cheap(call_method, name, whole, *args)) is not None:
        return found
    if model:
        return by_model(model, name, whole, *args, **named)
    if named:
        raise refusal(f".{name} with named arguments", whole)
    return by_table(call_method, name, whole, *args)


def _of_an_instance(instance: Instance, name: str) -> Value:
    own = machine.read(instance.cell(name))
    if type(own) is not Maybe:
        return own
    shared = partial(_of_a_class, instance.kind, name, instance)
    return machine.branch(own.guard, lambda: own.value, shared)


def _of_a_class(kind: UserClass, name: str, instance: Instance | None) -> Value:
    member = kind.members.get(name, ABSENT)
    if member is ABSENT or (not instance and name in (kind.fields or ())):
        raise Refusal(f"the attribute {name} of {kind.name}")
    if type(member) is Closure and instance:
        return Closure(partial(member.invoke, instance))
    if type(member) is not Descriptor:
        return member
    if member.kind is not property:
        return Closure(partial(call, member.function, *[kind] * (member.kind is classmethod)))
    if not instance:
        raise Refusal("a property that is read from its class")
    return call(member.function, instance)


def _of_the_library(owner: Value, name: str) -> Value:
    if (owner.__name__, name) in MODULE_VALUES:
        return MODULE_VALUES[owner.__name__, name]()
    found = getattr(owner, name, None)
    is_constant = owner.__name__ in ("math", "string") and type(found) in (float, str)
    is_constant &= name != "nan"
    is_hidden = name.startswith("_") and type(found) not in _UNBOUND_METHODS
    if is_hidden or not (is_constant or callable(found)):
        raise Refusal(f"{owner.__name__}.{name}")
    return found


def set_attribute(target: Value, name: str, value: Value) -> None:
    if type(target) is Union:
        machine.split(target, lambda member: set_attribute(member, name, value))
        return
    if type(target) is not Instance or target.kind.is_a_tuple or name.startswith("__"):
        raise refusal(f"setting .{name}", target)
    machine.write(target.cell(name), value)
