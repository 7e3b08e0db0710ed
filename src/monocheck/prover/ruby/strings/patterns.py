"""Splitting, scanning and substituting. Long text is taken a field at a time."""

import re
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.iterators import collect, each_item
from monocheck.prover.machine.long_text import segments, some_of
from monocheck.prover.machine.operations import characters, items_of_table
from monocheck.prover.machine.values import Items, Opaque, Union, guarded, unguarded
from monocheck.prover.ruby.runtime.dispatch import RubyFrame, method, send
from monocheck.prover.ruby.runtime.interpreter import NotCovered, Regexp
from monocheck.prover.ruby.runtime.protocols import is_nil, padded
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    RubyProc,
    Unusable,
    as_arrays,
    by_ruby,
    cases,
    class_of,
    fixed_integer,
    fixed_string,
    is_cheap,
    map_items,
    string,
)
from monocheck.prover.ruby.strings.formatting import to_text
from monocheck.prover.ruby.strings.regexps import Reach, literally, reach_of, regexp_of
from monocheck.prover.terms.arithmetic import divide
from monocheck.prover.terms.logic import both, either, less, lesser, negate
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.term import Condition, Refusal, Value, interval, memoised

_SEPARATOR = ";"
_CHUNKS = re.compile(r"\.\{(?:1,([1-9]\d*)|([1-9]\d*))\}|(\.+)")  # of text cut into equal parts
# For each of the first `c` matches, the text before it, itself and its groups; and the text left.
_CUT = """rows, at = [], 0
a.scan(b) { rows << [a[at...$~.begin(0)], *$~]; at = $~.end(0); break if rows.size == c }
[rows, a[at..]]"""
# With a nil for its place, for itself and for each group, if there is none.
_FIRST_MATCH = """(match = b.match(a)) ? [match.begin(0), *match] :
[nil] * (1 + Regexp.new("#{b.source}\\n|", b.options).match("").size)"""


def as_regexp(pattern: Value) -> Regexp:
    return pattern if type(pattern) is Regexp else literally(fixed_string(pattern))


def forget_match(frame: RubyFrame) -> None:
    machine.world.set_special(frame, "$~", Unusable())


def group(match: Value, number: int) -> Value:
    """Of the last match, which is nil or the tuple of its groups."""
    if type(match) is Union:
        return machine.split(match, partial(group, number=number))
    if match is not None and type(match) is not tuple:
        raise Refusal("the last match, after this method")
    return padded(match or (), number + 1)[number]


def _reach(pattern: Regexp) -> Reach:
    if not (reach := reach_of(pattern)):
        raise Refusal(f"the regexp /{pattern.source}/, on long text")
    return reach


def _parts(whole: Value, pattern: Regexp) -> list[Value]:
    """The text in parts, each small enough for a table, such that no match lies across two."""
    if is_cheap(whole):
        return [whole]
    if Opaque in map(type, text.pieces_of(whole)):
        raise NotCovered
    if (reach := _reach(pattern)).is_one_character:
        return [*text.pieces_of(whole)]
    crossings = reach.atoms_matching(frozenset([ord(_SEPARATOR)]))
    ends_there = crossings == 1 and reach.last_atom in (_SEPARATOR, "\\" + _SEPARATOR)
    if crossings and not ends_there:
        raise Refusal("a pattern that may match across the fields of long text")
    *fields, last = segments(whole, _SEPARATOR)
    if ends_there:
        return [*(text.concatenate("", [field, _SEPARATOR]) for field in fields), last]
    return [*(part for field in fields for part in (field, _SEPARATOR)), last]


def _chunks(whole: Value, pattern: Regexp) -> Items | None:
    found = _CHUNKS.fullmatch(pattern.source)
    if not found or pattern.options or ord("\n") in text.alphabet_of(whole):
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
    is_opaque = Opaque in map(type, text.pieces_of(whole))
    if (
        not is_cheap(whole)
        and (is_opaque or pattern.source != ".")
        and (found := _chunks(whole, pattern))
    ):
        return found
    code = "a.to_enum(:scan, b).map { $~.to_a }"
    tables = (by_ruby(code, part, pattern) for part in _parts(whole, pattern))
    return tuple(row for table in tables for row in items_of_table(table))


@method("String", "scan")
def _scan(value: Value, given: Value, *, block: RubyProc | None = None) -> Value:
    frame = machine.world.frame
    matches = _all_matches(string(value), as_regexp(given))

    def shown(match: tuple[Value, ...]) -> Value:
        return match[0] if len(match) == 1 else ListCell(match[1:])

    def turn(call: Callable[[Value], Value], match: tuple[Value, ...]) -> None:
        machine.world.set_special(frame, "$~", match)
        call(shown(match))

    if block:
        each_item(matches, partial(turn, block.call))
    forget_match(frame)
    return value if block else ListCell(map_items(shown, matches))


