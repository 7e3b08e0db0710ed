"""Control flow, blocks and methods, compiled into closures."""

import re
from collections.abc import Callable
from copy import copy
from functools import cache, partial, reduce
from typing import NoReturn, Self

from monocheck.prover.machine import sequences
from monocheck.prover.machine.control import HeapCell, Scope, as_a_call, machine
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import Items, Union, unguarded
from monocheck.prover.ruby.runtime.dispatch import RubyFrame, send
from monocheck.prover.ruby.runtime.protocols import forever, pack, truth
from monocheck.prover.ruby.runtime.values import MISSING, RubyProc, Unusable, string
from monocheck.prover.ruby.strings import literals
from monocheck.prover.ruby.syntax.expressions import (
    BLOCK,
    SELF,
    RubyCode,
    RubyExpressions,
    RubyFrames,
)
from monocheck.prover.ruby.syntax.parameters import RubyParameters
from monocheck.prover.ruby.syntax.sharing import Sharing
from monocheck.prover.ruby.syntax.tree import RubyNode, parse, specials_in, walk
from monocheck.prover.terms.logic import both, negate
from monocheck.prover.terms.term import Refusal, Value, lines

_MAIN = Unusable()
_MOST_EVALS = 40  # of different code, at one place: each is parsed and compiled
# Ruby calls these of its own accord, on any object, or they are hidden by those of `main`.
_HOOKS = re.compile(
    r"\W.*|to_.*|respond_to.*|.*method.*|initialize.*|const_.*|coerce|exception|inherited|each|"
    r"size|succ|begin|end|exclude_end\?|call|include|public|private|using"
)
RubyMethod = Callable[[Value, Items, RubyProc | None], Value]
_Body = Callable[[RubyFrames, Items], Value]


class _Exit:
    """Where a `next`, `break` or `return` leads. It is its own key in the frame at `depth`."""

    def __init__(self, depth: int) -> None:
        self.depth, self.is_used = depth, False

    def around(self, code: RubyCode) -> RubyCode:
        """Call it once the code within has been compiled."""

        def run(frames: RubyFrames) -> Value:
            frame, scope = frames[self.depth], Scope()
            outer, frame[self] = frame.get(self), scope
            try:
                return machine.within(scope, partial(code, frames))
            finally:
                frame[self] = outer

        return run if self.is_used else code


def _method_frame(me: Value, block: RubyProc | None) -> RubyFrame:
    frame: RubyFrame = {name: HeapCell(None) for name in machine.world.specials}
    return frame | {SELF: me, BLOCK: block}


