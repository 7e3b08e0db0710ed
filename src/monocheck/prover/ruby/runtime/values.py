"""Ruby's values on the machine.

nil is None, a symbol is bytes, an array a `ListCell` and a hash a `DictCell`. A string is text,
and cannot be changed unless it was put in a `StringCell` when nothing else referred to it yet.

Nothing rescues an error, so going on where Ruby would stop can only add to the output. Stopping
where Ruby would go on is the danger: `RubyError` is raised only where Ruby is sure to raise.
"""

from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.iterators import Cursor
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_type, items_of_table
from monocheck.prover.machine.values import ABSENT, Items, Maybe, Opaque, Rope, Union
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError, in_ruby
from monocheck.prover.terms.logic import fit_a_table
from monocheck.prover.terms.tables import compute, tabulate, terms_in, types_of, values_of
from monocheck.prover.terms.term import (
    Hazard,
    Mutable,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
    memoised,
)

MISSING = object()  # an argument that was left out
_MOST_PIECES = 4  # of text that is worth a table


class StringCell(HeapCell):
    __slots__ = ("encoding",)

    def __init__(self, value: Value, encoding: str | None = None) -> None:
        super().__init__(value)
        self.encoding = HeapCell(encoding)  # None: not known


class RubyRange(Mutable):
    def __init__(self, first: Value, last: Value, is_exclusive: bool) -> None:
        self.first, self.last, self.is_exclusive = first, last, is_exclusive


class RubyProc(Mutable):
    __slots__ = ("call",)

    def __init__(self, call: Callable[..., Value]) -> None:
        self.call = call


class Enumerator(Mutable):
    """A call that still lacks its block."""

    def __init__(self, receiver: Value, name: str, args: Items) -> None:
        self.receiver, self.name, self.args = receiver, name, args
        self.epoch = machine.epoch
        self.cursor: Cursor | None = None  # made by the first `next`


class BuiltIn(Mutable):
    """An object of which there is one. Its methods are listed under its name."""

    def __init__(self, name: str) -> None:
        self.name = name


class Unusable(Mutable):
    """A result that is not modelled, and that programs seldom look at."""


_CLASSES: dict[type, str] = {
    int: "Integer",
    float: "Float",
    bool: "Boolean",
    type(None): "NilClass",
    bytes: "Symbol",
    str: "String",
    StringCell: "String",
    ListCell: "Array",
    DictCell: "Hash",
    RubyRange: "Range",
    RubyProc: "Proc",
    Enumerator: "Enumerator",
    tuple: "Tuple",  # what a table holds in place of an array
}


def class_of(value: Value) -> str | None:
    """None if that depends on the state."""
    kind = type(value)
    if kind is Term:
        if value.operation != "lookup":
            return "Integer"
        if len(value.data.types) > 1:
            return None
        (kind,) = value.data.types
    if kind in _CLASSES:
        return _CLASSES[kind]
    if kind is Rope and value.empty == "":
        return "String"
    if kind is Union:
        return None
    if not hasattr(value, "name"):
        raise Refusal("the use of this value")
    name: str = value.name
    return name


def cases(value: Value, action: Callable[[Value], Value]) -> Value:
    """Run the action once for each class that the value may have."""
    if class_of(value) is not None:
        return action(value)
    union = value if type(value) is Union else by_type(value)
    first, second = (partial(cases, member, action) for member in (union.first, union.second))
    return machine.branch(union.condition, first, second)


def _unless_among(dropped: tuple[Value, ...], filler: Value, value: Value) -> Value:
    return filler if any(value is each for each in dropped) else value


@memoised
def _table_without(table: Term, dropped: tuple[Value, ...]) -> Value:
    kept = (value for value in values_of(table) if not any(value is each for each in dropped))
    filler = next(kept, ABSENT)
    return ABSENT if filler is ABSENT else tabulate(_unless_among, dropped, filler, table)


def without(value: Value, dropped: tuple[Value, ...]) -> Value:
    """With any other value where it is one of those. `ABSENT` if it always is."""
    if type(value) is Union:
        first, second = without(value.first, dropped), without(value.second, dropped)
        if first is ABSENT or second is ABSENT:
            return second if first is ABSENT else first
        is_whole = first is value.first and second is value.second
        return value if is_whole else merge(value.condition, first, second)
    if type(value) is Term:
        may_be = value.operation == "lookup" and value.data.types & {bool, type(None)}
        return _table_without(value, dropped) if may_be else value
    return _unless_among(dropped, ABSENT, value)


