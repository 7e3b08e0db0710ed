"""`raise`, `try` and `with`."""

import ast
import builtins
import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import Handler, Scope, machine
from monocheck.prover.machine.values import ABSENT, Union
from monocheck.prover.python.blocks import (
    BREAK,
    CONTINUE,
    HANDLED,
    IN_A_NAME,
    RETURN,
    BlockCompiler,
    has,
    scoped,
    with_slot,
)
from monocheck.prover.python.calls import call
from monocheck.prover.python.expressions import refused
from monocheck.prover.python.library.streams import Reader, Writer, close
from monocheck.prover.python.names import within
from monocheck.prover.python.objects import (
    Code,
    Frames,
    Instance,
    Unmodelled,
    UserClass,
    models,
    refusal,
)
from monocheck.prover.python.protocols import truth
from monocheck.prover.python.special import (
    BoundMethod,
    BuiltInError,
    catching,
    last_raised,
    special,
    thrown,
)
from monocheck.prover.terms.term import Mutable, Refusal, Value, tentatively

_EXITS = {ast.Return: RETURN, ast.Break: BREAK, ast.Continue: CONTINUE}
_ANY = (BaseException,)
_YIELDS = (ast.Yield, ast.YieldFrom)


class Suppression(Mutable):
    """What `contextlib.suppress` gives."""

    def __init__(self, *kinds: Value) -> None:
        self.errors = _errors(kinds)


models(contextlib.suppress)(Suppression)


class ExceptionCompiler(BlockCompiler):
    def _Raise(self, node: ast.Raise) -> Code:
        code, cause = self.compile(node.exc), self.compile(node.cause)

        def run(frames: Frames) -> Value:
            error = code(frames) if node.exc else frames[-1].get(HANDLED)
            if (reason := cause(frames)) is not None and not _is_an_error(reason):
                raise refusal("a cause", reason)
            return machine.split(error, _throw)

        return run

    def _Try(self, node: ast.Try) -> Code:
        body = self._catching(node) if node.handlers else self.body(node.body)
        if not node.finalbody:
            return body
        if has((*_YIELDS, *_EXITS), node.finalbody) or has(_YIELDS, [node]):
            return refused("finally with a yield, or with a jump in it")
        final, exits = self.body(node.finalbody), _exits_of([node])

        def finish(frames: Frames, error: Value) -> bool:
            with_slot(frames, HANDLED, error or frames[-1].get(HANDLED), final)
            return False

        return lambda frames: _finally(frames, exits, body, partial(finish, frames))

    def _clause(self, node: ast.ExceptHandler) -> Callable[[Frames, Value], Value]:
        body = self.body(node.body)
        if node.name is None:
            return lambda frames, error: with_slot(frames, HANDLED, error, body)
        if node.name in vars(builtins):
            body = refused("an error with the name of a built-in")
        store, exits = self.store(ast.Name(node.name)), _exits_of(node.body)

        def run(frames: Frames, error: Value) -> None:
            def unbind(_: Value) -> bool:
                store(frames, ABSENT)
                return False

            store(frames, error)
            # After any other error, nothing can look for the name.
            caught = tuple(kind for each in machine.handlers for kind in each.errors)
            clause = partial(with_slot, slot=HANDLED, value=error, code=body)
            _finally(frames, exits, clause, unbind, caught)

        return run

    def _catching(self, node: ast.Try) -> Code:
        body, otherwise = self.body(node.body), self.body(node.orelse)
        named = [each.type for each in node.handlers if each.type]
        if not all(isinstance(each, IN_A_NAME) for each in within(named)):
            return refused("an except whose errors are computed")
        kinds = [self.compile(h.type) if h.type else lambda _: BaseException for h in node.handlers]
        cells = self.cells(named)
        clauses, yields = [*map(self._clause, node.handlers)], has(_YIELDS, node.body)

        def handler(kind: Value, scope: Scope) -> Handler:
            if yields and issubclass(GeneratorExit, _errors(kind)):
                raise Refusal("a generator that catches its being closed")
            return Handler(_errors(kind), lambda error: machine.jump(scope, thrown(error)))

        def run(frames: Frames) -> None:
            done, caught = Scope(), [Scope() for _ in clauses]
            handlers = [*map(handler, [tentatively(kind, frames) for kind in kinds], caught)]

            def attempt() -> None:
                """The errors were looked up before the body, and Python does so after it."""
                start = machine.mark()
                try:
                    machine.handling((*machine.handlers, *handlers[::-1]), partial(body, frames))
                finally:
                    if not machine.changed_since(start).keys().isdisjoint(cells(frames)):
                        raise Refusal("an except whose errors change")

            def level(at: int) -> NoReturn:
                """Each clause follows the scope that its errors jump to the end of."""
                if at < len(clauses):
                    clauses[at](frames, machine.within(caught[at], partial(level, at + 1)))
                else:
                    attempt()
                    otherwise(frames)
                machine.jump(done)

            machine.within(done, partial(level, 0))

        return run

    def _With(self, node: ast.With) -> Code:
        first, *others = node.items
        code = self.compile(first.context_expr)
        store = self.store(first.optional_vars) if first.optional_vars else lambda *_: None
        body = self._With(ast.With(others, node.body)) if others else self.body(node.body)
        exits, yields = _exits_of(node.body), has(_YIELDS, node.body)

        def run(frames: Frames) -> Value:
            def entered(value: Value, frames: Frames) -> None:
                store(frames, value)
                body(frames)

            manager = code(frames)
            if type(manager) in (Reader, Writer):
                close(manager)
                return entered(manager, frames)
            if type(manager) is Suppression and not yields:
                return catching(manager.errors, partial(entered, None, frames), lambda _: None)
            enter, leave = special(manager, "__enter__"), special(manager, "__exit__")
            if not enter or not leave or yields:
                raise refusal("this with", manager)
            # The library's managers write nothing, so an error that ends the program needs no exit.
            errors = (
                _ANY
                if not manager.kind.traits.is_the_librarys or machine.catches(BaseException)
                else ()
            )
            return _finally(frames, exits, partial(entered, enter()), partial(_exit, leave), errors)

        return run


