"""Runs of statements, and the places in a frame that control can jump to."""

import ast
import builtins
from collections.abc import Callable, Sequence

from monocheck.prover.machine.control import HeapCell, Scope, machine
from monocheck.prover.machine.values import ABSENT
from monocheck.prover.python.runtime import operators
from monocheck.prover.python.runtime.objects import Code, Frames
from monocheck.prover.python.syntax.expressions import ExpressionCompiler
from monocheck.prover.python.syntax.names import depth_of, within
from monocheck.prover.terms.term import Refusal, Value

# A frame's keys for where control can jump to.
RETURN, YIELD, BREAK, CONTINUE = range(4)


def has(kinds: Value, nodes: Sequence[ast.AST]) -> bool:
    return any(isinstance(node, kinds) for node in within(nodes))


def with_slot(frames: Frames, slot: int, value: Value, code: Code) -> Value:
    """Run the code while the frame's slot holds the value."""
    outer, frames[-1][slot] = frames[-1].get(slot), value
    try:
        return code(frames)
    finally:
        frames[-1][slot] = outer


def scoped(slot: int, code: Code) -> Code:
    def run(frames: Frames) -> Value:
        scope = Scope()
        return machine.within(scope, lambda: with_slot(frames, slot, scope, code))

    return run


class BlockCompiler(ExpressionCompiler):
    def body(self, nodes: Sequence[ast.stmt]) -> Code:
        steps, where = [(node.lineno, self.compile(node)) for node in nodes], self.lines

        def run(frames: Frames) -> None:
            for where[-1], step in steps:
                step(frames)

        return run

    def delete(self, node: ast.expr) -> Code:
        if isinstance(node, ast.Subscript):
            owner, index = self.compile(node.value), self.compile(node.slice)
            return lambda frames: operators.delete_item(owner(frames), index(frames))
        if not isinstance(node, ast.Name) or node.id in vars(builtins):
            raise Refusal("del of an attribute, or of a name that hides a built-in")
        load, store = self.compile(node), self.store(node)
        return lambda frames: (load(frames), store(frames, ABSENT))

    def cells(self, nodes: Sequence[ast.AST]) -> Callable[[Frames], list[HeapCell]]:
        """Those of the names in them."""
        names = [node.id for node in within(nodes) if isinstance(node, ast.Name)]
        places = [(depth_of(name, self.blocks), name) for name in names]
        return lambda frames: [frames[depth][name] for depth, name in places]
