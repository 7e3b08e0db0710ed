"""Expressions, compiled once into closures, which then run for every shape."""

import ast
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine, noting
from monocheck.prover.machine.iterators import Consumer, Producer, collect
from monocheck.prover.machine.sites import site_of
from monocheck.prover.machine.values import ABSENT, Items, Maybe, unguarded
from monocheck.prover.python.library.builtins import make_set
from monocheck.prover.python.library.container_methods import unpack, unpack_around, update
from monocheck.prover.python.runtime import operators
from monocheck.prover.python.runtime.calls import attribute, call, set_attribute
from monocheck.prover.python.runtime.formatting import formatted, representation, to_text
from monocheck.prover.python.runtime.objects import Code, Frames, Unmodelled, required, type_of
from monocheck.prover.python.runtime.protocols import (
    Transformed,
    by_value,
    each,
    items_of,
    iterator,
    truth,
)
from monocheck.prover.python.syntax.names import Block, block_of, depth_of
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.term import Refusal, Value, lines

Store = Callable[[Frames, Value], Value]

OPERATORS: dict[type, operators.Operator] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.MatMult: operator.matmul,
}
# The models raise these wherever Python does. They pass over others, such as a TypeError.
CATCHABLE = {
    e.__name__: e for e in (IndexError, KeyError, LookupError, ValueError, ZeroDivisionError)
}
_COMPUTING = (ast.BinOp, ast.Call, ast.Compare, ast.Subscript)
_OF_A_PLAIN_SPEC = (ast.JoinedStr, ast.FormattedValue, ast.Constant, ast.Name, ast.Load)
_NOT_YET_VALUES = (Maybe, Unmodelled)
_UNARY: dict[type, Callable[[Value], Value]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
}