class RubyStatements(RubyExpressions):
    def __init__(self, sharing: Sharing) -> None:
        super().__init__(sharing, ())
        self._exits: dict[str, _Exit] = {}
        self._is_top = False  # where a method may be defined

    def _inner(self, exits: dict[str, _Exit], variables: Value = None) -> Self:
        inner = copy(self)
        inner._exits, inner._is_top = exits, False
        inner.scopes = self.scopes if variables is None else (*self.scopes, variables)
        return inner

    def program(self, scope: RubyNode) -> Callable[[], Value]:
        variables, leave = scope.parts[0].parts, _Exit(0)
        inner = self._inner({"RETURN": leave}, variables)
        inner._is_top = True
        code = leave.around(inner.compile(scope.parts[2]))

        def run() -> Value:
            machine.world.frame = _method_frame(_MAIN, None) | {
                n: HeapCell(None) for n in variables
            }
            return code((machine.world.frame,))

        return run

    def _BLOCK(self, node: RubyNode) -> RubyCode:
        # The parser leaves out a nil at a method's end, but not its place.
        steps = [((each or node).line, self.compile(each)) for each in node.parts]
        where = self.lines

        def run(frames: RubyFrames) -> Value:
            value = None
            for where[-1], step in steps:
                value = step(frames)
            return value

        return run

    _BEGIN = _BLOCK

    def _IF(self, node: RubyNode) -> RubyCode:
        code, then, otherwise = map(self.compile, node.parts)
        test = self.tester(node)
        if node.kind == "UNLESS":
            then, otherwise = otherwise, then

        def run(frames: RubyFrames) -> Value:
            holds = test(code(frames))
            if type(holds) is bool:
                return (then if holds else otherwise)(frames)
            # In lists the two values stay apart: merging one with nil is seldom worth a table.
            found = machine.branch(holds, lambda: [then(frames)], lambda: [otherwise(frames)])
            if type(found) is list:
                return found[0]
            sides = found.first[0], found.second[0]
            is_half_nil = (sides[0] is None) != (sides[1] is None)
            return (Union if is_half_nil else merge)(found.condition, *sides)

        return run

    _UNLESS = _IF

    def _AND(self, node: RubyNode) -> RubyCode:
        first, *rest = node.parts
        return reduce(partial(self.short_circuit, node.kind == "OR"), rest, self.compile(first))

    _OR = _AND

    def _CASE(self, node: RubyNode) -> RubyCode:
        subject_of, clause = self.compile(node.parts[0]), node.parts[1]
        clauses = []
        while clause and clause.kind == "WHEN":
            is_chosen = self.tester(clause)
            tests, body, clause = clause.parts
            if tests.kind == "LIST":
                sources = [
                    self.items(RubyNode("LIST", t.line, (t, None))) for t in tests.parts[:-1]
                ]
            else:
                sources = [self.items(tests)]
                if tests.kind != "SPLAT":
                    raise Refusal("when, with * beside other values")
            clauses.append((sources, is_chosen, self.compile(body)))
        otherwise = self.compile(clause)

        def run(frames: RubyFrames) -> Value:
            subject = subject_of(frames)

            def test(item: Value) -> Value:
                guard, pattern = unguarded(item)
                machine.world.frame = frames[0]
                found = send(pattern, "===", (subject,)) if node.kind == "CASE" else pattern
                return both(guard, truth(found))

            def holds_for(source: Callable[[RubyFrames], Items]) -> Value:
                return _lazily_any([partial(test, item) for item in source(frames)])

            def from_clause(at: int) -> Value:
                if at == len(clauses):
                    return otherwise(frames)
                sources, is_chosen, body = clauses[at]
                holds = is_chosen(_lazily_any([partial(holds_for, source) for source in sources]))
                return machine.branch(holds, partial(body, frames), partial(from_clause, at + 1))

            return from_clause(0)

        return run

    _CASE2 = _CASE

    def _WHILE(self, node: RubyNode) -> RubyCode:
        again, leave = _Exit(len(self.scopes) - 1), _Exit(len(self.scopes) - 1)
        inner = self._inner(self._exits | {"NEXT": again, "BREAK": leave})
        code, test = inner.compile(node.parts[0]), self.tester(node)
        if again.is_used:
            raise Refusal("next in a loop's condition")
        body = again.around(inner.compile(node.parts[1]))

        def turn(frames: RubyFrames, scope: Scope) -> None:
            holds = test(code(frames))
            machine.leave_unless(holds if node.kind == "WHILE" else negate(holds), scope)
            body(frames)

        def run(frames: RubyFrames) -> None:
            if not node.parts[2]:  # begin ... end while
                body(frames)
            forever(partial(turn, frames))

        return leave.around(run)

    _UNTIL = _WHILE

    def _NEXT(self, node: RubyNode) -> RubyCode:
        word, code = node.kind.lower(), self.compile(node.parts[0])
        if node.kind not in self._exits:
            raise Refusal(f"{word} in this place")
        leads_to = self._exits[node.kind]
        leads_to.is_used = True

        def jump(frames: RubyFrames) -> NoReturn:
            value, scope = code(frames), frames[leads_to.depth].get(leads_to)
            if scope is None:
                raise Refusal(f"{word} from a block whose call has ended")
            machine.jump(scope, value)

        return jump

    _BREAK = _RETURN = _NEXT

    def _body(self, scope: RubyNode, parameters: RubyParameters, own: _Exit) -> _Body:
        """Of the innermost scope. It is given its frames, and a value for each parameter."""
        variables = [name for name in scope.parts[0].parts if name and name != parameters.block]
        names = parameters.names
        # Of two parameters called `_`, the first counts.
        named = [(at, name) for at, name in enumerate(names) if name and names.index(name) == at]
        others = [name for name in variables if name not in names]
        places = [at for at, name in enumerate(names[: parameters.required]) if name is None]
        patterns = [*zip(places, map(self.target, parameters.patterns), strict=True)]
        bound = [n.parts[0] for p in parameters.patterns for n in walk(p) if n.kind[1:] == "ASGN"]
        defaults = [(names.index(n.parts[0]), self.compile(n)) for n in parameters.optional]
        code = self.compile(scope.parts[2])
        repeated = {
            name for name in bound if type(name) is str and [*bound, *names].count(name) > 1
        }
        if any(n.kind in ("DVAR", "LVAR") and n.parts[0] in repeated for n in walk(scope)):
            raise Refusal("reading a parameter that has a namesake")
        if any(names.count(each.parts[0]) > 1 for each in parameters.optional):
            raise Refusal("an optional parameter that has a namesake")
        code = own.around(code)

        def run(frames: RubyFrames, values: Items) -> Value:
            frame = frames[-1]
            for at, name in named:
                frame[name] = HeapCell(None if values[at] is MISSING else values[at])
            for name in others:
                frame[name] = HeapCell(None)
            for at, default in defaults:
                if values[at] is MISSING:
                    default(frames)
            for at, pattern in patterns:
                pattern(frames)(values[at])
            return code(frames)

        return run

    def _proc(self, scope: RubyNode, leave: _Exit | None) -> RubyCode:
        """A block that `break` leaves by that exit, or else a lambda."""
        variables, own = scope.parts[0].parts, _Exit(len(self.scopes))
        parameters = RubyParameters(variables, scope.parts[1])
        if parameters.block or (leave and parameters.optional):
            raise Refusal("a block that takes a block, or has an optional parameter")
        exits = {"NEXT": own, "BREAK": leave or own} | ({} if leave else {"RETURN": own})
        body = self._inner(self._exits | exits, variables)._body(scope, parameters, own)

        def call_block(outer: RubyFrames, *args: Value) -> Value:
            line = lines[-1]
            value = body((*outer, {}), parameters.leniently(args))
            lines[-1] = line
            return value

        def call_lambda(outer: RubyFrames, *args: Value) -> Value:
            return as_a_call(partial(body, (*outer, {}), parameters.strictly(args)))

        return lambda frames: RubyProc(partial(call_block if leave else call_lambda, frames))

    def _LAMBDA(self, node: RubyNode) -> RubyCode:
        return self._proc(node.parts[0], None)

    def _is_built_in(self, call: RubyNode, name: str) -> bool:
        is_named = call.kind in ("FCALL", "VCALL") and call.parts[0] == name
        return is_named and name not in self.sharing.defined

    def _ITER(self, node: RubyNode) -> RubyCode:
        call, scope = node.parts
        if self._is_built_in(call, "lambda"):
            return self._proc(scope, None)
        if call.kind not in ("CALL", "FCALL", "QCALL", "OPCALL"):
            raise Refusal("a block in this place")
        leave = _Exit(len(self.scopes) - 1)
        return leave.around(self.call(call, self._proc(scope, leave)))

    def _FOR(self, node: RubyNode) -> RubyCode:
        source, scope = self.compile(node.parts[0]), node.parts[1]
        variables = scope.parts[1].parts[1]
        again, leave = _Exit(len(self.scopes)), _Exit(len(self.scopes) - 1)
        inner = self._inner(self._exits | {"NEXT": again, "BREAK": leave}, ())
        target, body = inner.target(variables), again.around(inner.compile(scope.parts[2]))
        takes_all = variables.kind == "MASGN" and variables.parts[0].kind == "FOR_MASGN"
        if not takes_all and variables.kind == "MASGN":  # one that is not a local variable
            target = inner.target(variables.parts[1].parts[0])

        def turn(outer: RubyFrames, *values: Value) -> Value:
            frames = (*outer, {})
            if len(values) != 1 and not takes_all:
                raise Refusal("for with one variable, over several values at once")
            target(frames)(pack(values))
            return body(frames)

        return leave.around(lambda f: send(source(f), "each", (), RubyProc(partial(turn, f))))

    def _YIELD(self, node: RubyNode) -> RubyCode:
        items = self.items(node.parts[0])

        def run(frames: RubyFrames) -> Value:
            args, block = items(frames), frames[0][BLOCK]
            if block is None or not sequences.is_certain(args):
                raise Refusal("yield with no block, or with an uncertain number of values")
            return as_a_call(partial(block.call, *args))

        return run

    def method(self, scope: RubyNode) -> RubyMethod:
        variables, own = scope.parts[0].parts, _Exit(0)
        parameters = RubyParameters(variables, scope.parts[1])
        inner = type(self)(self.sharing)._inner({"RETURN": own}, variables)
        body = inner._body(scope, parameters, own)

        def invoke(me: Value, args: Items, block: RubyProc | None) -> Value:
            frame = self.frame_for(me, block)
            if parameters.block:
                frame[parameters.block] = HeapCell(block)
            return as_a_call(partial(body, (frame,), parameters.strictly(args)))

        return invoke

    frame_for = staticmethod(_method_frame)

    def _DEFN(self, node: RubyNode) -> RubyCode:
        name, scope = node.parts
        if not self._is_top:
            raise Refusal("def in this place")
        invoke = partial(self.method(scope), _MAIN)

        def define(frames: RubyFrames) -> Value:
            lines[-1] = node.line
            if name in machine.world.methods_of_nil or _HOOKS.fullmatch(name):
                raise Refusal(f"a method called {name}, which Ruby may call by itself")
            if machine.path:
                raise Refusal("a method that is defined on some paths only")
            machine.world.functions[name] = invoke
            return name.encode()

        return define

    def _FCALL(self, node: RubyNode) -> RubyCode:
        if self._is_built_in(node, "block_given?") and not any(node.parts[1:]):
            return lambda frames: frames[0][BLOCK] is not None
        if not self._is_built_in(node, "eval") or node.kind == "VCALL":
            return self.call(node)
        items, compiled = self.items(node.parts[1]), cache(partial(self._evaluated, node.line))

        def evaluate(frames: RubyFrames) -> Value:
            args = items(frames)
            lines[-1] = node.line
            if len(args) != 1:
                raise Refusal("eval with a binding")
            source = string(args[0])
            value = literals.read(source)
            if value is not MISSING:
                return value
            if type(source) is not str or compiled.cache_info().currsize > _MOST_EVALS:
                raise Refusal("eval of code that depends on the state")
            return compiled(source)(frames)

        return evaluate

    _VCALL = _FCALL

    def _evaluated(self, line: int, source: str) -> RubyCode:
        """Parsed after a line that declares the variables, since they change how code reads."""
        known = {n for scope in self.scopes for n in scope if n and n.isidentifier()}
        if not source.isascii() or any(re.fullmatch(r"_\d", name) for name in known):
            raise Refusal("eval of text that is not ASCII, or beside numbered parameters")
        declaration = "".join(f"{name}=" for name in sorted(known) or ["$declared"])
        before, own_source = f"{declaration}nil;\n".encode(), source.encode()
        tree = parse(before + own_source).tree
        for node in walk(tree):
            node.line, node.source = line, own_source
            node.span = tuple(at - len(before) for at in node.span)
            if node.kind == "text":  # whose encoding would be that of the source
                node.children = node.parts[0], "US-ASCII"
            if node.kind in ("CDECL", "YIELD", "FILE"):
                raise Refusal("a new constant, a yield or __FILE__ within eval")
        if not specials_in(tree) <= machine.world.specials:
            raise Refusal("$_ or a match within eval")
        own, body = tuple(n for n in tree.parts[0].parts if n not in known), tree.parts[2]
        first, *statements = body.parts if body.kind == "BLOCK" else [body]
        if first.kind not in ("LASGN", "GASGN"):
            raise Refusal("BEGIN within eval")
        code = self._inner({}, own).compile(RubyNode("BLOCK", line, tuple(statements)))
        return lambda frames: code((*frames, {name: HeapCell(None) for name in own}))


def _lazily_any(tests: list[Callable[[], Value]]) -> Value:
    if len(tests) < 2:
        return tests[0]() if tests else False
    return machine.branch(tests[0](), lambda: True, partial(_lazily_any, tests[1:]))
