"""Regular expressions: exactly on fields that no match can span, and loosely on other text."""

import contextlib
import re
from collections.abc import Callable, Iterator
from functools import partial
from re import _parser  # type: ignore[attr-defined]

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import Items, Maybe, Rope, unguarded
from monocheck.prover.python.calls import attribute, call
from monocheck.prover.python.library.strings import join, segments, some_of
from monocheck.prover.python.objects import (
    Closure,
    Generated,
    Instance,
    UserClass,
    method,
    models,
    refusal,
    type_of,
)
from monocheck.prover.python.operators import get_item
from monocheck.prover.python.protocols import (
    by_table,
    items_of,
    iterator,
    map_items,
    some_flag,
    tabular,
    truth,
)
from monocheck.prover.python.special import without_effects
from monocheck.prover.terms.arithmetic import divide, multiply
from monocheck.prover.terms.logic import greater, lesser
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import TooManyRows, compute, tabulate
from monocheck.prover.terms.term import Refusal, Value, interval, memoised, unknown

_CHARACTERS = ("LITERAL", "NOT_LITERAL", "ANY", "IN")


def _atoms(parsed: Value) -> Iterator[Value]:
    """Each part that matches one character. Anything that looks around is refused."""
    for kind, inner in parsed:
        if kind.name in _CHARACTERS:
            yield kind, inner
        elif kind.name == "BRANCH":
            for alternative in inner[1]:
                yield from _atoms(alternative)
        elif kind.name in ("MAX_REPEAT", "MIN_REPEAT") or (
            kind.name == "SUBPATTERN" and not any(inner[1:3])
        ):
            yield from _atoms(inner[-1])
        elif kind.name != "GROUPREF":
            raise Refusal("a pattern with an anchor, a flag or a look-around, on so long a text")


@memoised
def _parsed(pattern: Value) -> Value:
    if type(pattern) is not str:
        raise Refusal("a pattern that is bytes, or depends on the state")
    compute(re.compile, pattern)
    return _parser.parse(pattern)


def _accepts(parsed: Value, atom: Value, code: int) -> bool:
    alone = _parser.SubPattern(parsed.state, [atom])
    return bool(re._compiler.compile(alone).match(chr(code)))  # type: ignore[attr-defined]


@memoised
def _stays_within_fields(pattern: str) -> bool:
    parsed = _parsed(pattern)
    try:
        return parsed.getwidth()[0] > 0 and not any(
            _accepts(parsed, atom, ord(";")) for atom in _atoms(parsed)
        )
    except Refusal:
        return False


def _fields(pattern: Value, whole: Value) -> list[Value] | None:
    """Each is a table, and a `;` lies between them. None if the text has no such form."""
    _parsed(pattern)
    if type_of(whole) is not str:
        raise refusal("a pattern", whole)
    if type(whole) is Rope and _stays_within_fields(pattern):
        with contextlib.suppress(Refusal):
            return [*map(tabular, segments(whole, ";"))]
    with contextlib.suppress(TooManyRows):
        return [tabular(whole)]
    return None


def _match_of(group: Callable[[Value], Value], pattern: str) -> Instance:
    """`group` gives the text of one by its number or name."""

    def read(*keys: Value) -> Value:
        found = tuple(map(group, keys or [0]))
        return found if len(found) > 1 else found[0]

    numbers = range(1, _parsed(pattern).state.groups)
    methods = {"group": Closure(read), "groups": Closure(lambda: tuple(map(group, numbers)))}
    return Instance(_MATCH, **methods)


_BY_GROUP = Generated(lambda match, key: call(attribute(match, "group"), key))
_MATCH = UserClass("Match", {"__getitem__": _BY_GROUP}, is_whole=False, is_frozen=True)


def _found(how: str, pattern: str, field: str) -> list[re.Match[str]]:
    found = getattr(re, how)(pattern, field)
    return [*found] if how == "finditer" else [found] if found else []


