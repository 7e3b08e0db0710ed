"""The arithmetic that a manifest may hold: it cannot loop, build anything large or reach out."""

import ast
import math
from collections.abc import Callable, Sequence

from monocheck.errors import suggestion

MOST_CHARACTERS = 400

FUNCTIONS: dict[str, Callable[..., float]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    "log2": math.log2,
    "bit_length": int.bit_length,
}
# Without ** and <<, a number is never much longer than the text that makes it.
_OPERATORS = ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.RShift, ast.BitAnd
_DEEPEST = 60


def checked_expression(text: str, names: Sequence[str]) -> str:
    """`text` on one line. Raises `ValueError` unless it is plain arithmetic on these names."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"longer than the limit of {MOST_CHARACTERS} characters")
    try:
        tree = ast.parse(" ".join(text.lower().split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError(f"{text[:60]!r} is not an expression") from None
    _check(tree, names, _DEEPEST)
    return ast.unparse(tree)


def _check(node: ast.expr, names: Sequence[str], room: int) -> None:
    if not room:
        raise ValueError(f"nested deeper than the limit of {_DEEPEST}")
    for operand in _operands(node, names):
        _check(operand, names, room - 1)


def _operands(node: ast.expr, names: Sequence[str]) -> list[ast.expr]:
    match node:
        case ast.Constant(value=int() | float() as number) if abs(number) < math.inf:
            return []
        case ast.Name(id=name):
            if name not in names:
                raise ValueError(f"unknown name {name[:40]!r}; {suggestion(name, names)}")
            return []
        case ast.BinOp(left=left, op=op, right=right) if isinstance(op, _OPERATORS):
            return [left, right]
        case ast.UnaryOp(operand=operand):
            return [operand]
        case ast.BoolOp(values=values):
            return values
        case ast.IfExp(test=test, body=body, orelse=orelse):
            return [test, body, orelse]
        case ast.Compare(
            ops=[ast.In() | ast.NotIn()], comparators=[ast.Tuple(elts=row) | ast.List(elts=row)]
        ):
            return [node.left, *row]
        case ast.Compare(ops=ops) if not any(
            isinstance(op, ast.In | ast.NotIn | ast.Is | ast.IsNot) for op in ops
        ):
            return [node.left, *node.comparators]
        case ast.Subscript(value=ast.Tuple(elts=row) | ast.List(elts=row), slice=index):
            return [*row, index]
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            if name not in FUNCTIONS:
                raise ValueError(f"unknown function {name[:40]!r}; {suggestion(name, FUNCTIONS)}")
            return arguments
    raise ValueError(f"{ast.unparse(node)[:60]!r} is not allowed in a cost")
