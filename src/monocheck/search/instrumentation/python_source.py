"""Instrumenting Python, by rewriting its syntax tree."""

import ast
import warnings

from monocheck.search.instrumentation.source_map import Location, SourceMap
from monocheck.search.instrumentation.trace import Relation

_PREFIX = "_monocheck_"
_IMPORT = "from monocheck_tracer import " + ", ".join(
    f"{name} as {_PREFIX}{name}" for name in ("start", "branch", "first", "second")
)
_SEARCHES = "find rfind index rindex count replace split rsplit partition rpartition get setdefault"
_METHODS = {
    **dict.fromkeys(_SEARCHES.split(), Relation.CONTAINS),
    **dict.fromkeys(("startswith", "removeprefix", "lstrip"), Relation.STARTS),
    **dict.fromkeys(("endswith", "removesuffix", "rstrip", "strip"), Relation.ENDS),
}
# The functions of `re`, and which of their arguments is the subject.
_SUBJECTS = {"sub": 2, **dict.fromkeys(("search", "match", "fullmatch", "split", "findall"), 1)}


def instrument_python(source: bytes, file: str, found: SourceMap, *, is_main: bool) -> bytes:
    """Raises `SyntaxError`, `ValueError`, `MemoryError` or `RecursionError` if it cannot."""
    with warnings.catch_warnings(action="ignore"):
        tree = _Rewriter(file, found).visit(ast.parse(source))
    is_heading = [
        (isinstance(each, ast.ImportFrom) and each.module == "__future__")
        or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        for each in tree.body
    ]
    at = [*is_heading, False].index(False)
    tree.body[at:at] = ast.parse(_IMPORT + f"\n{_PREFIX}start()" * is_main).body
    return ast.unparse(tree).encode()


def _call(name: str, number: int, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(_PREFIX + name), [ast.Constant(number), value], [])


class _Rewriter(ast.NodeTransformer):
    """Each operand passes through a call that notes it and hands it back."""

    def __init__(self, file: str, found: SourceMap) -> None:
        self._file, self._found = file, found

    def _test(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            return ast.BoolOp(node.op, [self._test(value) for value in node.values])
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return ast.UnaryOp(node.op, self._test(node.operand))
        text = ast.unparse(node)
        if isinstance(node, ast.Constant) or text.startswith("__name__ =="):
            return node
        number = self._found.test(Location(self._file, node.lineno, text))
        node = self.visit(node)
        if not isinstance(node, ast.Compare):
            node = _call("second", self._found.site(Relation.TRUTH), node)
        return _call("branch", number, node)

    def _with_test(self, node: ast.If | ast.While | ast.IfExp) -> ast.AST:
        test, node.test = self._test(node.test), ast.Constant(None)
        self.generic_visit(node)
        node.test = test
        return node

    visit_If = visit_While = visit_IfExp = _with_test

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        *tests, last = node.values
        return ast.BoolOp(node.op, [*map(self._test, tests), self.visit(last)])

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        tests, node.ifs = [self._test(test) for test in node.ifs], []
        self.generic_visit(node)
        node.ifs = tests
        return node

    def _with_body(self, node: ast.For | ast.FunctionDef | ast.ExceptHandler) -> ast.AST:
        heading = ast.unparse(node).partition(":\n")[0]
        number = self._found.block(Location(self._file, node.lineno, heading))
        self.generic_visit(node)
        at = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
        node.body.insert(at, ast.Expr(_call("branch", number, ast.Constant(1))))
        return node

    visit_For = visit_FunctionDef = visit_ExceptHandler = _with_body

    def _pair(self, relation: Relation, one: ast.expr, other: ast.expr) -> list[ast.expr]:
        site = self._found.site(relation)
        return [_call("first", site, one), _call("second", site, other)]

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        operands = [self.visit(each) for each in (node.left, *node.comparators)]
        for at, operator in enumerate(node.ops):
            if not isinstance(operator, ast.Is | ast.IsNot):
                is_search = isinstance(operator, ast.In | ast.NotIn)
                relation = Relation.WITHIN if is_search else Relation.COMPARE
                operands[at : at + 2] = self._pair(relation, *operands[at : at + 2])
        return ast.Compare(operands[0], node.ops, operands[1:])

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        is_text = isinstance(node.left, ast.Constant)
        self.generic_visit(node)
        if isinstance(node.op, ast.Mod | ast.BitAnd) and not is_text:
            relation = Relation.WRAP if isinstance(node.op, ast.Mod) else Relation.MASK
            node.left, node.right = self._pair(relation, node.left, node.right)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        is_key = not any(isinstance(p, ast.Slice | ast.Constant | ast.UnaryOp) for p in parts)
        self.generic_visit(node)
        if is_key:
            node.slice = _call("second", self._found.site(Relation.KEY), node.slice)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        called, args = node.func, node.args
        if any(isinstance(each, ast.Starred) for each in args):
            return node
        if isinstance(called, ast.Name) and called.id in ("min", "max") and len(args) == 2:
            node.args = self._pair(Relation.COMPARE, *args)
        elif not isinstance(called, ast.Attribute):
            return node
        elif isinstance(called.value, ast.Name) and called.value.id == "re":
            self._match(args, called.attr)
        elif called.attr == "bit_length":
            called.value = _call("second", self._found.site(Relation.WIDTH), called.value)
        elif called.attr in _METHODS and args:
            called.value, args[0] = self._pair(_METHODS[called.attr], called.value, args[0])
        return node

    def _match(self, args: list[ast.expr], function: str) -> None:
        at = _SUBJECTS.get(function, len(args))
        if at < len(args) and isinstance(args[0], ast.Constant):
            written = args[0].value
            text = written.decode("latin-1") if isinstance(written, bytes) else str(written)
            if site := self._found.pattern("^" * function.endswith("match") + text):
                args[at] = _call("second", site, args[at])
