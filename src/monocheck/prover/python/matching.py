"""`match`, but for patterns of mappings."""

import ast
import types
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from monocheck.prover.machine import sequences
from monocheck.prover.machine.control import Action, HeapCell, machine
from monocheck.prover.machine.values import ABSENT, unguarded
from monocheck.prover.python import operators
from monocheck.prover.python.blocks import BlockCompiler
from monocheck.prover.python.calls import attribute, call
from monocheck.prover.python.expressions import refused
from monocheck.prover.python.library.container_methods import unpack, unpack_around
from monocheck.prover.python.names import block_of
from monocheck.prover.python.objects import (
    Code,
    Frames,
    Instance,
    UserClass,
    as_tuple,
    refusal,
    type_of,
)
from monocheck.prover.python.protocols import items_of
from monocheck.prover.python.special import catching
from monocheck.prover.terms.logic import at_most, negate, same
from monocheck.prover.terms.tables import types_of
from monocheck.prover.terms.term import Refusal, Term, Value

Captures = dict[str, HeapCell]  # they are bound only once the whole pattern has matched
Matcher = Callable[[Frames, Captures, Value], Value]

_MATCH_THEMSELVES = (bool, bytes, float, int, list, str, tuple)


def _all_hold(tests: Sequence[Action]) -> Value:
    if not tests:
        return True
    return machine.branch(tests[0](), partial(_all_hold, tests[1:]), lambda: False)


class MatchCompiler(BlockCompiler):
    def _Match(self, node: ast.Match) -> Code:
        subject, cases = self.compile(node.subject), [*map(self._case, node.cases)]

        def choose_from(at: int, frames: Frames, value: Value) -> None:
            if at < len(cases):
                test, body = cases[at]
                onward = partial(choose_from, at + 1, frames, value)
                machine.branch(test(frames, value), partial(body, frames), onward)

        return lambda frames: choose_from(0, frames, subject(frames))

    def _case(self, node: ast.match_case) -> tuple[Callable[[Frames, Value], Value], Code]:
        matches, guard = self._pattern(node.pattern), self.condition(node.guard or ast.Constant(1))
        matched = self.noted(node.pattern, lambda holds: holds, is_a_test=True)
        stores = {name: self.store(ast.Name(name)) for name in block_of([node.pattern]).own}

        def test(frames: Frames, value: Value) -> Value:
            captures = {name: HeapCell(ABSENT) for name in stores}

            def bind() -> Value:
                for name, store in stores.items():
                    store(frames, unguarded(captures[name].value)[1])
                return guard(frames)

            return _all_hold([lambda: matched(matches(frames, captures, value)), bind])

        return test, self.body(node.body)

    def _pattern(self, node: ast.pattern) -> Matcher:
        match node:
            case ast.MatchValue(value):
                code, is_equal = self.compile(value), operators.COMPARISONS["Eq"]
                return lambda frames, _, subject: is_equal(subject, code(frames))
            case ast.MatchSingleton(constant):
                return lambda frames, _, subject: operators.identical(subject, constant)
            case ast.MatchAs(inner, name):
                return _capture(name, self._pattern(inner) if inner else lambda *_: True)
            case ast.MatchStar(name):
                return _capture(name, lambda *_: True)
            case ast.MatchOr(patterns):
                return partial(_any_matches, [*map(self._pattern, patterns)])
            case ast.MatchSequence(patterns):
                star = next((at for at, p in enumerate(patterns) if type(p) is ast.MatchStar), None)
                return _by_member(partial(_sequence, [*map(self._pattern, patterns)], star))
            case ast.MatchClass(kind, patterns, names, named):
                parts = [*map(self._pattern, (*patterns, *named))]
                return _by_member(partial(_object, self.compile(kind), parts, names))
        return lambda frames, *_: refused("a pattern of a mapping")(frames)


def _by_member(matches: Matcher) -> Matcher:
    return lambda frames, captures, value: machine.split(value, partial(matches, frames, captures))


def _capture(name: str | None, inner: Matcher) -> Matcher:
    def matches(frames: Frames, captures: Captures, value: Value) -> Value:
        if name:
            machine.write(captures[name], value)
        return inner(frames, captures, value)

    return matches


def _any_matches(options: list[Matcher], *given: Value) -> Value:
    def fails(option: Matcher) -> Value:
        return negate(option(*given))

    return negate(_all_hold([partial(fails, option) for option in options]))


def _sequence(
    parts: list[Matcher], star: int | None, frames: Frames, captures: Captures, value: Value
) -> Value:
    is_an_object = type(value) is Instance and value.kind.traits.is_whole
    kinds = types_of(value) if type(value) is Term else {type_of(value)}
    if is_an_object or kinds <= {str, bytes, int, bool, types.NoneType}:
        return False
    if type_of(as_tuple(value)) not in (tuple, list, deque, range):
        raise refusal("a pattern of a sequence", value)
    items, size = items_of(value), len(parts)

    def each_matches() -> Value:
        values = unpack(items, size) if star is None else unpack_around(items, star, size)
        pairs = zip(parts, values, strict=True)
        return _all_hold([partial(part, frames, captures, item) for part, item in pairs])

    count = sequences.count(items)
    fits = same(count, size) if star is None else at_most(size - 1, count)
    return _all_hold([lambda: fits, each_matches])


def _object(
    code: Code,
    parts: list[Matcher],
    names: list[str],
    frames: Frames,
    captures: Captures,
    value: Value,
) -> Value:
    kind, positional = code(frames), len(parts) - len(names)
    layout = kind.traits.layout if type(kind) is UserClass else None
    fields = layout.fields if layout else ("",) * (kind in _MATCH_THEMSELVES)
    if positional > len(fields):
        raise Refusal("a pattern of a class with so many fields")

    def matches(part: Matcher, name: str) -> Value:
        read = partial(attribute, value, name) if name else lambda: value
        found = catching((AttributeError,), read, lambda _: refused(f"a missing .{name}")(frames))
        return part(frames, captures, found)

    pairs = zip(parts, (*fields[:positional], *names), strict=True)
    return _all_hold(
        [partial(call, isinstance, value, kind), *(partial(matches, *p) for p in pairs)]
    )
