"""Which frame a name lives in."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from monocheck.prover.machine.control import HeapCell
from monocheck.prover.machine.values import ABSENT
from monocheck.prover.python.library.streams import leave
from monocheck.prover.python.runtime.objects import Closure, Unmodelled
from monocheck.prover.terms.term import Refusal

_OF_SITE = ("copyright", "credits", "help", "license")  # there or not, as Python was started
_BINDS_ITS_NAME = (ast.FunctionDef, ast.ClassDef, ast.MatchAs, ast.MatchStar)


class Globals(dict[str, HeapCell]):
    """A built-in is a global that is already set."""

    def __missing__(self, name: str) -> HeapCell:
        special: dict[str, object]
        special = {"__name__": "__main__", "exit": Closure(leave), "quit": Closure(leave)}
        special |= {each: Unmodelled(f"the name {each}") for each in _OF_SITE}
        if name.startswith("__") and name not in special:
            raise Refusal(f"the name {name}")
        self[name] = HeapCell(special.get(name, vars(builtins).get(name, ABSENT)), epoch=0)
        return self[name]


class Block(NamedTuple):
    """A function, a comprehension or a class, as the compiler sees it."""

    own: frozenset[str]
    declared_global: frozenset[str] = frozenset()
    is_a_class: bool = False


def within(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node that runs in the same function. Comprehensions' targets are their own."""
    for node in nodes:
        yield node
        if isinstance(node, ast.comprehension):
            yield from within([node.iter, *node.ifs])
        elif isinstance(node, ast.FunctionDef | ast.Lambda):
            defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
            yield from within([*defaults, *getattr(node, "decorator_list", ())])
        elif isinstance(node, ast.ClassDef):
            yield from within([*node.decorator_list, *node.bases])
        else:
            yield from within(ast.iter_child_nodes(node))


def block_of(body: Iterable[ast.AST], parameters: Iterable[str] = ()) -> Block:
    bound, outer, declared_global = set(parameters), set[str](), set[str]()
    for node in within(body):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            bound.add(node.id)
        elif isinstance(node, _BINDS_ITS_NAME) and node.name:
            bound.add(node.name)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Global | ast.Nonlocal):
            (declared_global if isinstance(node, ast.Global) else outer).update(node.names)
    return Block(frozenset(bound - outer - declared_global), frozenset(declared_global))


def depth_of(name: str, blocks: tuple[Block, ...]) -> int:
    """0 is the module."""
    for depth, block in reversed([*enumerate(blocks, 1)]):
        if block.is_a_class and depth < len(blocks):
            continue
        if name in block.own or name in block.declared_global:
            return depth if name in block.own else 0
    return 0