class ExpressionCompiler:
    """`blocks` are the functions and comprehensions around the code, the innermost last."""

    lines = lines  # where it notes the statement that is running
    has_sites = True  # states are chosen to vary its expressions
    parse = staticmethod(lambda source, mode: ast.parse(source, mode=mode))

    def __init__(self, blocks: tuple[Block, ...] = ()) -> None:
        self.blocks = blocks

    def inside(self, block: Block) -> Self:
        return type(self)((*self.blocks, block))

    def compile(self, node: ast.AST | None) -> Code:
        """Syntax that is not modelled is refused anywhere, since it may still bind a name."""
        if node is None:
            return lambda frames: None
        outer, self.lines[-1] = self.lines[-1], getattr(node, "lineno", self.lines[-1])
        if not hasattr(self, name := f"_{type(node).__name__}") or getattr(
            node, "type_params", None
        ):
            raise Refusal(f"the syntax {name[1:]}")
        code: Code = getattr(self, name)(node)
        self.lines[-1] = outer
        if isinstance(node, _COMPUTING):
            return self.noted(node, code, is_a_test=isinstance(node, ast.Compare))
        return code

    def noted(self, node: ast.AST, code: Code, *, is_a_test: bool) -> Code:
        line = getattr(node, "lineno", 0)
        return noting(site_of(node, line, is_a_test=is_a_test), code) if self.has_sites else code

    def condition(self, node: ast.expr) -> Code:
        """Its truth, without the value that `and` and `or` would have to keep."""
        if isinstance(node, ast.BoolOp):
            return self._chain(node, [*map(self.condition, node.values)])
        code = self.compile(node)
        if isinstance(node, ast.Compare):
            return code
        return self.noted(node, lambda frames: truth(code(frames)), is_a_test=True)

    def store(self, node: ast.expr) -> Store:
        if isinstance(node, ast.Name):
            depth, name = depth_of(node.id, self.blocks), node.id
            if name in CATCHABLE:
                raise Refusal(f"setting {name}")
            return lambda frames, value: machine.write(frames[depth][name], value)
        if isinstance(node, ast.Attribute):
            owner = self.compile(node.value)
            return lambda frames, value: set_attribute(owner(frames), node.attr, value)
        if isinstance(node, ast.Subscript):
            owner, index = self.compile(node.value), self.compile(node.slice)
            return lambda frames, value: operators.set_item(owner(frames), index(frames), value)
        assert isinstance(node, ast.Tuple | ast.List)
        stores = [self.store(t.value if isinstance(t, ast.Starred) else t) for t in node.elts]
        star = next((at for at, t in enumerate(node.elts) if isinstance(t, ast.Starred)), None)

        def store_each(frames: Frames, value: Value) -> None:
            size = len(stores)
            values = (
                unpack(value, size) if star is None else unpack_around(items_of(value), star, size)
            )
            for store, item in zip(stores, values, strict=True):
                store(frames, item)

        return store_each

    def _Constant(self, node: ast.Constant) -> Code:
        value = node.value
        return lambda frames: value

    def _Name(self, node: ast.Name) -> Code:
        depth, name = depth_of(node.id, self.blocks), node.id
        error = UnboundLocalError if depth and depth == len(self.blocks) else NameError

        def load(frames: Frames) -> Value:
            value = (
                frames[depth][name].value
                if machine.reads is None
                else machine.read(frames[depth][name])
            )
            return required(value, error) if type(value) in _NOT_YET_VALUES else value

        return load

    def _NamedExpr(self, node: ast.NamedExpr) -> Code:
        code, store = self.compile(node.value), self.store(node.target)

        def assign(frames: Frames) -> Value:
            store(frames, value := code(frames))
            return value

        return assign

    def _BinOp(self, node: ast.BinOp) -> Code:
        left, right, binary = self.compile(node.left), self.compile(node.right), operators.binary
        function = OPERATORS[type(node.op)]
        return lambda frames: binary(function, left(frames), right(frames))

    def _UnaryOp(self, node: ast.UnaryOp) -> Code:
        if isinstance(node.op, ast.Not):
            test = self.condition(node.operand)
            return lambda frames: negate(test(frames))
        function = _UNARY[type(node.op)]
        if isinstance(node.operand, ast.Constant) and type(node.operand.value) is int:
            return self._Constant(ast.Constant(function(node.operand.value)))
        code = self.compile(node.operand)
        return lambda frames: operators.unary(function, code(frames))

    def _BoolOp(self, node: ast.BoolOp) -> Code:
        return self._chain(node, [*map(self.compile, node.values)])

    def _chain(self, node: ast.BoolOp, codes: list[Code]) -> Code:
        first, *others = codes
        if not others:
            return first
        rest, is_and = self._chain(node, others), isinstance(node.op, ast.And)
        test = self.noted(node.values[-len(codes)], truth, is_a_test=True)

        def short_circuit(frames: Frames) -> Value:
            value = first(frames)
            is_true = test(value)
            kept = not is_and if is_true is value else value
            goes_on = is_true if is_and else negate(is_true)
            return machine.branch(goes_on, lambda: rest(frames), lambda: kept)

        return short_circuit

    def _Compare(self, node: ast.Compare) -> Code:
        left, rights = self.compile(node.left), [*map(self.compile, node.comparators)]
        tests = [operators.COMPARISONS[type(op).__name__] for op in node.ops]
        links = [self.noted(each, truth, is_a_test=True) for each in node.comparators[:-1]]

        def compare(frames: Frames, first: Value, at: int) -> Value:
            holds = tests[at](first, second := rights[at](frames))
            if at + 1 == len(tests):
                return holds
            onward = partial(compare, frames, second, at + 1)
            return machine.branch(links[at](holds), onward, lambda: False)

        return lambda frames: compare(frames, left(frames), 0)

    def _IfExp(self, node: ast.IfExp) -> Code:
        test, then, otherwise = (
            self.condition(node.test),
            *map(self.compile, (node.body, node.orelse)),
        )
        return lambda f: machine.branch(test(f), lambda: then(f), lambda: otherwise(f))

    def _Attribute(self, node: ast.Attribute) -> Code:
        owner, name = self.compile(node.value), node.attr
        return lambda frames: attribute(owner(frames), name)

    def _Subscript(self, node: ast.Subscript) -> Code:
        owner, index = self.compile(node.value), self.compile(node.slice)
        return lambda frames: operators.get_item(owner(frames), index(frames))

    def _Slice(self, node: ast.Slice) -> Code:
        start, stop, step = map(self.compile, (node.lower, node.upper, node.step))
        return lambda frames: slice(start(frames), stop(frames), step(frames))

    def _items(self, nodes: Sequence[ast.expr]) -> Callable[[Frames], Items]:
        stars = [isinstance(node, ast.Starred) for node in nodes]
        codes = [self.compile(n.value if isinstance(n, ast.Starred) else n) for n in nodes]
        if not any(stars):
            return lambda frames: tuple([code(frames) for code in codes])
        return lambda frames: tuple(
            item
            for is_starred, code in zip(stars, codes, strict=True)
            for item in (items_of(code(frames)) if is_starred else [code(frames)])
        )

    def _Tuple(self, node: ast.Tuple) -> Code:
        return self._items(node.elts)

    def _List(self, node: ast.List) -> Code:
        items = self._items(node.elts)
        return lambda frames: ListCell(items(frames))

    def _Set(self, node: ast.Set) -> Code:
        items = self._items(node.elts)
        return lambda frames: make_set(set, items(frames))

    def _Dict(self, node: ast.Dict) -> Code:
        parts = [
            self.compile(value) if key is None else self._items([ast.Tuple([key, value])])
            for key, value in zip(node.keys, node.values, strict=True)
        ]

        def build(frames: Frames) -> DictCell:
            made = DictCell()
            for part in parts:
                update(made, part(frames))
            return made

        return build

    def _Call(self, node: ast.Call) -> Code:
        function, args = self.compile(node.func), self._items(node.args)
        named = [(each.arg, self.compile(each.value)) for each in node.keywords]
        is_read_late = [*map(type, node.args)] == [ast.Starred]
        if is_read_late and any(type(each.value) is not ast.Constant for each in node.keywords):
            raise Refusal("a lone * before a named argument that is computed")
        if not named and not any(isinstance(arg, ast.Starred) for arg in node.args):
            return lambda frames: call(function(frames), *args(frames))

        def invoke(frames: Frames) -> Value:
            callee, given = function(frames), args(frames)
            pairs = [pair for name, code in named for pair in _keywords(name, code(frames))]
            sequences.raises_unless(len(dict(pairs)) == len(pairs), TypeError)
            if sequences.is_certain(given) or callee in (print, max, min):
                return call(callee, *given, **dict(pairs))
            values = [unguarded(item)[1] for item in sequences.packed(given)]
            count = sequences.count(given)
            return by_value(count, lambda size: call(callee, *values[:size], **dict(pairs)))

        return invoke

    def _JoinedStr(self, node: ast.JoinedStr) -> Code:
        parts = self._items(node.values)
        return lambda frames: text.concatenate("", parts(frames))

    def _FormattedValue(self, node: ast.FormattedValue) -> Code:
        code, spec = self.compile(node.value), self.compile(node.format_spec or ast.Constant(""))
        convert = {-1: lambda value: value, ord("s"): to_text, ord("r"): representation}
        if node.conversion not in convert:
            raise Refusal("the conversion !a")
        in_spec = ast.walk(node.format_spec) if node.format_spec and node.conversion != -1 else ()
        if not all(type(each) in _OF_A_PLAIN_SPEC for each in in_spec):
            raise Refusal("a conversion beside a call, which Python's versions order differently")
        return lambda frames: formatted(convert[node.conversion](code(frames)), spec(frames))

    def _comprehension(self, element: ast.expr, loops: list[ast.comprehension], lazy: bool) -> Code:
        """Gives a function that hands each item to a consumer, or an iterator if `lazy`."""
        block = block_of(loop.target for loop in loops)
        inner, source = self.inside(block), self.compile(loops[0].iter)
        value = inner.compile(element)
        is_captured = any(isinstance(n, ast.Lambda | ast.GeneratorExp) for n in ast.walk(element))
        levels = [
            (inner.compile(loop.iter), inner.store(loop.target), [*map(inner.condition, loop.ifs)])
            for loop in loops
        ]

        def accept(frames: Frames, consume: Consumer, level: int, test: int = 0) -> Value:
            tests = levels[level][2]
            if test < len(tests):
                onward = partial(accept, frames, consume, level, test + 1)
                return machine.branch(tests[test](frames), onward)
            if level + 1 < len(levels):
                return loop(frames, levels[level + 1][0](frames), level + 1, consume)
            return consume(value(frames))

        def loop(frames: Frames, iterable: Value, level: int, consume: Consumer) -> None:
            def turn(item: Value) -> None:
                levels[level][1](frames, item)
                accept(frames, consume, level)

            each(iterable, turn)

        def one(make_frames: Callable[[], Frames], item: Value) -> Value:
            levels[0][1](frames := make_frames(), item)
            return value(frames)

        def start(outer: Frames) -> Value:
            iterable = source(outer)

            def own_frames() -> Frames:
                return (*outer, {name: HeapCell(ABSENT) for name in block.own})

            if not lazy:
                return collect(partial(loop, own_frames(), iterable, 0))
            if len(loops) == 1 and not loops[0].ifs:
                # With a frame for each item, reading ahead writes to nothing older.
                kept = own_frames() if is_captured else None
                return Transformed(iterable, partial(one, lambda: kept or own_frames()))
            first = iterator(iterable)
            return Producer(lambda consume: loop(own_frames(), first, 0, consume))

        return start

    def _GeneratorExp(self, node: ast.GeneratorExp) -> Code:
        return self._comprehension(node.elt, node.generators, lazy=True)

    def _ListComp(self, node: ast.ListComp) -> Code:
        items = self._comprehension(node.elt, node.generators, lazy=False)
        return lambda frames: ListCell(items(frames))

    def _SetComp(self, node: ast.SetComp) -> Code:
        items = self._comprehension(node.elt, node.generators, lazy=False)
        return lambda frames: make_set(set, items(frames))

    def _DictComp(self, node: ast.DictComp) -> Code:
        pairs = self._comprehension(ast.Tuple([node.key, node.value]), node.generators, lazy=False)
        return lambda frames: call(dict, pairs(frames))


def _keywords(name: str | None, value: Value) -> Items:
    if name:
        return ((name, value),)
    if type_of(value) is not dict or not all(
        type(pair) is tuple and type(pair[0]) is str for pair in value.pairs()
    ):
        raise Refusal("a call with ** whose names depend on the state")
    pairs: Items = value.pairs()
    return pairs
