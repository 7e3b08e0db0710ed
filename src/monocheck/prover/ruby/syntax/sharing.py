"""Which strings may be changed in place: those that are new where the source stores them."""

import re

from monocheck.prover.ruby.syntax.tree import RubyNode, walk

_VARIABLES = ("LVAR", "DVAR", "GVAR", "IVAR", "CONST")
_CALLS = ("CALL", "OPCALL")
_MUTATOR = re.compile(r"<<|concat|slice!")
# Where a built-in of one of these names gives a string, nothing else refers to that string.
_MAKER = re.compile(
    r"[+*%]|chom?p|[lr]?strip|g?sub|tr|join|pack|chr|reverse|[lr]just|center|(?:up|down)case|"
    r"format|sprintf|read|gets"
)


def is_mutator(name: str) -> bool:
    return bool(_MUTATOR.fullmatch(name))


class Sharing:
    def __init__(self, tree: RubyNode, reads_last_line: bool) -> None:
        nodes = [*walk(tree)]
        self.defined = {node.parts[-2] for node in nodes if node.kind == "DEFN"}
        self._shared = self.defined | ({"gets"} if reads_last_line else set())
        self.changed = {
            node.parts[0].parts[0]
            for node in nodes
            if node.kind in _CALLS and node.parts[0] and node.parts[0].kind in _VARIABLES
            if is_mutator(node.parts[1])
        }

    def is_new(self, node: RubyNode) -> bool:
        if node.kind not in ("FCALL", "VCALL", *_CALLS):
            return node.kind in ("STR", "DSTR")
        name = node.parts[node.kind in _CALLS]
        is_numeral = name == "to_s" and getattr(node.parts[-1], "kind", "") == "LIST"
        return name not in self._shared and (is_numeral or bool(_MAKER.fullmatch(name)))


def encoding_of(node: RubyNode) -> str | None:
    """Of a new string, where the source leaves no doubt."""
    if node.kind == "OPCALL" and node.parts[1] == "*":
        return encoding_of(node.parts[0])
    name: str | None = node.parts[0].parts[1] if node.kind == "STR" else None
    return name


def formats_characters(node: RubyNode | None) -> bool:
    """Whether it is a pattern with `%c`, for which its encoding matters."""
    texts = (bytes.fromhex(each.parts[0]) for each in walk(node) if each.kind == "text")
    return bool(node and encoding_of(node)) and any(b"%c" in each for each in texts)
