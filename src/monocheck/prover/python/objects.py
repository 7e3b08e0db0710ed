"""Python's functions, classes and instances, and the registers of what stands in for built-ins."""

from collections.abc import Callable
from typing import Any, NamedTuple

from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.text import empty_of
from monocheck.prover.machine.values import ABSENT, Identified, Items, Maybe
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.tables import types_of
from monocheck.prover.terms.term import (
    F,
    Hazard,
    Mutable,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
)

Frames = tuple[dict[Any, Any], ...]  # the innermost last; a name's cell, or a statement's scope
Code = Callable[[Frames], Value]

MODELS: dict[Value, Callable[..., Value]] = {}  # by the real function
METHODS: dict[tuple[type, str], Callable[..., Value]] = {}  # under `object`, those of any value
WITHOUT_A_TABLE: dict[Value, Callable[..., Value]] = {}  # models for where one would be too large
# By the real base: what makes a class from its name, its members and its annotated names.
BASES: dict[Value, Callable[[str, dict[str, Value], tuple[str, ...]], "UserClass"]] = {}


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


class Generated(Closure):
    """A method that the library writes. Its comparisons are those of a total order."""

    __slots__ = ()

    def __init__(self, invoke: Callable[..., Value]) -> None:
        super().__init__(invoke, is_method=True, holds=())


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
    """Such as `list[int]`. `options` are the classes of a union."""

    def __init__(self, options: Items | None = None) -> None:
        self.options = options


def is_a_type(value: Value) -> bool:
    return isinstance(value, type | UserClass | TypeHint) or type(value).__module__ == "typing"


class RecordLayout(NamedTuple):
    """Of a named tuple or a dataclass."""

    fields: tuple[str, ...]
    is_tuple: bool


class Descriptor(Mutable):
    """A member that is computed when it is read, from the instance, if any, and the class."""

    def __init__(
        self, get: Callable[[Value, "UserClass"], Value], holds: Items = (), put: Value = None
    ) -> None:
        self.get, self.holds, self.put = get, (*holds, put), put


class _Attributes(Identified):
    def __init__(self, values: dict[str, Value]) -> None:
        self.epoch = machine.epoch
        self._cells = {name: HeapCell(value) for name, value in values.items()}

    def cell(self, name: str) -> HeapCell:
        if name not in self._cells:
            self._cells[name] = HeapCell(ABSENT, self.epoch)
        return self._cells[name]

    def held(self) -> tuple[Value, ...]:
        return tuple(cell for cell in self._cells.values() if cell.value is not ABSENT)


class ClassTraits(NamedTuple):
    """What a class takes from a base or a decorator of the library, and hands down."""

    layout: RecordLayout | None = None
    new: Callable[..., Value] | None = None  # makes an instance, from the class and the arguments
    error: type[BaseException] | None = None  # the real class that stands for an exception
    is_whole: bool = True  # false: it has attributes that are not modelled
    is_frozen: bool = False
    may_be_abstract: bool = False
    is_the_librarys: bool = False
    is_value: bool = False  # an instance never changes, and is compared by its contents


class UserClass(_Attributes):
    """`members` are as the class and its bases were defined. Only their cells can change."""

    def __init__(
        self, name: str, members: dict[str, Value], base: "UserClass | None" = None, **traits: Value
    ) -> None:
        super().__init__(members)
        self.name, self.own = name, members
        self.lineage: tuple[UserClass, ...] = (self, *(base.lineage if base else ()))
        self.members: dict[str, Value] = (base.members if base else {}) | members
        self.traits: ClassTraits = (base.traits if base else ClassTraits())._replace(**traits)
        self.annotated: tuple[str, ...] = ()  # the names that would be a dataclass's fields
        self.listed: Items | None = None  # the members of an enum

    def add(self, name: str, member: Value) -> None:
        has_changed = any(k.cell(name).value is not k.own.get(name, ABSENT) for k in self.lineage)
        if has_changed or self.epoch != machine.epoch:
            raise Refusal("a class that is decorated after it is defined")
        self.own[name] = self.members[name] = self.cell(name).value = member


class Instance(_Attributes):
    number: int | None = None  # which a member of an IntEnum is, as a key

    def __init__(self, kind: UserClass, /, **values: Value) -> None:
        super().__init__(values)
        self.kind, is_a_tuple = kind, kind.traits.layout and kind.traits.layout.is_tuple
        self.is_a_key = not is_a_tuple and {"__eq__", "__hash__"}.isdisjoint(kind.members)

    def merged(self, other: Value, merge: Callable[[Value, Value], Value]) -> Value:
        if type(other) is not Instance or other.kind is not self.kind:
            return None
        if not self.kind.traits.is_value:
            return None
        names = {**self._cells, **other._cells}
        values = {name: merge(self.cell(name).value, other.cell(name).value) for name in names}
        return Instance(self.kind, **values)

    def __eq__(self, other: object) -> bool:
        return self is other if self.number is None else other == self.number

    def __hash__(self) -> int:
        return id(self) if self.number is None else hash(self.number)


def as_tuple(value: Value) -> Value:
    """A named tuple as a plain one, and any other value as it is."""
    if type(value) is Instance and (layout := value.kind.traits.layout) and layout.is_tuple:
        return tuple(value.cell(name).value for name in layout.fields)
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


def types_unchecked(what: str) -> None:
    """Most models pass over operands of the wrong type, which only a handler could tell."""
    if machine.handlers and machine.catches(TypeError):
        raise Refusal(f"catching a TypeError around {what}")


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
