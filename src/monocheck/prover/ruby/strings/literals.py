"""`eval` of fields: literals between semicolons, or between commas in an array."""

import re

from monocheck.prover.machine import text
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.values import Opaque
from monocheck.prover.ruby.runtime.values import MISSING, exactly
from monocheck.prover.terms.term import Term, Value, memoised

_LITERAL = r"(?:true|false|nil|0|-?[1-9][0-9]*)"
_WORDS = {"true": True, "false": False, "nil": None}
_STATEMENTS = re.compile(r"(?:x[;\n]+)*x?")
_ARRAY = re.compile(r"\[(?:x, ?)*x?\n?\]\n?")


def _value_of(literal: str) -> Value:
    return _WORDS[literal] if literal in _WORDS else int(literal)


@memoised
def _field(piece: Term) -> Value:
    return exactly(_value_of, piece) if text.always_matches(_LITERAL, piece) else MISSING


@memoised
def _values(source: Value) -> tuple[str, tuple[Value, ...]]:
    """The source with an x for each literal, and their values."""
    outline, values = "", list[Value]()
    for piece in text.pieces_of(source):
        if type(piece) is str:
            outline += re.sub(_LITERAL, "x", piece.replace("x", "?"))
            values += map(_value_of, re.findall(_LITERAL, piece))
        else:
            values.append(MISSING if type(piece) is Opaque else _field(piece))
            outline += "?" if values[-1] is MISSING else "x"
    return outline, tuple(values)


def read(source: Value) -> Value:
    """`MISSING` if it is other code."""
    outline, values = _values(source)
    if _STATEMENTS.fullmatch(outline):
        return values[-1] if values else None
    return ListCell(values) if _ARRAY.fullmatch(outline) else MISSING
