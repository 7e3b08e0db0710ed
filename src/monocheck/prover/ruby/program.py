"""A Ruby encoder, ready to run on the machine."""

import re
from collections.abc import Callable

from monocheck.prover.ruby.dispatch import world
from monocheck.prover.ruby.library import (
    arrays,
    enumerable,
    numbers,
    ranges,
    streams,
)
from monocheck.prover.ruby.sharing import Sharing
from monocheck.prover.ruby.statements import RubyStatements
from monocheck.prover.ruby.strings import methods, packing
from monocheck.prover.ruby.syntax import (
    RubyParse,
    parse,
    specials_in,
    walk,
)
from monocheck.prover.ruby.values import RubyObject
from monocheck.prover.terms.term import Refusal, Value, lines

# The modules register their models on import.
__all__ = ["arrays", "enumerable", "load", "methods", "numbers", "packing", "ranges"]

_FIRST_LINE = re.compile(rb"(?:\xef\xbb\xbf)?#!(.*)")
_WITHOUT_FLAGS = re.compile(rb" *[\w/.]*(?:env +)?ruby[\d.]*(?: +-w)?\s*")


def load(source: bytes) -> Callable[[Value, bool], None]:
    if (command := _FIRST_LINE.match(source)) and not _WITHOUT_FLAGS.fullmatch(command[1]):
        lines[:] = [1]
        raise Refusal("this #! line, whose flags Ruby obeys")
    parsed = parse(source)
    _check_constants(parsed)
    specials = specials_in(parsed.tree)
    body = RubyStatements(Sharing(parsed.tree, "$_" in specials)).unit(parsed.tree, "top")

    def run(state: Value, takes_argument: bool) -> None:
        world.begin(parsed.methods_of_nil, specials)
        streams.begin(state, takes_argument)
        body(RubyObject({}))

    return run


def _check_constants(parsed: RubyParse) -> None:
    """All constants share one table here, so no two classes may have one of the same name."""
    bodies = [n for n in walk(parsed.tree) if n.kind in ("CLASS", "MODULE")]
    owner_of = {node: body for body in bodies for node in walk(body.parts[-1])}
    owners: dict[str, Value] = {}
    for node in walk(parsed.tree):
        if node.kind in ("CDECL", "CLASS", "MODULE"):
            name = node.parts[0] if type(node.parts[0]) is str else node.parts[0].parts[-1]
            owner = owner_of.get(node)
            if name in parsed.constants or owners.setdefault(name, owner) is not owner:
                lines[:] = [node.line]
                raise Refusal(f"changing {name}, or a second constant of that name")
