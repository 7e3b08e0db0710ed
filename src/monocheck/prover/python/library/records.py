"""Classes that the library writes: named tuples, dataclasses and enums."""

import collections
import dataclasses
import enum
import functools
import typing
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import machine
from monocheck.prover.machine.values import ABSENT, Items
from monocheck.prover.python.calls import attribute, call
from monocheck.prover.python.library.container_methods import unpack
from monocheck.prover.python.objects import (
    BASES,
    Closure,
    Descriptor,
    Generated,
    Instance,
    RecordLayout,
    UserClass,
    as_tuple,
    models,
    refusal,
    required,
    type_of,
)
from monocheck.prover.python.operators import COMPARISONS, ON_INTEGERS, binary, dict_of
from monocheck.prover.python.protocols import items_of, truth
from monocheck.prover.python.special import BoundMethod
from monocheck.prover.terms.tables import compute, is_plain
from monocheck.prover.terms.term import Mutable, Raised, Refusal, Value

_ORDERS = {"__lt__": "Lt", "__le__": "LtE", "__gt__": "Gt", "__ge__": "GtE"}


def _bind(names: Sequence[str], args: Items, named: dict[str, Value]) -> dict[str, Value]:
    if len(args) > len(names) or not named.keys() <= set(names[len(args) :]):
        raise Raised(TypeError)
    return dict(zip(names, args, strict=False)) | named


def _tuple_class(name: str, members: dict[str, Value], fields: tuple[str, ...]) -> UserClass:
    defaults = {field: members.pop(field) for field in fields if field in members}

    def new(kind: UserClass, /, *args: Value, **named: Value) -> Instance:
        given = defaults | _bind(fields, args, named)
        return Instance(kind, **{f: required(given.get(f, ABSENT), TypeError) for f in fields})

    def as_dict(record: Instance) -> dict[str, Value]:
        return dict(zip(fields, as_tuple(record), strict=True))

    written = {
        "_fields": fields,
        "_make": Descriptor(lambda _, kind: Closure(lambda s: new(kind, *unpack(s, len(fields))))),
        "_asdict": Generated(lambda record: call(dict, **as_dict(record))),
        "_replace": Generated(lambda old, /, **named: new(old.kind, **as_dict(old) | named)),
    }
    written["the defaults"] = (*defaults.values(),)  # so that all it holds can be found
    layout = RecordLayout(fields, is_tuple=True)
    traits: dict[str, Value] = {"is_whole": False, "is_frozen": True, "is_value": True}
    return UserClass(name, written | members, layout=layout, new=new, **traits)


BASES[typing.NamedTuple] = _tuple_class


@models(collections.namedtuple)
def _named_tuple(name: Value, field_names: Value, *, defaults: Value = ()) -> UserClass:
    spelt = field_names if type(field_names) is str else items_of(field_names)
    fields = compute(collections.namedtuple, name, spelt)._fields
    last_first = zip(fields[::-1], items_of(defaults)[::-1], strict=False)
    return _tuple_class(name, dict(last_first), fields)


@models(dataclasses.field)
class DataField(Mutable):
    def __init__(
        self,
        *,
        default: Value = ABSENT,
        default_factory: Value = None,
        init: bool = True,
        compare: bool = True,
        repr: bool = True,
    ) -> None:
        self.default, self.factory, self.init = default, default_factory, init
        self.compare = compare


def _fields_of(kind: UserClass) -> dict[str, DataField]:
    inherited = dict(kind.members.get("the fields", {}))
    for name in kind.annotated:
        given = kind.members.get(name, ABSENT)
        if type(given) is Descriptor:
            raise Refusal("a field that is a property")
        inherited[name] = field = given if type(given) is DataField else DataField(default=given)
        kind.add(name, field.default)
    kind.add("the fields", inherited)
    return inherited


@models(dataclasses.dataclass)
def _dataclass(kind: Value = None, /, **options: Value) -> Value:
    if kind is None:
        return Closure(lambda kind: _dataclass(kind, **options))
    if not is_plain(options) or options.keys() - {"eq", "order", "frozen", "slots", "repr"}:
        raise Refusal("a dataclass with these options")
    fields = _fields_of(kind)
    given_ones = tuple(name for name, field in fields.items() if field.init)

    def initialise(record: Instance, /, *args: Value, **named: Value) -> None:
        given = _bind(given_ones, args, named)
        for name, field in fields.items():
            made = call(field.factory) if field.factory and name not in given else field.default
            if (value := given.get(name, made)) is not ABSENT:
                machine.write(record.cell(name), value)
            elif field.init:
                raise Raised(TypeError)
        if "__post_init__" in kind.members:
            call(attribute(record, "__post_init__"))

    def compare(how: str, first: Instance, second: Value) -> Value:
        if type_of(second) is not first.kind:
            return NotImplemented
        names = [name for name, field in fields.items() if field.compare]
        return COMPARISONS[how](*(tuple(attribute(r, n) for n in names) for r in (first, second)))

    tests = {"__eq__": "Eq"} if options.get("eq", True) else {}
    tests |= _ORDERS if options.get("order") else {}
    written = {name: Generated(partial(compare, how)) for name, how in tests.items()}
    written |= {"__init__": Generated(initialise), "__repr__": Generated(_no_representation)}
    for name in written.keys() - kind.own.keys():
        kind.add(name, written[name])
    if options.get("slots"):
        kind.add("__slots__", tuple(fields))
    layout = RecordLayout(given_ones, is_tuple=False)
    is_frozen = bool(options.get("frozen"))
    may_cache = any(type(m) is Descriptor and m.put is None for m in kind.members.values())
    is_value = is_frozen and not may_cache and type(kind.members.get("__eq__")) is Generated
    kind.traits = kind.traits._replace(layout=layout, is_frozen=is_frozen, is_value=is_value)
    return kind


