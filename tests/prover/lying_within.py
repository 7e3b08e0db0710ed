"""Whether a real value is one of those that an abstract value stands for."""

import ast
from contextlib import contextmanager

import numpy as np
from hypothesis import strategies as st

from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.values import Opaque, Rope, Union, unguarded
from monocheck.prover.maximise.ranges import narrowed, pinned
from monocheck.prover.python import program
from monocheck.prover.python.runtime.objects import Frozen
from monocheck.prover.python.syntax.names import Globals
from monocheck.prover.python.syntax.statements import StatementCompiler
from monocheck.prover.terms.term import Term, below, forget, variable

# The first three fit in one table, and the others in none.
LEAVES = {
    "i": range(-3, 5),
    "j": range(6),
    "u": range(3),
    "p": range(-(2**70), 2**70),
    "q": range(2**40),
}
points = st.fixed_dictionaries({n: st.integers(r[0], r[-1]) for n, r in LEAVES.items()})


def leaves():
    return {name: variable(at, values) for at, (name, values) in enumerate(LEAVES.items())}


@contextmanager
def own_terms():
    try:
        yield
    finally:
        machine.reset()
        forget()


def abstractly(source):
    """The value that the source leaves in `result`. Raises `Refusal` or `PathEnded`."""
    machine.reset()
    program.PythonProgram(b"", StatementCompiler)  # which becomes the machine's world
    names = Globals({name: HeapCell(leaf) for name, leaf in leaves().items()})
    body = StatementCompiler().body(ast.parse(source).body)
    machine.attempt(lambda: body((names,)))
    return names["result"].value


def really(source, point):
    names = dict(point)
    exec(source, names)
    return names["result"]


def _is_same(one, other):
    return type(one) is type(other) and repr(one) == repr(other)


class Point:
    """Abstract values, where the leaves have these values."""

    def __init__(self, assignment):
        self._domains, self._ranges = pinned(assignment), {}

    def _range(self, term):
        if term not in self._ranges:
            new = [each for each in below(term) if each not in self._ranges]
            self._ranges = narrowed(new, self._domains, self._ranges)
        return self._ranges[term]

    def _choices(self, value):
        if type(value) is not Term:
            return [value]
        ends = [(axis.low, *self._range(axis)) for axis in value.args]
        rows = tuple(slice(low - first, high - first + 1) for first, low, high in ends)
        return [value.data.values[code] for code in np.unique(value.data.codes[rows])]

    def admits(self, value, real):
        kind = type(value)
        if kind is Term and value.operation != "lookup":
            low, high = self._range(value)
            return type(real) is int and low <= real <= high
        if kind is Union:
            sides = {True: value.first, False: value.second}
            return any(self.admits(sides[side], real) for side in self._choices(value.condition))
        if kind is Rope:
            return type(real) is type(value.empty) and self._spells(value.pieces, real)
        if kind is tuple:
            return type(real) is tuple and self._lists(value, real)
        if kind is ListCell or kind is Frozen:
            items = value.value if kind is ListCell else value.items(True)
            return type(real) is value.kind and self._lists(items, [*real])
        if kind is DictCell:
            return type(real) is value.kind and self._maps(value.value, real)
        return any(_is_same(each, real) for each in self._choices(value))

    def _lists(self, items, real):
        places = {0}
        for guard, item in map(unguarded, items):
            sides = self._choices(guard)
            fitting = (at for at in places if at < len(real) and self.admits(item, real[at]))
            onward = {at + 1 for at in fitting} if True in sides else set()
            places = onward | places if False in sides else onward
        return len(real) in places

    def _maps(self, entries, real):
        pairs = [*real.items()] if isinstance(real, dict) else [(key, None) for key in real]
        if not (entries.is_ordered and isinstance(real, dict)):
            order = {key: at for at, key in enumerate(entries.items)}
            pairs.sort(key=lambda pair: order.get(pair[0], -1))
        return self._lists(entries.items.values(), pairs)

    def _spells(self, pieces, real):
        codes, places = [*(real if type(real) is bytes else map(ord, real))], {0}
        for piece in pieces:
            if type(piece) is Opaque:
                size = piece.length
                low, high = self._range(size) if type(size) is Term else (size, size)
                places = {
                    end
                    for at in places
                    for end in range(at + low, min(at + high, len(real)) + 1)
                    if piece.alphabet.issuperset(codes[at:end])
                }
            else:
                texts = self._choices(piece)
                places = {at + len(t) for at in places for t in texts if real.startswith(t, at)}
        return len(real) in places
