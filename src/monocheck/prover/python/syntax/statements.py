"""Statements and functions, compiled into closures."""

import ast
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import HeapCell, Scope, as_a_call, machine
from monocheck.prover.machine.iterators import Consumer, Producer
from monocheck.prover.machine.pure_calls import PureCalls
from monocheck.prover.machine.values import ABSENT, unguarded
from monocheck.prover.python.library.modules import import_module
from monocheck.prover.python.runtime import operators
from monocheck.prover.python.runtime.calls import attribute, call, set_attribute
from monocheck.prover.python.runtime.objects import Closure, Code, Frames, Unmodelled
from monocheck.prover.python.runtime.protocols import each
from monocheck.prover.python.syntax.blocks import (
    BREAK,
    CONTINUE,
    RETURN,
    YIELD,
    has,
    scoped,
    with_slot,
)
from monocheck.prover.python.syntax.classes import ClassCompiler
from monocheck.prover.python.syntax.exceptions import ExceptionCompiler
from monocheck.prover.python.syntax.expressions import OPERATORS
from monocheck.prover.python.syntax.functions import Parameters
from monocheck.prover.python.syntax.matching import MatchCompiler
from monocheck.prover.python.syntax.names import block_of, within
from monocheck.prover.terms.term import Mutable, Refusal, Value, lines

_IN_A_TYPE: tuple[type, ...] = (ast.Name, ast.Attribute, ast.Tuple, ast.List, ast.Load)
_IN_A_TYPE += (ast.Subscript, ast.Constant, ast.BinOp, ast.BitOr)