def _exit(leave: BoundMethod, error: Value) -> Value:
    if error is None:
        return leave(None, None, None)
    kind = error.error if type(error) is BuiltInError else error.kind
    return truth(leave(kind, error, Unmodelled("a traceback")))


def _exits_of(nodes: Sequence[ast.AST]) -> list[int]:
    return [slot for kind, slot in _EXITS.items() if has(kind, nodes)]


def _finally(
    frames: Frames,
    exits: list[int],
    body: Code,
    final: Callable[[Value], Value],
    errors: tuple[type[BaseException], ...] = _ANY,
) -> None:
    """`final` is told the error, if there is one, and says whether that ends with it."""
    done = Scope()

    def recover(error: Value) -> Value:
        return machine.branch(final(error), partial(machine.jump, done), partial(_throw, error))

    def level(slots: list[int], frames: Frames) -> NoReturn:
        """Each way out is led to a scope of its own, and goes on from there."""
        if slots:
            value = scoped(slots[0], partial(level, slots[1:]))(frames)
            final(None)
            machine.jump(frames[-1][slots[0]], value)
        catching(errors, partial(body, frames), lambda e: machine.split(e, recover))
        final(None)
        machine.jump(done)

    machine.within(done, partial(level, exits, frames))


def _is_an_error(value: Value) -> bool:
    if type(value) is Union:
        return all(map(_is_an_error, value.held()))
    return type(value) is BuiltInError or (
        type(value) is Instance and bool(value.kind.traits.error)
    )


def _throw(error: Value) -> NoReturn:
    if isinstance(error, type | UserClass):
        error = call(error)
    if type(error) is BuiltInError:
        machine.throw(error.error)
    if type(error) is not Instance or not error.kind.traits.error:
        raise refusal("raise", error)
    machine.write(last_raised(error.kind), error)
    machine.throw(error.kind.traits.error)


def _errors(kinds: Value) -> tuple[type[BaseException], ...]:
    if type(kinds) is tuple:
        return tuple(error for kind in kinds for error in _errors(kind))
    error = kinds.traits.error if type(kinds) is UserClass else kinds
    if not isinstance(error, type) or not issubclass(error, BaseException):
        raise refusal("except", kinds)
    return (error,)
