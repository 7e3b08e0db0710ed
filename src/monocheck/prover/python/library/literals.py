"""JSON, and `ast.literal_eval`."""

import ast
import json
import re
from functools import partial

from monocheck.prover.machine import text
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.operations import by_table
from monocheck.prover.machine.values import Union
from monocheck.prover.python.library.container_methods import unpack
from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.formatting import to_text
from monocheck.prover.python.runtime.objects import as_tuple, models, refusal, type_of
from monocheck.prover.python.runtime.protocols import items_of, map_items
from monocheck.prover.python.runtime.strings import join
from monocheck.prover.terms.tables import compute, tabulate
from monocheck.prover.terms.term import Refusal, Term, Value, tentatively

_DELIMITERS = frozenset(",()[] \n")
_SCALAR = re.compile(r"-?[0-9]+|[Tt]rue|[Ff]alse|None|null")


def _scalar(parse: Value, token: str) -> Value:
    return int(token) if token[0] in "123456789" else parse(token)


def _literal(parse: Value, source: Value) -> Value:
    """The real parser reads the text with a float in the place of each field of the state."""
    if type_of(source) is not str:
        raise refusal("parsing", source)
    pieces, fields, outline = text.pieces_of(source), dict[float, Value](), ""
    for at, piece in enumerate(pieces):
        if type(piece) is not str:
            before, after = (" ", *pieces)[at], (*pieces, " ")[at + 1]
            stands_alone = (
                type(before) is type(after) is str and {before[-1], after[0]} <= _DELIMITERS
            )
            if (
                type(piece) is not Term
                or not stands_alone
                or not text.always_matches(_SCALAR.pattern, piece)
            ):
                raise Refusal("parsing text whose structure depends on the state")
            fields[at + 0.5], piece = piece, str(at + 0.5)
        elif type(source) is not str and not set(_SCALAR.sub("", piece)) <= _DELIMITERS:
            raise Refusal("parsing anything but lists of numbers and flags from the state")
        outline += piece

    def adopted(value: Value) -> Value:
        if type(value) is float and value in fields:
            return tabulate(_scalar, parse, fields[value])
        if type(value) in (list, tuple):
            return call(type(value), tuple(map(adopted, value)))
        if type(value) is dict:
            return call(dict, adopted(tuple(value.items())))
        if not isinstance(value, int | str | bytes | None):
            raise Refusal(f"parsing a {type(value).__name__}")
        return value

    if fields:  # a fault in a field may come before one in the outline
        return adopted(tentatively(compute, parse, outline))
    return adopted(compute(parse, outline))


models(json.loads)(partial(_literal, json.loads))
models(ast.literal_eval)(partial(_literal, ast.literal_eval))


@models(json.dumps)
def _dumps(value: Value, *, separators: Value = (", ", ": ")) -> Value:
    if type(value) is Union:
        return machine.split(value, partial(_dumps, separators=separators))
    if type_of(as_tuple(value)) not in (list, tuple):
        is_number = type_of(value) is int
        return to_text(value) if is_number else by_table(_dumped, value, separators)
    parts = map_items(partial(_dumps, separators=separators), items_of(value))
    return text.concatenate("", ["[", join(unpack(separators, 2)[0], parts), "]"])


def _dumped(value: Value, separators: Value) -> str:
    return json.dumps(value, separators=separators)