class StatementCompiler(ExceptionCompiler, MatchCompiler, ClassCompiler):
    def _Expr(self, node: ast.Expr) -> Code:
        if isinstance(node.value, ast.YieldFrom):
            code = self.compile(node.value.value)
            return lambda frames: each(code(frames), frames[-1][YIELD])
        return self.compile(node.value)

    def _Pass(self, node: ast.stmt) -> Code:
        return lambda frames: None

    _Global = _Nonlocal = _Pass

    def _Assign(self, node: ast.Assign) -> Code:
        code, stores = self.compile(node.value), [*map(self.store, node.targets)]

        def assign(frames: Frames) -> None:
            value = code(frames)
            for store in stores:
                store(frames, value)

        return assign

    def _annotations(self, nodes: Sequence[ast.expr]) -> Code:
        """They are not run, so they must have no effects."""
        if not all(isinstance(node, _IN_A_TYPE) for node in within(nodes)):
            raise Refusal("an annotation that is no type")
        looked_into = (n for n in within(nodes) if isinstance(n, ast.Subscript | ast.Attribute))
        owners = self.cells([node.value for node in looked_into])

        def check(frames: Frames) -> None:
            for _, value in (unguarded(cell.value) for cell in owners(frames)):
                if isinstance(value, Mutable | tuple) and type(value) is not Unmodelled:
                    raise Refusal("an annotation that is no type")

        return check

    def _AnnAssign(self, node: ast.AnnAssign) -> Code:
        if not (node.simple or node.value):
            raise Refusal("an annotation of an item")
        check = self._annotations([node.annotation])
        assign = self.compile(node.value and ast.Assign([node.target], node.value))
        return lambda frames: (assign(frames), check(frames))

    def _AugAssign(self, node: ast.AugAssign) -> Code:
        target, code = node.target, self.compile(node.value)
        combine = partial(operators.in_place, OPERATORS[type(node.op)])
        if isinstance(target, ast.Name):
            load, store = self.compile(target), self.store(target)
            return lambda frames: store(frames, combine(load(frames), code(frames)))
        is_item = isinstance(target, ast.Subscript)
        place = self.compile(
            target.slice if isinstance(target, ast.Subscript) else ast.Constant(target.attr)
        )
        owner = self.compile(target.value)
        get: Value = operators.get_item if is_item else attribute
        put: Value = operators.set_item if is_item else set_attribute

        def update(frames: Frames) -> None:
            where = owner(frames), place(frames)
            put(*where, combine(get(*where), code(frames)))

        return update

    def _Delete(self, node: ast.Delete) -> Code:
        steps = [*map(self.delete, node.targets)]
        return lambda frames: [step(frames) for step in steps]

    def _If(self, node: ast.If) -> Code:
        test, then, otherwise = (
            self.condition(node.test),
            self.body(node.body),
            self.body(node.orelse),
        )
        return lambda f: machine.branch(test(f), lambda: then(f), lambda: otherwise(f))

    def _turn(self, nodes: Sequence[ast.stmt]) -> Code:
        return scoped(CONTINUE, self.body(nodes)) if has(ast.Continue, nodes) else self.body(nodes)

    def _loop(self, node: ast.For | ast.While, turns: Code) -> Code:
        otherwise = self.body(node.orelse)
        if not has(ast.Break, node.body):
            return lambda frames: (turns(frames), otherwise(frames))[1]

        def run(frames: Frames) -> None:
            scope = Scope()
            machine.within(
                scope, lambda: (with_slot(frames, BREAK, scope, turns), otherwise(frames))[1]
            )

        return run

    def _For(self, node: ast.For) -> Code:
        source, store, body = (
            self.compile(node.iter),
            self.store(node.target),
            self._turn(node.body),
        )

        def turns(frames: Frames) -> None:
            def turn(item: Value) -> None:
                store(frames, item)
                body(frames)
                self.lines[-1] = node.lineno

            each(source(frames), turn)

        return self._loop(node, turns)

    def _While(self, node: ast.While) -> Code:
        test, body = self.condition(node.test), self._turn(node.body)

        def turn(frames: Frames, scope: Scope) -> None:
            machine.leave_unless(test(frames), scope)
            body(frames)
            self.lines[-1] = node.lineno

        return self._loop(node, lambda frames: machine.loop(partial(turn, frames)))

    def _Break(self, node: ast.Break) -> Code:
        return lambda frames: machine.jump(frames[-1][BREAK])

    def _Continue(self, node: ast.Continue) -> Code:
        return lambda frames: machine.jump(frames[-1][CONTINUE])

    def _Return(self, node: ast.Return) -> Code:
        code = self.compile(node.value)
        return lambda frames: machine.jump(frames[-1][RETURN], code(frames))

    def _Yield(self, node: ast.Yield) -> Code:
        code = self.compile(node.value)
        return lambda frames: frames[-1][YIELD](code(frames))

    def _YieldFrom(self, node: ast.YieldFrom) -> Code:
        raise Refusal("the value of a yield from")

    def _Assert(self, node: ast.Assert) -> Code:
        test = self.condition(node.test)
        message = self.compile(node.msg)

        def fail(frames: Frames) -> NoReturn:
            message(frames)
            machine.throw(AssertionError)

        return lambda frames: machine.branch(test(frames), lambda: None, partial(fail, frames))

    def _Import(self, node: ast.Import) -> Code:
        def run(frames: Frames) -> None:
            for alias in node.names:
                module, package = import_module(alias.name), alias.name.partition(".")[0]
                store = self.store(ast.Name(alias.asname or package))
                store(frames, module if alias.asname else import_module(package))

        return run

    def _ImportFrom(self, node: ast.ImportFrom) -> Code:
        if node.module == "__future__" and [each.name for each in node.names] != ["annotations"]:
            raise Refusal("a future other than annotations")

        def run(frames: Frames) -> None:
            module = import_module("." * node.level + (node.module or ""))
            if node.module == "__future__":
                self.store(ast.Name(node.names[0].asname or "annotations"))(
                    frames, Unmodelled("a future")
                )
            for alias in node.names if node.module != "__future__" else ():
                public = getattr(module, "__all__", [n for n in dir(module) if n[0] != "_"])
                for name in public if alias.name == "*" else [alias.name]:
                    self.store(ast.Name(alias.asname or name))(frames, _imported(module, name))

        return run

    def _function(self, arguments: ast.arguments, nodes: list[ast.stmt]) -> Code:
        parameters = Parameters(arguments)
        block = block_of(nodes, parameters.all)
        defaults = {name: self.compile(node) for name, node in parameters.defaults.items()}
        run = self.inside(block)._returning(nodes)
        is_generator = has((ast.Yield, ast.YieldFrom), nodes)

        def define(outer: Frames) -> Closure:
            filled = {name: code(outer) for name, code in defaults.items()}
            calls = PureCalls()

            def frames_of(given: dict[str, Value]) -> Frames:
                return (*outer, {name: HeapCell(given.get(name, ABSENT)) for name in block.own})

            def invoke(*args: Value, **named: Value) -> Value:
                given = parameters.bind(filled, args, named)
                if is_generator:
                    return Producer(lambda consume: _generate(run, frames_of(given), consume))
                return calls.result(
                    (*given.items(),), lambda: as_a_call(partial(run, frames_of(given)))
                )

            return Closure(invoke, is_method=True, holds=(outer, filled))

        return define

    def _returning(self, nodes: list[ast.stmt]) -> Code:
        """The last `return` needs no jump."""
        last = nodes[-1] if isinstance(nodes[-1], ast.Return) else None
        others = nodes[:-1] if last else nodes
        body, result = self.body(others), self.compile(last and last.value)

        def run(frames: Frames) -> Value:
            body(frames)
            self.lines[-1] = nodes[-1].lineno
            return result(frames)

        return scoped(RETURN, run) if has(ast.Return, others) else run

    def _Lambda(self, node: ast.Lambda) -> Code:
        return self._function(node.args, [ast.copy_location(ast.Return(node.body), node)])

    def function_value(self, node: ast.FunctionDef) -> Code:
        annotations = [n.annotation for n in ast.walk(node.args) if isinstance(n, ast.arg)]
        check = self._annotations([*filter(None, [*annotations, node.returns])])
        define, decorators = self._function(node.args, node.body), self._items(node.decorator_list)

        def run(frames: Frames) -> Value:
            outermost_first, function = decorators(frames), define(frames)
            check(frames)
            for decorator in outermost_first[::-1]:
                function = call(decorator, function)
            return function

        return run

    def _FunctionDef(self, node: ast.FunctionDef) -> Code:
        code, store = self.function_value(node), self.store(ast.Name(node.name))
        return lambda frames: store(frames, code(frames))


def _generate(run: Code, frames: Frames, consume: Consumer) -> None:
    def emit(item: Value) -> None:
        where = lines[:]
        consume(item)
        lines[:] = where

    frames[-1][YIELD] = emit
    as_a_call(partial(run, frames))


def _imported(module: Value, name: str) -> Value:
    if not hasattr(module, name):
        raise Refusal(f"{module.__name__}.{name}")
    try:
        return attribute(module, name)
    except Refusal as refusal:
        return Unmodelled(str(refusal))
