"""Splitting, scanning and substituting. Long text is taken a field at a time."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import collect, each_item
from monocheck.prover.machine.values import Items, Opaque, Union, guarded, unguarded
from monocheck.prover.python.library.strings import segments, some_of
from monocheck.prover.python.protocols import characters
from monocheck.prover.ruby.dispatch import RubyFrame, method, send, world
from monocheck.prover.ruby.protocols import is_nil, padded, watch
from monocheck.prover.ruby.strings.formatting import to_text
from monocheck.prover.ruby.strings.regexps import Regexp, literally, regexp_of
from monocheck.prover.ruby.values import (
    MISSING,
    NotCovered,
    RubyProc,
    Unusable,
    cases,
    class_of,
    exactly,
    fixed_integer,
    fixed_string,
    is_cheap,
    map_items,
    rows_of,
    string,
)
from monocheck.prover.terms.arithmetic import divide
from monocheck.prover.terms.logic import both, either, less, lesser, negate
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.term import Refusal, Value, interval, memoised

_SEPARATOR = ";"
_CHUNKS = re.compile(r"\.\{(?:1,([1-9]\d*)|([1-9]\d*))\}|(\.+)")  # of text cut into equal parts


def as_regexp(pattern: Value) -> Regexp:
    return pattern if type(pattern) is Regexp else literally(fixed_string(pattern))


def forget_match(frame: RubyFrame) -> None:
    world.set_special(frame, "$~", Unusable())


def group(match: Value, number: int) -> Value:
    """Of the last match, which is nil or the tuple of its groups."""
    if type(match) is Union:
        return machine.split(match, partial(group, number=number))
    if match is not None and type(match) is not tuple:
        raise Refusal("the last match, after this method")
    return padded(match or (), number + 1)[number]


def _parts(whole: Value, pattern: Regexp) -> list[Value]:
    """The text in parts, each small enough for a table, such that no match lies across two."""
    if is_cheap(whole):
        return [whole]
    if Opaque in map(type, text.pieces_of(whole)):
        raise NotCovered
    if pattern.is_one_character:
        return [*text.pieces_of(whole)]
    crossings = pattern.atoms_matching(frozenset([ord(_SEPARATOR)]))
    ends_there = crossings == 1 and pattern.ends_at in (_SEPARATOR, "\\" + _SEPARATOR)
    if not pattern.is_local or (crossings and not ends_there):
        raise Refusal("a pattern that may match across the fields of long text")
    *fields, last = segments(whole, _SEPARATOR)
    if ends_there:
        return [*(text.concatenate("", [field, _SEPARATOR]) for field in fields), last]
    return [*(part for field in fields for part in (field, _SEPARATOR)), last]


def _cut(pattern: Regexp, most: int | None, subject: str) -> tuple[Value, str]:
    """For each match, the text before it, itself and its groups; and the text that is left."""
    found, end = [], 0
    for match in islice(pattern.matches(subject), most):
        found.append((subject[end : match.start()], match[0], *match.groups()))
        end = match.end()
    return tuple(found), subject[end:]


def _matches_of(pattern: Regexp, subject: str) -> Value:
    return tuple((match[0], *match.groups()) for match in pattern.matches(subject))


def _chunks(whole: Value, pattern: Regexp) -> Items | None:
    found = _CHUNKS.fullmatch(pattern.compiled.pattern)
    if not found or ord("\n") in text.alphabet_of(whole):
        return None
    width, size = int(found[1] or found[2] or len(found[3])), text.length(whole)
    count = divide(add(size, width - 1 if found[1] else 0), width)
    sizes = [
        lesser(subtract(size, at * width), width) if found[1] else width
        for at in sequences.places(count)
    ]
    return sequences.first_of([(text.rearranged(whole, each),) for each in sizes], count)


@memoised
def _all_matches(whole: Value, pattern: Regexp) -> Items:
    is_long = not is_cheap(whole) and not pattern.is_one_character
    if (is_long or Opaque in map(type, text.pieces_of(whole))) and (
        found := _chunks(whole, pattern)
    ):
        return found
    tables = (exactly(_matches_of, pattern, part) for part in _parts(whole, pattern))
    return tuple(row for table in tables for row in rows_of(table))


@method("String", "scan")
def _scan(value: Value, given: Value, *, block: RubyProc | None = None) -> Value:
    frame, check = world.frame, watch(value)
    matches = _all_matches(string(value), as_regexp(given))

    def shown(match: tuple[Value, ...]) -> Value:
        return match[0] if len(match) == 1 else ListCell(match[1:])

    def turn(call: Callable[[Value], Value], match: tuple[Value, ...]) -> None:
        world.set_special(frame, "$~", match)
        call(shown(match))
        check()

    if block:
        each_item(matches, partial(turn, block.call))
    forget_match(frame)
    return value if block else ListCell(map_items(shown, matches))


def _substituted(pattern: Regexp, most: int | None, replacement: str, subject: str) -> str:
    def expanded(groups: tuple[str | None, ...], reference: re.Match[str]) -> str:
        if reference[1] not in [*"0123456789"][: len(groups)]:
            raise NotCovered
        return groups[int(reference[1])] or ""

    rows, rest = _cut(pattern, most, subject)
    if "\\" not in replacement:
        return replacement.join([*(row[0] for row in rows), rest])
    parts = [row[0] + re.sub(r"\\(.?)", partial(expanded, row[1:]), replacement) for row in rows]
    return "".join(parts) + rest


@memoised
def _with_text(whole: Value, pattern: Regexp, most: int | None, replacement: str) -> Value:
    is_known = is_cheap(whole) or (most is None and Opaque not in map(type, text.pieces_of(whole)))
    if not is_known and not replacement:
        return some_of(whole)
    parts = _parts(whole, pattern) if is_known else [whole]
    return text.concatenate(
        "", [exactly(_substituted, pattern, most, replacement, p) for p in parts]
    )


def _substitute(most: int | None, value: Value, given: Value, new: Value, block: Value) -> Value:
    frame, check, whole, pattern = world.frame, watch(value), string(value), as_regexp(given)
    if new is MISSING and block is None:
        raise NotCovered
    if new is not MISSING and type(new) is not DictCell:
        forget_match(frame)
        return _with_text(whole, pattern, most, fixed_string(new))
    replace = block.call if new is MISSING else lambda match: send(new, "[]", (match,))

    def produce(emit: Callable[[Value], Value]) -> None:
        def turn(row: tuple[Value, ...]) -> None:
            world.set_special(frame, "$~", row[1:])
            emit(text.concatenate("", [row[0], to_text(replace(row[1]))]))
            check()

        for part in _parts(whole, pattern) if most is None else [whole]:
            rows, rest = exactly(_cut, pattern, most, part)
            each_item(rows_of(rows), turn)
            emit(rest)

    found = send(ListCell(collect(produce)), "join")
    forget_match(frame)
    return found


@method("String", "gsub")
def _replace_all(value: Value, given: Value, new: Value = MISSING, *, block: Value = None) -> Value:
    return _substitute(None, value, given, new, block)


@method("String", "sub")
def _replace_one(value: Value, given: Value, new: Value = MISSING, *, block: Value = None) -> Value:
    return _substitute(1, value, given, new, block)


def _first_match(pattern: Regexp, subject: str) -> tuple[Value, ...]:
    for match in pattern.matches(subject):
        return match.start(), match[0], *match.groups()
    return (None,) * (2 + pattern.compiled.groups)


def search(value: Value, pattern: Regexp) -> tuple[Value, ...]:
    """Where the first match starts, its text and its groups. All are nil if there is none."""
    found: tuple[Value, ...] = exactly(_first_match, pattern, string(value))
    world.set_special(world.frame, "$~", found[1:])
    return found


def _position(pattern: Regexp, value: Value) -> Value:
    if class_of(value) in ("String", None, "NilClass"):
        return cases(value, lambda each: _no_match() if each is None else search(each, pattern)[0])
    raise NotCovered


def _no_match() -> None:
    world.set_special(world.frame, "$~", None)


def _regexp(value: Value) -> Regexp:
    if type(value) is not Regexp:
        raise NotCovered
    return value


method("Regexp", "=~")(lambda pattern, value: _position(pattern, value))
method("String", "=~")(lambda value, pattern: _position(_regexp(pattern), value))
method("Regexp", "===")(lambda pattern, value: negate(is_nil(_position(pattern, value))))


@method("String", "match?")
def _has_match(value: Value, pattern: Value) -> Value:
    if class_of(value) != "String":  # nil is no error here
        raise NotCovered
    return negate(is_nil(exactly(_first_match, _regexp(pattern), string(value))[0]))


method("Regexp", "match?")(lambda pattern, value: _has_match(value, pattern))


def _fields(pattern: Regexp, subject: str) -> tuple[str, ...]:
    rows, rest = _cut(pattern, None, subject)
    return (*(row[0] for row in rows), rest)


@memoised
def _sample(piece: Value, pattern: Regexp) -> str:
    """One character to stand for a piece that no match can touch."""
    alphabet = text.alphabet_of(text.from_pieces("", (piece,)))
    if pattern.atoms_matching(alphabet):
        raise Refusal("a split where the state decides how many parts there are")
    if (
        not interval(text.length(text.from_pieces("", (piece,))))[0]
        and not pattern.is_one_character
    ):
        raise Refusal("a split of text whose parts may be empty")
    return chr(min(alphabet))


def _split_at(whole: Value, pattern: Regexp) -> Items:
    if is_cheap(whole):
        return rows_of(exactly(_fields, pattern, whole))
    units = [u for p in text.pieces_of(whole) for u in (p if type(p) is str else [p])]
    outline = "".join(unit if type(unit) is str else _sample(unit, pattern) for unit in units)
    ends = [0, *(end for match in pattern.matches(outline) for end in match.span()), len(units)]
    spans = zip(ends[::2], ends[1::2], strict=True)
    return tuple(_from_units(units[start:stop]) for start, stop in spans)


def _from_units(units: list[Value]) -> Value:
    if all(type(unit) is str for unit in units):
        return "".join(units)
    return text.from_pieces("", tuple(units))


def _is_filled(item: Value) -> Value:
    guard, value = unguarded(item)
    return both(guard, less(0, text.length(value)))


@method("String", "split")
def _split(value: Value, given: Value = None, limit: Value = 0) -> Value:
    whole, separator = string(value), world.cell("$;").value if given is None else given
    forget_match(world.frame)
    is_words = separator is None or (
        type(separator) is not Regexp and fixed_string(separator) == " "
    )
    if fixed_integer(limit) > 0 or (limit and is_words):
        raise NotCovered
    if is_words:
        if 0 in text.alphabet_of(whole):  # which only some versions take for white space
            raise NotCovered
        words = _split_at(whole, regexp_of("[ \t\n\v\f\r]"))
        return ListCell(sequences.present([guarded(_is_filled(w), unguarded(w)[1]) for w in words]))
    pattern = as_regexp(separator)
    if not pattern.compiled.pattern and not limit:
        return ListCell(characters(whole))
    if not pattern.is_local or pattern.compiled.groups or pattern.compiled.pattern == " ":
        raise NotCovered
    fields, is_kept = [*_split_at(whole, pattern)], less(0, text.length(whole)) if limit else False
    for at in reversed(range(len(fields))):  # empty fields at the end are dropped
        if is_kept is True:
            break
        guard, field = unguarded(fields[at])
        is_kept = either(is_kept, _is_filled(fields[at]))
        fields[at] = guarded(both(guard, is_kept), field)
    return ListCell(sequences.present(fields))