def solid(value: Value) -> Value:
    """The value, where nil, true or false would be an error."""
    found = without(value, (None, True, False))
    if found is ABSENT:
        raise Raised(RubyError)
    if found is not value:
        hazards.append(Hazard(RubyError, holds_for(_is_nil_or_a_flag, value)))
    return found


def _is_nil_or_a_flag(value: Value) -> bool:
    return value is None or type(value) is bool


def holds_for(test: Callable[[Value], bool], value: Value) -> Value:
    """For a test that tells only nil, true and false from other values."""
    if type(value) is Union:
        return merge(value.condition, holds_for(test, value.first), holds_for(test, value.second))
    if type(value) is Unusable:
        raise Refusal("the use of this value")
    may_be = type(value) is Term and types_of(value) & {bool, type(None)}
    return tabulate(test, value) if may_be else test(value)


def or_nil(condition: Value, action: Callable[[], Value]) -> Value:
    """The action's value where the condition holds. The action must have no effects."""
    condition = machine.decide(condition)
    if condition is False:
        return None
    try:
        value = action()
    except Raised:  # so the condition never holds
        return None
    return value if condition is True else Union(condition, value, None)


def integer(value: Value) -> Value:
    """An argument where Ruby wants an Integer."""
    kind = class_of(value)
    if kind == "Integer":
        return value
    if kind == "Float":
        return by_ruby("a.to_i", value)
    if kind not in (None, "NilClass", "Boolean"):
        raise NotCovered
    return cases(solid(value), integer)


def whole_number(value: Value) -> Value:
    """An Integer, where a Float would be used as it is."""
    if class_of(value) == "Float":
        raise NotCovered
    return cases(solid(value), whole_number) if class_of(value) is None else integer(value)


def fixed_integer(value: Value) -> int:
    if type(value) is not int:
        raise NotCovered
    return value


def string(value: Value) -> Value:
    """The text of an argument where Ruby wants a String."""
    kind = class_of(value)
    if kind == "String":
        return machine.read(value) if type(value) is StringCell else value
    if kind not in (None, "NilClass", "Boolean"):
        raise NotCovered
    return cases(solid(value), string)


def fixed_string(value: Value) -> str:
    found = string(value) if class_of(value) == "String" else None
    if type(found) is not str:
        raise NotCovered
    return found


def is_cheap(*values: Value) -> bool:
    """Whether one table of these numbers and texts is small, or will be used again."""
    pieces: list[Value] = []
    for value in values:
        if type(value) is Rope and len(value.pieces) > _MOST_PIECES:
            return False
        pieces += value.pieces if type(value) is Rope else [value]
    terms = [*terms_in(pieces)]
    return Opaque not in map(type, pieces) and (not terms or fit_a_table(*terms))


def exactly(function: Callable[..., Value], *args: Value) -> Value:
    """By a table. Any error but `RubyError` says that the function does not cover that row."""
    if any(isinstance(arg, Mutable | Maybe) for arg in args):
        raise NotCovered
    args, before = tuple(map(text.as_table, args)), len(hazards)
    try:
        result = (tabulate if any(True for _ in terms_in(args)) else compute)(function, *args)
    except Raised as raised:
        if raised.error is RubyError and _are_rubys(before):
            raise
        raise NotCovered from None
    if not _are_rubys(before):
        raise NotCovered
    return result


def by_ruby(code: str, *args: Value) -> Value:
    """By a table that the real Ruby fills."""
    return tabulate(in_ruby, code, *map(_as_argument, args))


def _as_argument(value: Value) -> Value:
    if type(value) is tuple:
        return tuple(map(_as_argument, value))
    if type(value) is not StringCell and isinstance(value, Mutable | Maybe):
        raise NotCovered
    return text.as_table(machine.read(value) if type(value) is StringCell else value)


def _are_rubys(first: int) -> bool:
    return all(hazard.error is RubyError for hazard in hazards[first:])


def map_items(function: Callable[[Value], Value], items: Items) -> Items:
    """The function must have no effects. For an item that may be missing, it runs where it is."""
    return sequences.present(
        [_map_maybe(function, item) if type(item) is Maybe else function(item) for item in items]
    )


def _map_maybe(function: Callable[[Value], Value], item: Maybe) -> Value:
    return machine.branch(item.guard, partial(function, item.value), lambda: ABSENT)


def as_arrays(value: Value) -> Value:
    """What a table's function gave, with an array for each tuple."""
    if type(value) is Term and value.operation == "lookup" and tuple in value.data.types:
        return cases(value, lambda each: _array_of(each) if class_of(each) == "Tuple" else each)
    return _array_of(value) if type(value) is tuple else value


def _array_of(table: Value) -> ListCell:
    return ListCell(map_items(as_arrays, items_of_table(table)))