def _no_representation(record: Instance) -> NoReturn:
    raise refusal("repr", record)


@models(dataclasses.replace)
def _replace(record: Instance, /, **changes: Value) -> Value:
    if not record.kind.traits.layout:
        raise refusal("replace", record)
    kept = {name: attribute(record, name) for name in record.kind.traits.layout.fields}
    return call(record.kind, **kept | changes)


@models(dataclasses.astuple)
def _as_a_tuple(record: Instance) -> Items:
    values = tuple(attribute(record, name) for name in record.kind.members["the fields"])
    if any(isinstance(value, Mutable) for value in values) or tuple in map(type, values):
        raise Refusal("astuple of a record that holds containers")
    return values


@models(enum.auto)
class _Automatic(Mutable):
    number: int | None = None


def _enum(written: dict[str, Value], name: str, members: dict[str, Value], _: Value) -> UserClass:
    by_value: dict[Value, Instance] = {}
    values = {n: v for n, v in members.items() if not isinstance(v, Closure | Descriptor)}
    if any(each.startswith("_") for each in members.keys() - {"__str__"}):
        raise Refusal("an enum with a member whose name begins with _")

    def look_up(kind: UserClass, value: Value) -> Value:
        is_member = type_of(value) is kind
        return value if is_member else required(dict_of(by_value).get(value), ValueError)

    kind = UserClass(name, written | members, new=look_up, is_whole=False, is_frozen=True)
    for label, value in values.items():
        if type(value) is _Automatic:
            value.number = _next_number(value, [*by_value])
            value = value.number
        if not is_plain(value) or (written is _INT_ENUM and type(value) is not int):
            raise Refusal("an enum with this value")
        member = by_value.setdefault(value, Instance(kind, name=label, value=value))
        member.is_a_key, member.number = True, value if written is _INT_ENUM else None
        kind.add(label, member)
    kind.listed = tuple(by_value.values())
    return kind


def _next_number(marker: _Automatic, earlier: list[Value]) -> int:
    if marker.number is not None or earlier != sorted(earlier):
        raise Refusal("auto() after values that do not rise")
    return int(earlier[-1] + 1 if earlier else 1)


def _on_the_number(function: Value, is_reflected: bool = False) -> Generated:
    step = -1 if is_reflected else 1
    return Generated(lambda member, *others: function(*(member.number, *others)[::step]))


_ENUM = {"__str__": Generated(lambda m: f"{m.kind.name}.{m.cell('name').value}")}
_INT_ENUM = {
    name: _on_the_number(COMPARISONS[how]) for name, how in (_ORDERS | {"__eq__": "Eq"}).items()
}
for _name, _function in {"index": int, "bool": bool, "str": str, "format": format}.items():
    _INT_ENUM[f"__{_name}__"] = _on_the_number(partial(call, _function))
for _operator in ON_INTEGERS:
    _name, _function = _operator.__name__.strip("_"), partial(binary, _operator)
    _INT_ENUM[f"__{_name}__"] = _on_the_number(_function)
    _INT_ENUM[f"__r{_name}__"] = _on_the_number(_function, is_reflected=True)
BASES[enum.Enum], BASES[enum.IntEnum] = partial(_enum, _ENUM), partial(_enum, _INT_ENUM)


@models(functools.total_ordering)
def _total_ordering(kind: Value) -> Value:
    if type(kind) is not UserClass or kind.members.keys() & _ORDERS.keys() != {"__lt__"}:
        raise Refusal("total_ordering from anything but __lt__")

    def derived(if_less: bool, otherwise: BoundMethod) -> Closure:
        def compare(first: Value, second: Value) -> Value:
            is_less = truth(first.kind.members["__lt__"].invoke(first, second))
            return machine.branch(is_less, lambda: if_less, partial(otherwise, first, second))

        return Closure(compare, is_method=True, holds=())

    kind.add("__le__", derived(True, COMPARISONS["Eq"]))
    kind.add("__gt__", derived(False, COMPARISONS["NotEq"]))
    kind.add("__ge__", derived(False, lambda *_: True))
    return kind
