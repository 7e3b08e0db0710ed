"""Instrumenting JavaScript, Ruby and Perl, by inserting calls around the nodes of a parse."""

import re
import warnings
from bisect import bisect
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from monocheck.search.instrumentation.grammars import GRAMMARS
from monocheck.search.instrumentation.source_map import Location, SourceMap
from monocheck.search.instrumentation.trace import Relation

_LOGICAL, _NEGATING = (b"&&", b"||", b"and", b"or"), (b"!", b"not")
_COMPARING = b"== === != !== < <= > >= =~ !~ eq ne lt le gt ge in".split()
_PARENTHESES = ("parenthesized_expression", "parenthesized_statements")
_CONSTANTS = (b"true", b"1")
# Comments, "use strict" and the like, which must stay at the top.
_HEADING = re.compile(rb"""#|//|/\*|=[a-z]|["']use |BEGIN""")
_WORD = re.compile(rb"[\w$@?!:]")


@cache
def _compiled(language_name: str) -> tuple[Language, Query]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        language = Language(import_module(f"tree_sitter_{language_name}").language())
    return language, Query(language, GRAMMARS[language_name].query)


def instrument_tree(
    language_name: str, source: bytes, file: str, found: SourceMap, *, is_main: bool
) -> bytes:
    language, query = _compiled(language_name)
    root = Parser(language).parse(source).root_node
    matches = [
        {name: nodes[0] for name, nodes in captures.items()}
        for _, captures in QueryCursor(query).matches(root)
    ]
    rewriter = _Rewriter(language_name, source, file, found, matches)
    for match in matches:
        rewriter.take(match)
    body = (each for each in root.children if not _HEADING.match(source, each.start_byte))
    if is_main and (statement := next(body, None)):
        rewriter.put_before(statement, GRAMMARS[language_name].start)
    return rewriter.result()


class _Rewriter:
    def __init__(
        self, name: str, source: bytes, file: str, found: SourceMap, matches: list[dict[str, Node]]
    ) -> None:
        self._grammar, self._source, self._file, self._found = GRAMMARS[name], source, file, found
        self._barred = {match["barred"] for match in matches if "barred" in match}
        self._magic = sorted(match["magic"].start_byte for match in matches if "magic" in match)
        self._tests: set[Node] = set()
        # At one offset, what ends goes before what starts, and outer calls enclose inner ones.
        self._inserts: list[tuple[int, int, int, int, str]] = []

    def _text(self, node: Node) -> bytes:
        return self._source[node.start_byte : node.end_byte]

    def _location(self, node: Node) -> Location:
        text = self._text(node)[:1_000].decode(errors="replace")
        return Location(self._file, node.start_point[0] + 1, text)

    def _is_barred(self, node: Node | None) -> bool:
        if node is None or node.has_error or not node.is_named or node.type == "comment":
            return True
        while node and node not in self._barred and not node.is_error:
            node = node.parent
        return node is not None

    def put_before(self, node: Node, statement: str) -> None:
        self._inserts.append((node.start_byte, 1, 0, -len(self._inserts), statement))

    def _wrap(self, node: Node, name: str, number: int) -> None:
        start, end, order = node.start_byte, node.end_byte, len(self._inserts)
        self._inserts.append((start, 2, -end, order, self._call(name, number)))
        self._inserts.append((end, 0, -start, -order, "))"))

    def _call(self, name: str, number: int) -> str:
        return self._grammar.call.format(name=name, number=number)

    def take(self, match: dict[str, Node]) -> None:
        if "test" in match:
            self._test(self._leaf(match["test"]))
        elif "block" in match and not self._is_barred(node := match["block"]):
            if not _HEADING.match(self._source, node.start_byte):
                number = self._found.block(self._location(node))
                self.put_before(node, f"{self._call('branch', number)}1));")
        elif "subject" in match and not self._is_barred(match["subject"]):
            if site := self._found.pattern(self._text(match["pattern"]).decode(errors="replace")):
                self._wrap(match["subject"], "second", site)
        elif "second" in match:
            self._operands(match)

    def _operator(self, node: Node) -> bytes:
        operator = node.child_by_field_name("operator")
        return self._text(operator) if operator else b""

    def _leaf(self, node: Node) -> Node:
        """A test's last operand, less any brackets or negation. The query finds the others."""
        right = node.child_by_field_name("right")
        is_wrapper = node.type in _PARENTHESES or self._operator(node) in _NEGATING
        if is_wrapper and node.named_child_count == 1:
            return self._leaf(node.named_children[0])
        return self._leaf(right) if right and self._operator(node) in _LOGICAL else node

    def _test(self, node: Node) -> None:
        starts = self._magic
        is_magic = bisect(starts, node.start_byte - 1) < bisect(starts, node.end_byte - 1)
        is_constant = self._text(node) in _CONSTANTS
        if not (node in self._tests or is_magic or is_constant or self._is_barred(node)):
            self._tests.add(node)
            self._wrap(node, "branch", self._found.test(self._location(node)))
            if self._operator(node) not in _COMPARING:
                self._wrap(node, "second", self._found.site(Relation.TRUTH))

    def _operands(self, match: dict[str, Node]) -> None:
        relation = next((each for each in Relation if each.name.lower() in match), None)
        if "operator" in match:
            relation = self._grammar.relations.get(self._text(match["operator"]).decode("latin-1"))
        operands = {name: match[name] for name in ("first", "second") if name in match}
        if relation is not None and not any(map(self._is_barred, operands.values())):
            site = self._found.site(relation)
            for name, node in operands.items():
                self._wrap(node, name, site)

    def result(self) -> bytes:
        pieces, done = [], 0
        for at, kind, _, _, text in sorted(self._inserts):
            is_glued = kind and at and _WORD.match(self._source, at - 1)
            pieces += [self._source[done:at], b" " * bool(is_glued), text.encode()]
            done = at
        return b"".join([*pieces, self._source[done:]])
