"""A Ruby encoder, ready to run on the machine."""

import re
from collections.abc import Callable

from monocheck.prover.machine.control import machine
from monocheck.prover.ruby import interpreted
from monocheck.prover.ruby.library import arrays, enumerable, numbers, ranges, streams
from monocheck.prover.ruby.runtime.dispatch import World
from monocheck.prover.ruby.strings import methods, packing
from monocheck.prover.ruby.syntax.sharing import Sharing
from monocheck.prover.ruby.syntax.statements import RubyStatements
from monocheck.prover.ruby.syntax.tree import RubyParse, parse, specials_in, walk
from monocheck.prover.terms.term import Refusal, Value, lines

# The modules register their models on import.
__all__ = ["arrays", "enumerable", "load", "methods", "numbers", "packing", "ranges"]

_FIRST_LINE = re.compile(rb"(?:\xef\xbb\xbf)?#!(.*)")
_WITHOUT_FLAGS = re.compile(rb" *[\w/.]*(?:env +)?ruby[\d.]*(?: +-w)?\s*")


def load(
    source: bytes, compiler: type[RubyStatements] = RubyStatements
) -> Callable[[Value, bool], None]:
    if (command := _FIRST_LINE.match(source)) and not _WITHOUT_FLAGS.fullmatch(command[1]):
        lines[:] = [1]
        raise Refusal("this #! line, whose flags Ruby obeys")
    parsed = parse(source)
    _check_names(parsed)
    interpreted.add_models()
    specials = specials_in(parsed.tree)
    body = compiler(Sharing(parsed.tree, "$_" in specials)).program(parsed.tree)

    def run(state: Value, takes_argument: bool) -> None:
        machine.world = World(parsed.methods_of_nil, specials)
        streams.begin(state, takes_argument)
        body()

    return run


def _check_names(parsed: RubyParse) -> None:
    for node in walk(parsed.tree):
        if node.kind == "CDECL" and node.parts[0] in parsed.constants:
            lines[:] = [node.line]
            raise Refusal(f"changing {node.parts[0]}")
        # What reports an error is written in Ruby, and would call the program's own.
        if node.kind == "DEFN" and node.parts[0] in parsed.functions - {"p"}:
            lines[:] = [node.line]
            raise Refusal(f"a method called {node.parts[0]}, which Ruby has too")
