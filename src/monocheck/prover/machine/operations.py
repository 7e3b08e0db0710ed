"""What both languages do alike with data: tables of it, its items, and their equality."""

from operator import length_hint

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.values import Items, Opaque, Rope, Union, unguarded
from monocheck.prover.terms.logic import both, either, fit_a_table, negate, same
from monocheck.prover.terms.tables import TooManyRows, is_plain, tabulate, terms_in, values_of
from monocheck.prover.terms.term import Term, Value, memoised, unknown

DATA = (Term, int, bool, str, bytes, float, type(None))


def tabular(value: Value) -> Value:
    """As `tabulate` takes it. Raises `TooManyRows` if it cannot be."""
    kind = type(value)
    if kind in DATA or kind is range:
        return value
    if kind is Rope:
        return text.as_table(value)
    if kind is tuple:
        return value if is_plain(value) else tuple(map(tabular, value))
    raise TooManyRows("this operation on a container whose contents depend on the state")


def by_table(function: Value, *args: Value) -> Value:
    return tabulate(function, *map(tabular, args))


def some_flag() -> Value:
    return tabulate(bool, unknown(0, 1))


@memoised
def items_of_table(table: Value) -> Items:
    """Of a table of texts or tuples, which may differ in length."""
    if type(table) is not Term:
        return tuple(table)
    size, longest = tabulate(len, table), max(values_of(table), key=length_hint)
    found = [tabulate(_item_or, table, at, longest[at]) for at in sequences.places(size)]
    return sequences.first_of(found, size)


def _item_or(values: Value, at: int, filler: Value) -> Value:
    """Past the end any item will do, for it is not there."""
    return values[at] if at < len(values) else filler


@memoised
def characters(value: Value) -> Items:
    found: list[Value] = []
    for piece in text.pieces_of(value):
        if type(piece) is Opaque:
            codes = [text.any_character(piece.alphabet) for _ in sequences.places(piece.length)]
            shown = [tabulate(chr, code) for code in codes] if value.empty == "" else codes
            found += sequences.first_of(shown, piece.length)
        else:
            found += items_of_table(piece)
    return tuple(found)


def equal_items(first: Items, second: Items, equal: sequences.Predicate) -> Value:
    found = same(sequences.count(first), sequences.count(second))
    for one, other in zip(sequences.packed(first), sequences.packed(second), strict=False):
        if found is False:
            break
        (if_one, one), (if_other, other) = unguarded(one), unguarded(other)
        found = both(found, either(negate(both(if_one, if_other)), equal(one, other)))
    return found


def if_cheap(function: Value, *args: Value) -> Value:
    """By a table, or None where a table would be large and of no further use."""
    try:
        args = tuple(map(tabular, args))
        terms = [*terms_in(args)]
        return tabulate(function, *args) if not terms or fit_a_table(*terms) else None
    except TooManyRows:
        return None


def _has_type(name: str, value: Value) -> bool:
    return type(value).__name__ == name


def _kept(name: str, is_wanted: bool, filler: Value, value: Value) -> Value:
    return value if _has_type(name, value) is is_wanted else filler


@memoised
def by_type(table: Term) -> Union:
    """Of a table with values of several types: those of one, and the rest."""
    values = values_of(table)
    name = type(values[0]).__name__
    other = next(each for each in values if not _has_type(name, each))
    return Union(
        tabulate(_has_type, name, table),
        tabulate(_kept, name, True, values[0], table),
        tabulate(_kept, name, False, other, table),
    )
