"""`match`, for constants, names and flat sequences of those."""

import ast
from functools import partial
from typing import cast

from monocheck.prover.machine import sequences
from monocheck.prover.machine.control import machine
from monocheck.prover.machine.values import Items
from monocheck.prover.python.library.container_methods import unpack, unpack_around
from monocheck.prover.python.runtime.objects import Code, Frames, as_tuple, refusal, type_of
from monocheck.prover.python.runtime.protocols import equal, items_of
from monocheck.prover.python.syntax.blocks import BlockCompiler
from monocheck.prover.terms.logic import all_of, at_most, same
from monocheck.prover.terms.term import Refusal, Value


class MatchCompiler(BlockCompiler):
    def _Match(self, node: ast.Match) -> Code:
        subject, cases = self.compile(node.subject), [*map(self._case, node.cases)]

        def choose_from(at: int, frames: Frames, value: Value) -> None:
            if at < len(cases):
                test, body = cases[at]
                onward = partial(choose_from, at + 1, frames, value)
                machine.branch(test(frames, value), partial(body, frames), onward)

        return lambda frames: choose_from(0, frames, subject(frames))

    def _case(self, node: ast.match_case) -> tuple[Value, Code]:
        is_a_sequence = isinstance(node.pattern, ast.MatchSequence)
        parts: Value = (
            cast(ast.MatchSequence, node.pattern).patterns if is_a_sequence else [node.pattern]
        )
        if node.guard or not all(map(_is_flat, parts)):
            raise Refusal("this case of a match")
        star = next((at for at, p in enumerate(parts) if type(p) is ast.MatchStar), None)
        wanted = {at: self.compile(p.value) for at, p in enumerate(parts) if hasattr(p, "value")}
        names = {at: p.name for at, p in enumerate(parts) if getattr(p, "name", None)}
        stores = {at: self.store(ast.Name(name)) for at, name in names.items()}
        noted = self.noted(node.pattern, lambda holds: holds, is_a_test=True)

        def matches(frames: Frames, items: Items) -> Value:
            size = len(parts)
            values = unpack(items, size) if star is None else unpack_around(items, star, size)
            holds = all_of([equal(values[at], code(frames)) for at, code in wanted.items()])
            machine.branch(holds, lambda: [put(frames, values[at]) for at, put in stores.items()])
            return holds

        def test(frames: Frames, value: Value) -> Value:
            if is_a_sequence and type_of(as_tuple(value)) not in (tuple, list):
                raise refusal("a pattern of a sequence", value)
            items = items_of(value) if is_a_sequence else (value,)
            count = sequences.count(items)
            fits = same(count, len(parts)) if star is None else at_most(len(parts) - 1, count)
            return noted(machine.branch(fits, partial(matches, frames, items), lambda: False))

        return test, self.body(node.body)


def _is_flat(part: ast.pattern) -> bool:
    is_a_name = isinstance(part, ast.MatchAs) and not part.pattern
    is_a_constant = isinstance(part, ast.MatchValue) and not isinstance(part.value, ast.Attribute)
    return is_a_name or is_a_constant or isinstance(part, ast.MatchStar)
