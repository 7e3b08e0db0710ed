"""Calls and attributes. A real function is called only if it is listed as pure."""

import sys
import types
from collections.abc import Iterator
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import Lazy
from monocheck.prover.machine.values import (
    Items,
    Maybe,
    Rope,
    Union,
    unguarded,
)
from monocheck.prover.python.library.formatting import if_cheap
from monocheck.prover.python.library.strings import (
    PURE_METHODS,
    call_method,
    from_codes,
)
from monocheck.prover.python.objects import (
    METHODS,
    MODELS,
    Closure,
    Descriptor,
    Generated,
    Instance,
    UserClass,
    refusal,
    type_of,
    types_unchecked,
)
from monocheck.prover.python.protocols import by_table, items_of
from monocheck.prover.python.special import BuiltInError, special
from monocheck.prover.terms.term import (
    Hazard,
    Mutable,
    Raised,
    Refusal,
    Value,
    hazards,
    is_integer,
)

_UNBOUND_METHODS = (types.MethodDescriptorType, types.WrapperDescriptorType)
# Their models raise TypeError, or are refused, wherever the real ones raise it.
_CHECK_TYPES = {"abs", "append", "bin", "bit_length", "bool", "chr", "divmod", "eval", "exit"}
_CHECK_TYPES |= {"format", "index", "input", "int", "iter", "len", "list", "map", "max", "min"}
_CHECK_TYPES |= {"next", "ord", "pop", "print", "range", "remove", "sorted", "str", "tuple", "get"}
# Attributes of modules that are no functions, and whose values the prover's process shares.
MODULE_VALUES: dict[tuple[str, str], Value] = {
    ("typing", "TYPE_CHECKING"): lambda: False,
    ("sys", "byteorder"): lambda: sys.byteorder,
    ("sys", "maxsize"): lambda: sys.maxsize,
}


def call(function: Value, /, *args: Value, **named: Value) -> Value:
    kind = type(function)
    if kind is Closure or kind is Generated:
        return function.invoke(*args, **named)
    if kind is Union:
        return machine.split(function, lambda member: call(member, *args, **named))
    if kind is UserClass:
        return _construct(function, args, named)
    if own := special(function, "__call__"):
        return own(*args, **named)
    if function in MODELS:
        return by_model(MODELS[function], function.__qualname__, *args, **named)
    if kind in _UNBOUND_METHODS and args and type(args[0]) is not Instance:
        types_unchecked(function.__qualname__)
        return call(attribute(args[0], function.__name__), *args[1:], **named)
    if kind is type and issubclass(function, BaseException):
        is_odd = len(args) > 1 or named or issubclass(function, UnicodeError | BaseExceptionGroup)
        if is_odd and machine.catches(BaseException):
            raise Refusal("catching an error whose arguments may change its kind")
        return BuiltInError(function)
    raise Refusal(getattr(function, "__qualname__", "this call"))


def by_model(model: Value, name: str, /, *args: Value, **named: Value) -> Value:
    if named or name not in _CHECK_TYPES:
        types_unchecked(name)
    try:
        return model(*args, **named)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise Refusal(f"{name} with these arguments") from None


def _construct(kind: UserClass, args: Items, named: dict[str, Value]) -> Value:
    new = kind.traits.new
    if kind.traits.may_be_abstract:
        types_unchecked(kind.name)
    instance = new(kind, *args, **named) if new else Instance(kind)
    if kind.traits.error:
        instance.cell("args").value = args
    if initialise := special(instance, "__init__"):
        if initialise(*args, **named) is not None:
            raise Refusal("an __init__ that returns a value")
    elif not new and (args or named):
        raise Raised(TypeError)
    return instance


class Parent(Mutable):
    """What `super` gives."""

    def __init__(self, kind: UserClass, owner: Value) -> None:
        self.bases, self.owner = kind.lineage[1:], owner


def attribute(value: Value, name: str) -> Value:
    kind = type(value)
    if kind is Instance:
        return _of_an_instance(value, name)
    if kind is Union:
        return machine.split(value, lambda member: attribute(member, name))
    if kind is UserClass:
        return _of_a_class(value.lineage, name, value)
    if kind is Parent:
        return _of_a_class(value.bases, name, value.owner)
    if kind is types.ModuleType or kind is type:
        return _of_the_library(value, name)
    own = int if is_integer(value) else type_of(value)
    model = METHODS.get((own, name))
    if model is None and _has_special(Iterator if isinstance(value, Lazy) else own, name):
        model = METHODS.get((object, name))
    if own in (str, bytes) and name in PURE_METHODS:
        return Closure(partial(_text_method, name, model, value))
    if own is bytearray and model is None:
        return Closure(lambda *args: _as_bytes_would(value, name, args))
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
        types_unchecked(f".{name}")
        return model(whole, *args, **named)
    if named:
        raise refusal(f".{name} with named arguments", whole)
    return by_table(call_method, name, whole, *args)


def _of_an_instance(instance: Instance, name: str) -> Value:
    own = machine.read(instance.cell(name))
    if type(own) is not Maybe:
        return own
    shared = partial(_of_a_class, instance.kind.lineage, name, instance)
    return machine.branch(own.guard, lambda: own.value, shared)


def _of_a_class(lineage: tuple[UserClass, ...], name: str, owner: Value) -> Value:
    """`owner` is the instance or the class that it is read from."""
    instance, kind = (owner, owner.kind) if type(owner) is Instance else (None, owner)

    def bound(member: Value) -> Value:
        if type(member) is Descriptor:
            return member.get(instance, kind)
        if instance and isinstance(member, Closure) and member.is_method:
            return Closure(partial(member.invoke, instance))
        return member

    if lineage:
        is_here, member = unguarded(machine.read(lineage[0].cell(name)))
        inherited = partial(_of_a_class, lineage[1:], name, owner)
        return machine.branch(is_here, partial(machine.split, member, bound), inherited)
    if name == "__init__" and instance:
        return Closure(partial(by_model, lambda: None, name))
    if name == "__class__" and instance:
        return kind
    may_be_a_slot = not instance and "__slots__" in kind.members
    if name.startswith("_") or name == "mro" or may_be_a_slot or not kind.traits.is_whole:
        raise Refusal(f"the attribute {name} of {kind.name}")
    raise Raised(AttributeError)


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
    kind = target.kind if type(target) is Instance else target
    if type(kind) is not UserClass or kind.traits.is_frozen or name.startswith("__"):
        raise refusal(f"setting .{name}", target)
    member = kind.members.get(name)
    if target is kind and (Descriptor in (type(member), type(value)) or not kind.traits.is_whole):
        raise Refusal(f"setting .{name} of {kind.name}")
    if "__slots__" in kind.members:
        hazards.append(Hazard(AttributeError, None))
    if type(member) is Descriptor and member.put:
        call(member.put, target, value)
    else:
        machine.write(target.cell(name), value)