def _count(how: str, pattern: str, field: str) -> int:
    return len(_found(how, pattern, field))


def _group(how: str, pattern: str, field: str, at: int, key: Value) -> Value:
    return next((match[key] for match in _found(how, pattern, field)[at:]), "0")


def _gaps(pattern: str, field: str, most: int) -> tuple[str, ...]:
    """The text before each match, and after the last. Missing matches come at the end."""
    ends = [0, *(end for match in re.finditer(pattern, field) for end in match.span()), len(field)]
    found = [field[start:stop] for start, stop in zip(ends[::2], ends[1::2], strict=True)]
    return (*found, *[""] * (most + 1 - len(found)))


def _matches_in(how: str, pattern: str, field: Value) -> Items:
    count = tabulate(_count, how, pattern, field)
    groups = (partial(by_table, _group, how, pattern, field, at) for at in sequences.places(count))
    return sequences.first_of([_match_of(group, pattern) for group in groups], count)


def _some_match(pattern: str, whole: Value) -> tuple[Instance, Value]:
    """It stands for any in the text. With its length."""
    parsed, most = _parsed(pattern), interval(text.length(whole))[1]
    low, high = parsed.getwidth()
    if not low:
        raise Refusal("a pattern that may match nothing, on so long a text")
    size = unknown(low, max(low, min(high, most)))
    certain = {inner[0] for kind, inner in parsed if kind.name == "SUBPATTERN"}

    def group(key: Value) -> Value:
        number = parsed.state.groupdict.get(key, key) if type(key) is str else key
        if type(number) is not int or not 0 <= number < parsed.state.groups:
            raise Refusal("this group of a match")
        if not number:
            return text.rearranged(whole, size)
        least, widest = parsed.state.groupwidths[number]
        part = text.rearranged(whole, unknown(least, max(least, min(widest, most))))
        return part if number in certain else merge(some_flag(), part, None)

    return _match_of(group, pattern), size


def chunks(whole: Value, least: int, most: int) -> Items:
    """Of `most` characters. A last one of under `least` is left out."""
    size = text.length(whole)
    count = divide(add(size, most - least), most)
    starts = [at * most for at in sequences.places(count)]
    return sequences.first_of([get_item(whole, slice(at, at + most)) for at in starts], count)


@memoised
def _only_counts(pattern: str, alphabet: frozenset[int]) -> bool:
    """Whether it takes as many characters as it can, whichever they are."""
    parsed = _parsed(pattern)
    atoms = [
        a for k, inner in parsed for a in (inner[2] if k.name == "MAX_REPEAT" else [(k, inner)])
    ]
    is_simple = all(k.name != "MAX_REPEAT" or len(inner[2]) == 1 for k, inner in parsed)
    return (
        is_simple
        and all(kind.name in _CHARACTERS for kind, _ in atoms)
        and all(_accepts(parsed, atom, code) for atom in atoms for code in alphabet)
    )


def _every_match(pattern: Value, whole: Value) -> Items:
    if (fields := _fields(pattern, whole)) is not None:
        return tuple(item for field in fields for item in _matches_in("finditer", pattern, field))
    most = divide(text.length(whole), max(_parsed(pattern).getwidth()[0], 1))
    found = [_some_match(pattern, whole)[0] for _ in sequences.places(greater(most, 1))]
    return sequences.first_of(found, lesser(unknown(0, len(found)), most))


models(re.finditer)(lambda pattern, whole: iterator(_every_match(pattern, whole)))


def _all_found(pattern: str, field: str) -> tuple[Value, ...]:
    return tuple(re.findall(pattern, field))


