"""Python's functions, classes and instances, and the registers of what stands in for built-ins."""

from collections.abc import Callable
from typing import Any

from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.text import empty_of
from monocheck.prover.machine.values import ABSENT, Items, Maybe, Record
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.tables import types_of
from monocheck.prover.terms.term import F, Hazard, Mutable, Raised, Refusal, Term, Value, hazards

Frames = tuple[dict[Any, Any], ...]  # the innermost last; a name's cell, or a statement's scope
Code = Callable[[Frames], Value]

MODELS: dict[Value, Callable[..., Value]] = {}  # by the real function
METHODS: dict[tuple[type, str], Callable[..., Value]] = {}  # under `object`, those of any value
WITHOUT_A_TABLE: dict[Value, Callable[..., Value]] = {}  # models for where one would be too large


def models(*reals: Value) -> Callable[[F], F]:
    def register(model: F) -> F:
        MODELS.update(dict.fromkeys(reals, model))
        return model

    return register


def method(names: str, *kinds: type) -> Callable[[F], F]:
    def register(model: F) -> F:
        METHODS.update({(kind, name): model for kind in kinds for name in names.split()})
        return model

    return register


class Closure(Mutable):
    """Anything callable that the prover has made: it takes and gives the machine's values."""

    __slots__ = ("holds", "invoke", "is_method")

    def __init__(
        self, invoke: Callable[..., Value], *, is_method: bool = False, holds: Items | None = None
    ) -> None:
        """`holds` is all that it keeps between calls, if that is known."""
        self.invoke, self.is_method, self.holds = invoke, is_method, holds


class Frozen(Mutable):
    """A range or a dict's view: items that can be looped over and counted, but are no tuple."""

    def __init__(self, kind: type, items: Callable[[bool], Items], source: Value = None) -> None:
        """`items` is told whether their order matters. `source` is the dict of a view."""
        self.kind, self.items, self.source = kind, items, source

    def held(self) -> tuple[Value, ...]:
        return (self.source,)


class Unmodelled(Mutable):
    """It is refused when it is used, not when it is imported or passed along."""

    def __init__(self, name: str) -> None:
        self.name = name


class TypeHint(Mutable):
    """Such as `list[int]`. It can be passed along, and no more."""


def is_a_type(value: Value) -> bool:
    return isinstance(value, type | UserClass | TypeHint) or type(value).__module__ == "typing"


class Descriptor(Mutable):
    """A function in a class, under `property`, `classmethod` or `staticmethod`."""

    def __init__(self, kind: type, function: Value) -> None:
        self.kind, self.function = kind, function


class DataField(Mutable):
    def __init__(self, *, default_factory: Value) -> None:
        self.factory = default_factory


class UserClass(Mutable):
    """It has no base and never changes. `fields` are those of a dataclass or a named tuple."""

    def __init__(
        self,
        name: str,
        members: dict[str, Value],
        fields: tuple[str, ...] | None = None,
        *,
        is_a_tuple: bool = False,
    ) -> None:
        self.name, self.members, self.fields, self.is_a_tuple = name, members, fields, is_a_tuple


class Instance(Record):
    def __init__(self, kind: UserClass, /, **values: Value) -> None:
        self.kind, self.epoch = kind, machine.epoch
        self._cells = {name: HeapCell(value) for name, value in values.items()}

    def cell(self, name: str) -> HeapCell:
        if name not in self._cells:
            self._cells[name] = HeapCell(ABSENT, self.epoch)
        return self._cells[name]

    def held(self) -> tuple[Value, ...]:
        return tuple(cell for cell in self._cells.values() if cell.value is not ABSENT)

    def merged(self, other: Value, merge: Callable[[Value, Value], Value]) -> Value:
        if type_of(other) is not self.kind or not self.kind.is_a_tuple:
            return None
        values = map(merge, as_tuple(self), as_tuple(other))
        return Instance(self.kind, **dict(zip(self.kind.fields or (), values, strict=True)))


def as_tuple(value: Value) -> Value:
    """A named tuple as a plain one, and any other value as it is."""
    if type(value) is Instance and value.kind.is_a_tuple:
        return tuple(value.cell(name).value for name in value.kind.fields or ())
    return value


def required(value: Value, error: type[BaseException]) -> Value:
    """The value of a name, key or attribute that may not be there."""
    if type(value) is Unmodelled:
        raise Refusal(value.name)
    if type(value) is not Maybe:
        return value
    if value is ABSENT:
        raise Raised(error)
    hazards.append(Hazard(error, negate(value.guard)))
    return required(value.value, error)


def type_of(value: Value) -> Value:
    """None if it is not the same in every state."""
    if type(value) is Term:
        kinds = types_of(value)
        return next(iter(kinds)) if len(kinds) == 1 else None
    if isinstance(value, ListCell | DictCell | Frozen | Instance):
        return value.kind
    return type(value if (empty := empty_of(value)) is None else empty)


def refusal(what: str, *values: Value) -> Refusal:
    kinds = (type_of(value) for value in values)
    names = [getattr(kind, "name", getattr(kind, "__name__", "mixed values")) for kind in kinds]
    return Refusal(f"{what} on {' and '.join(names)}" if names else what)
