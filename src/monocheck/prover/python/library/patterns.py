"""Regular expressions: within fields, and to cut a long text into equal parts."""

import contextlib
import re
from collections.abc import Iterator
from re import _parser  # type: ignore[attr-defined]

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.long_text import segments
from monocheck.prover.machine.operations import by_table, tabular
from monocheck.prover.machine.values import Items, Rope
from monocheck.prover.python.runtime.objects import models, refusal, type_of
from monocheck.prover.python.runtime.operators import get_item
from monocheck.prover.python.runtime.protocols import items_of
from monocheck.prover.python.runtime.strings import join
from monocheck.prover.terms.arithmetic import divide
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import TooManyRows, compute, tabulate
from monocheck.prover.terms.term import Refusal, Value, memoised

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


def _chunks(whole: Value, least: int, most: int) -> Items:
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


def _all_found(pattern: str, field: str) -> tuple[Value, ...]:
    return tuple(re.findall(pattern, field))


@models(re.findall)
def _find_all(pattern: Value, whole: Value) -> ListCell:
    if (fields := _fields(pattern, whole)) is not None:
        found = [items_of(tabulate(_all_found, pattern, field)) for field in fields]
        return ListCell(tuple(item for some in found for item in some))
    parsed = _parsed(pattern)
    if parsed.getwidth()[0] and _only_counts(pattern, text.alphabet_of(whole)):
        return ListCell(_chunks(whole, *parsed.getwidth()))
    raise Refusal("this pattern, on so long a text")


@models(re.sub)
def _substitute(pattern: Value, replacement: Value, whole: Value) -> Value:
    if (fields := _fields(pattern, whole)) is None or text.empty_of(replacement) is None:
        raise Refusal("re.sub with a function, or across fields")
    return join(";", tuple(by_table(re.sub, pattern, replacement, each) for each in fields))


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