@models(re.findall)
def _find_all(pattern: Value, whole: Value) -> ListCell:
    if (fields := _fields(pattern, whole)) is not None:
        found = [items_of(tabulate(_all_found, pattern, field)) for field in fields]
        return ListCell(tuple(item for some in found for item in some))
    parsed = _parsed(pattern)
    if parsed.getwidth()[0] and _only_counts(pattern, text.alphabet_of(whole)):
        return ListCell(chunks(whole, *parsed.getwidth()))

    def shown(match: Instance) -> Value:
        texts = tuple(_or_empty(match, at) for at in range(1, parsed.state.groups) or [0])
        return texts if len(texts) > 1 else texts[0]

    return ListCell(map_items(shown, _every_match(pattern, whole)))


def _or_empty(match: Instance, number: int) -> Value:
    return machine.split(get_item(match, number), _text_or_empty)


def _text_or_empty(value: Value) -> Value:
    return value if type(value) is Rope else merge(truth(value), value, "")


def _replacement(given: Value, match: Instance) -> Value:
    if text.empty_of(given) is None:
        if type_of(found := call(given, match)) is not str:
            raise refusal("a replacement", found)
        return found
    parts = re.split(r"\\([1-9])(?![0-9])", given) if type(given) is str else ["\\"]
    if "\\" in "".join(parts):
        raise Refusal("this replacement, on so long a text")
    return text.concatenate(
        "", [_or_empty(match, int(part)) if at % 2 else part for at, part in enumerate(parts)]
    )


def _substitute_in(pattern: str, replacement: Value, field: Value) -> Value:
    if text.empty_of(replacement) is not None:
        return by_table(re.sub, pattern, replacement, field)
    matches = _matches_in("finditer", pattern, field)
    first, *gaps = items_of(tabulate(_gaps, pattern, field, len(matches)))
    parts = [first]
    for (guard, match), gap in zip(map(unguarded, matches), gaps, strict=True):
        parts += [machine.branch(guard, partial(_replacement, replacement, match), str), gap]
    return text.concatenate("", parts)


@models(re.sub)
def _substitute(pattern: Value, replacement: Value, whole: Value) -> Value:
    if (fields := _fields(pattern, whole)) is not None:
        return join(";", tuple(_substitute_in(pattern, replacement, each) for each in fields))
    match, size = _some_match(pattern, whole)
    new = without_effects(partial(_replacement, replacement, match), "a replacement")
    growth = max(interval(divide(add(text.length(new), subtract(size, 1)), size))[1], 1)
    alphabet = text.alphabet_of(whole) | text.alphabet_of(new)
    return some_of(text.opaque("", multiply(text.length(whole), growth), alphabet, whole))


def _first_match(how: str, pattern: Value, whole: Value) -> Value:
    _parsed(pattern)
    try:
        found = _matches_in(how, pattern, tabular(whole))
    except TooManyRows:
        found = (Maybe(some_flag(), _some_match(pattern, whole)[0]),)
    return merge(*unguarded(found[0]), None) if found else None


for _how in ("match", "fullmatch", "search"):
    models(getattr(re, _how))(partial(_first_match, _how))


def _parts(pattern: str, field: str) -> tuple[Value, ...]:
    return tuple(re.split(pattern, field))


@models(re.split)
def _split(pattern: Value, whole: Value) -> ListCell:
    parsed = _parsed(pattern)
    if type(whole) is not Rope:
        return ListCell(items_of(by_table(_parts, pattern, whole)))
    if len(parsed) != 1 or parsed[0][0].name not in _CHARACTERS:
        raise Refusal("re.split at more than one character, on so long a text")
    found = [whole]
    for code in sorted(text.alphabet_of(whole)):
        if _accepts(parsed, parsed[0], code):
            found = [part for each in found for part in segments(each, chr(code))]
    return ListCell(tuple(found))


@models(re.compile)
def _compile(pattern: Value) -> Value:
    _parsed(pattern)
    return re.compile(pattern)


def _of_a_pattern(name: str, compiled: re.Pattern[str], *args: Value) -> Value:
    return call(getattr(re, name), compiled.pattern, *args)


for _how in ("findall", "finditer", "fullmatch", "match", "search", "split", "sub"):
    method(_how, re.Pattern)(partial(_of_a_pattern, _how))
