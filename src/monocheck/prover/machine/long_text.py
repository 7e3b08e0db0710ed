"""What both languages do alike with text that is too long for a table."""

import sys

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_table, if_cheap
from monocheck.prover.machine.values import Items, Opaque, Rope, unguarded
from monocheck.prover.terms.arithmetic import divide
from monocheck.prover.terms.logic import either, greater, lesser
from monocheck.prover.terms.sums import add, subtract
from monocheck.prover.terms.tables import is_plain, tabulate
from monocheck.prover.terms.term import (
    Condition,
    Hazard,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    memoised,
    unknown,
)

_NEAR_AN_END = 48  # characters, past which a slice is of too many fields for a table


def below_power(base: int, exponent: Value) -> Value:
    """Any number with that many digits."""
    greatest = subtract(tabulate(pow, base, greater(exponent, 0)), 1)
    return lesser(unknown(0, interval(greatest)[1]), greatest)


def some_of(whole: Value) -> Value:
    """A part of it, of any length."""
    size = text.length(whole)
    return text.rearranged(whole, lesser(unknown(0, interval(size)[1]), size))


def segments(whole: Value, separator: Value) -> list[Value]:
    """What lies between the separators, none of which may depend on the state."""
    empty, found = separator[:0], [list[Value]()]
    for piece in text.pieces_of(whole):
        if type(piece) is Term or type(piece) is Opaque:
            if _may_hold(piece, separator):
                raise Refusal(f"splitting at {separator!r}, where the state decides how often")
            found[-1].append(piece)
        else:
            first, *rest = piece.split(separator)
            found[-1] += text.pieces_of(first)
            found += ([*text.pieces_of(each)] for each in rest)
    return [text.from_pieces(empty, tuple(pieces)) for pieces in found]


@memoised
def _may_hold(piece: Value, character: Value) -> bool:
    return ord(character) in text.alphabet_of(text.from_pieces(character[:0], (piece,)))


def sliced_plainly(whole: Value, start: Value, stop: Value, step: Value) -> Value:
    return whole[start:stop:step]


def end_of(whole: Rope, count: int, direction: int) -> Value:
    """As few of its first pieces, or of its last, as surely hold so many characters."""
    pieces = whole.pieces[::direction]
    for taken, piece in enumerate(pieces):
        if count <= 0:
            return text.from_pieces(whole.empty, pieces[:taken][::direction])
        count -= interval(text.length(text.from_pieces(whole.empty, (piece,))))[0]
    return whole


@memoised
def slice_text(whole: Value, start: Value, stop: Value, step: Value = None) -> Value:
    pieces, is_forward = text.pieces_of(whole), step is None or (type(step) is int and step == 1)
    if type(whole) is Rope and is_forward and type(start) in (int, type(None)):
        if stop is None and (start or 0) >= 0:
            return text.drop_front(whole, start or 0)
        if type(stop) is int and stop < 0 and is_plain(pieces[-1]) and (start or 0) >= 0:
            rest = text.from_pieces(whole.empty, (*pieces[:-1], *text.pieces_of(pieces[-1][:stop])))
            left = stop + len(pieces[-1])
            return slice_text(rest, start, left if left < 0 else None, None)
    if type(whole) is Rope and is_forward and is_plain((start, stop)):
        if (start or 0) >= 0 and stop is not None and 0 <= stop <= _NEAR_AN_END:
            whole = end_of(whole, stop, 1)
        elif (start or 0) < 0 and (stop is None or stop <= 0):
            whole = end_of(whole, -start, -1)
    is_short = len(text.pieces_of(whole)) <= _NEAR_AN_END
    if is_short and (found := if_cheap(sliced_plainly, whole, start, stop, step)) is not None:
        return found
    if start is None and stop is None and type(step) is int and step == -1:
        return text.rearranged(whole, text.length(whole))
    if not is_forward and (type(step) is not int or step < 1):
        return by_table(sliced_plainly, whole, start, stop, step)
    size = text.slice_length(text.length(whole), start, stop)
    return text.rearranged(whole, size if is_forward else divide(add(size, step - 1), step))


def joined(texts: Items, separator: Value) -> Value:
    empty, has_separator = text.empty_of(separator), bool(text.pieces_of(separator))
    assert empty is not None
    if sequences.is_certain(texts):
        return text.concatenate(empty, [part for each in texts for part in (separator, each)][1:])
    found = []
    has_begun: Condition = False
    for guard, each in map(unguarded, texts):
        part = text.concatenate(empty, [merge(has_begun, separator, empty), each])
        found.append(merge(guard, part, empty))
        has_begun = has_separator and either(has_begun, guard)
    return text.concatenate(empty, found)


def number_in(digits: Rope, base: int, *, may_raise: bool) -> Value:
    """`may_raise` if text that is no numeral is an error."""
    first, *rest = digits.pieces
    is_known = type(first) is Opaque and not rest and first.numeral and first.numeral[1] == base
    is_short = interval(text.length(digits))[1] <= sys.int_info.default_max_str_digits
    if may_raise and not (is_known and is_short):
        hazards.append(Hazard(ValueError, None))
    if is_known:
        return first.numeral[0]
    size = below_power(base, text.length(digits))
    text.read_from[size] = digits, base
    most = interval(size)[1]
    return unknown(-most, most) if ord("-") in text.alphabet_of(digits) else size