@memoised
def _with_text(whole: Value, pattern: Regexp, most: int | None, replacement: str) -> Value:
    is_known = is_cheap(whole) or (most is None and Opaque not in map(type, text.pieces_of(whole)))
    if not is_known and not replacement:
        return some_of(whole)
    if re.search(r"\\[`']", replacement):  # the text before a match, or after it
        raise NotCovered
    parts = _parts(whole, pattern) if is_known else [whole]
    code = "a.sub(b, c)" if most else "a.gsub(b, c)"
    return text.concatenate("", [by_ruby(code, part, pattern, replacement) for part in parts])


def _substitute(most: int | None, value: Value, given: Value, new: Value, block: Value) -> Value:
    frame, whole, pattern = machine.world.frame, string(value), as_regexp(given)
    if new is MISSING and block is None:
        raise NotCovered
    if new is not MISSING and type(new) is not DictCell:
        forget_match(frame)
        return _with_text(whole, pattern, most, fixed_string(new))
    replace = block.call if new is MISSING else lambda match: send(new, "[]", (match,))

    def produce(emit: Callable[[Value], Value]) -> None:
        def turn(row: tuple[Value, ...]) -> None:
            machine.world.set_special(frame, "$~", row[1:])
            emit(text.concatenate("", [row[0], to_text(replace(row[1]))]))

        for part in _parts(whole, pattern) if most is None else [whole]:
            rows, rest = by_ruby(_CUT, part, pattern, most)
            each_item(items_of_table(rows), turn)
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


def search(value: Value, pattern: Regexp) -> tuple[Value, ...]:
    """Where the first match starts, its text and its groups. All are nil if there is none."""
    found: tuple[Value, ...] = by_ruby(_FIRST_MATCH, string(value), pattern)
    machine.world.set_special(machine.world.frame, "$~", found[1:])
    return found


def _position(pattern: Regexp, value: Value) -> Value:
    if type(pattern) is Regexp and class_of(value) in ("String", None, "NilClass"):
        return cases(value, lambda each: _no_match() if each is None else search(each, pattern)[0])
    raise NotCovered


def _no_match() -> None:
    machine.world.set_special(machine.world.frame, "$~", None)


method("Regexp", "=~")(lambda pattern, value: _position(pattern, value))
method("String", "=~")(lambda value, pattern: _position(pattern, value))
method("NilClass", "=~")(lambda value, pattern: None)
method("Regexp", "===")(lambda pattern, value: negate(is_nil(_position(pattern, value))))


method("String Regexp", "match?")(lambda one, other: by_ruby("a.match?(b)", one, other))


@memoised
def _sample(piece: Value, pattern: Regexp) -> str:
    """One character to stand for a piece that no match can touch."""
    alphabet = text.alphabet_of(text.from_pieces("", (piece,)))
    if _reach(pattern).atoms_matching(alphabet):
        raise Refusal("a split where the state decides how many parts there are")
    if (
        not interval(text.length(text.from_pieces("", (piece,))))[0]
        and not _reach(pattern).is_one_character
    ):
        raise Refusal("a split of text whose parts may be empty")
    return chr(min(alphabet))


def _split_at(whole: Value, pattern: Regexp) -> Items:
    units = [u for p in text.pieces_of(whole) for u in (p if type(p) is str else [p])]
    outline = "".join(unit if type(unit) is str else _sample(unit, pattern) for unit in units)
    cuts = by_ruby("a.to_enum(:scan, b).flat_map { $~.offset(0) }", outline, pattern)
    ends = [0, *cuts, len(units)]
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
    whole, separator = string(value), machine.world.cell("$;").value if given is None else given
    forget_match(machine.world.frame)
    if is_cheap(whole):
        return as_arrays(by_ruby("a.split(b, c)", whole, separator, limit))
    if fixed_integer(limit):
        raise NotCovered
    if separator is None or (type(separator) is not Regexp and fixed_string(separator) == " "):
        if 0 in text.alphabet_of(whole):  # which only some versions take for white space
            raise NotCovered
        words = _split_at(whole, regexp_of("[ \t\n\v\f\r]"))
        return ListCell(sequences.present([guarded(_is_filled(w), unguarded(w)[1]) for w in words]))
    pattern = as_regexp(separator)
    if not pattern.source:
        return ListCell(characters(whole))
    if "(" in pattern.source or pattern.source == " " or not _reach(pattern):
        raise NotCovered
    fields = [*_split_at(whole, pattern)]
    is_kept: Condition = False
    for at in reversed(range(len(fields))):  # empty fields at the end are dropped
        if is_kept is True:
            break
        guard, field = unguarded(fields[at])
        is_kept = either(is_kept, _is_filled(fields[at]))
        fields[at] = guarded(both(guard, is_kept), field)
    return ListCell(sequences.present(fields))
