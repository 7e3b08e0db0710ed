"""`raise`, `with` on a file, and `try` for the errors of numbers, keys and indices."""

import ast
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import Handler, Scope, machine
from monocheck.prover.python.library.streams import Reader, Writer, close
from monocheck.prover.python.runtime.calls import BuiltInError, call
from monocheck.prover.python.runtime.objects import Code, Frames, refusal
from monocheck.prover.python.syntax.blocks import BlockCompiler, has
from monocheck.prover.python.syntax.expressions import CATCHABLE
from monocheck.prover.python.syntax.names import depth_of
from monocheck.prover.terms.term import Refusal, Value


class ExceptionCompiler(BlockCompiler):
    def _Raise(self, node: ast.Raise) -> Code:
        if node.cause or not node.exc:
            raise Refusal("a raise with a cause, or with no error")
        code = self.compile(node.exc)
        return lambda frames: machine.split(code(frames), _throw)

    def _errors(self, node: ast.ExceptHandler) -> tuple[type[BaseException], ...]:
        """Empty if the clause is not modelled."""
        named = node.type.elts if isinstance(node.type, ast.Tuple) else [node.type]
        names = [each.id if isinstance(each, ast.Name) else "" for each in named]
        if node.name or any(n not in CATCHABLE or depth_of(n, self.blocks) for n in names):
            return ()
        return tuple(CATCHABLE[name] for name in names)

    def _Try(self, node: ast.Try) -> Code:
        if node.finalbody or has((ast.Yield, ast.YieldFrom), node.body):
            raise Refusal("finally, or a yield within try")
        if not all(errors := [*map(self._errors, node.handlers)]):
            raise Refusal("this except")
        body, otherwise = self.body(node.body), self.body(node.orelse)
        clauses = [self.body(each.body) for each in node.handlers]

        def run(frames: Frames) -> None:
            done, caught = Scope(), [Scope() for _ in clauses]
            handlers = [*map(Handler, errors, caught)]

            def level(at: int) -> NoReturn:
                """Each clause follows the scope that its errors jump to the end of."""
                if at < len(clauses):
                    machine.within(caught[at], partial(level, at + 1))
                    clauses[at](frames)
                else:
                    machine.handling((*machine.handlers, *handlers[::-1]), partial(body, frames))
                    otherwise(frames)
                machine.jump(done)

            machine.within(done, partial(level, 0))

        return run

    def _With(self, node: ast.With) -> Code:
        first, *others = node.items
        code = self.compile(first.context_expr)
        store = self.store(first.optional_vars) if first.optional_vars else lambda *_: None
        body = self._With(ast.With(others, node.body)) if others else self.body(node.body)

        def run(frames: Frames) -> None:
            if type(stream := code(frames)) not in (Reader, Writer):
                raise refusal("with", stream)
            close(stream)
            store(frames, stream)
            body(frames)

        return run


def _throw(error: Value) -> NoReturn:
    if type(error := call(error) if type(error) is type else error) is not BuiltInError:
        raise refusal("raise", error)
    machine.throw(error.error)
