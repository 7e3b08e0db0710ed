"""Library methods that the machine runs from Ruby source."""

from functools import cache
from math import inf
from pathlib import Path

from monocheck.prover.machine.control import machine
from monocheck.prover.ruby.runtime.dispatch import Model, RubyFrame, add_model
from monocheck.prover.ruby.runtime.values import RubyProc
from monocheck.prover.ruby.syntax.expressions import BLOCK, SELF
from monocheck.prover.ruby.syntax.sharing import Sharing
from monocheck.prover.ruby.syntax.statements import RubyMethod, RubyStatements
from monocheck.prover.ruby.syntax.tree import RubyNode, parse, walk
from monocheck.prover.terms.term import Value

_SOURCE = Path(__file__).parent / "library" / "loops.rb"


class _LibraryCompiler(RubyStatements):
    lines = [0]  # noqa: RUF012 - the encoder's own line stays the current one
    has_sites = False

    @staticmethod
    def frame_for(me: Value, block: RubyProc | None) -> RubyFrame:
        """The last line and the last match stay the caller's."""
        caller = machine.world.frame
        return {name: caller[name] for name in machine.world.specials if name in caller} | {
            SELF: me,
            BLOCK: block,
        }


def _model(invoke: RubyMethod) -> Model:
    return Model(lambda me, *args, block=None: invoke(me, args, block), 0, inf)


def _block_ways(definition: RubyNode) -> list[bool]:
    kinds = {node.kind for node in walk(definition)}
    if any("block_given?" in node.parts for node in walk(definition)):
        return [True, False]
    return [not kinds.isdisjoint(["YIELD", "BLOCK_PASS"])]


@cache
def add_models() -> None:
    tree = parse(_SOURCE.read_bytes()).tree
    compiler = _LibraryCompiler(Sharing(tree, reads_last_line=False))
    for owner in (node for node in walk(tree) if node.kind in ("CLASS", "MODULE")):
        for node in walk(owner):
            if node.kind == "DEFN":
                model, ways = _model(compiler.method(node.parts[1])), _block_ways(node)
            if node.kind in ("DEFN", "ALIAS"):  # which follows its method
                name = node.parts[0] if node.kind == "DEFN" else node.parts[0].parts[0]
                add_model(owner.parts[0].parts[-1], name, model, ways)
