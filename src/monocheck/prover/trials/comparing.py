"""Holding each expression's values, in their order, to those of real runs.

Outputs alone would not do: a wrong value may count only where two rare conditions hold at once.
"""

import marshal
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from monocheck.prover.fields import StateShape, Variables, state_text, text_of
from monocheck.prover.job import ProofJob
from monocheck.prover.machine import text
from monocheck.prover.machine.control import Event, Log
from monocheck.prover.machine.trace import (
    DEEPEST,
    UNKNOWN,
    SpotNumber,
    TracedEncoder,
    Unordered,
    written,
)
from monocheck.prover.machine.values import Maybe, Rope, Union
from monocheck.prover.stops import run_shape
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Refusal, Term, Value
from monocheck.prover.trials.valuation import Valuation

DOES_NOT_RUN = "an encoder that does not run once its values are watched"


class ValueComparison(NamedTuple):
    departing_line: int | None  # a real run has another value there
    uncompared_lines: set[int]  # the model does not know what is run there, or how often


class _Undecided(Exception):
    """The model does not know whether a condition holds."""


class _Partly(NamedTuple):
    """A value of which only so much is known."""

    may_be: Callable[[Value], bool]


def _fits(model: Value, real: Value) -> bool:
    if type(model) is _Partly:
        return model.may_be(real)
    if type(model) is type(real) is list:
        return len(model) == len(real) and all(map(_fits, model, real))
    return is_plain(model) and written(model) == written(real)


class _OneState:
    """What the model's values are in it, in the form that a real run gives its own."""

    def __init__(self, valuation: Valuation, tables: dict[Value, Value]) -> None:
        """`tables` is for those that are the same in every state, by id."""
        self._valuation, self._tables, self._of_terms = valuation, tables, dict[Value, Value]()
        self._generators: dict[int, Iterator[tuple[SpotNumber | Event, Value]]] = {}
        self.undecided: set[SpotNumber | Event] = set()

    def events(self, log: Log) -> Iterator[tuple[SpotNumber | Event, Value]]:
        """A generator was run ahead, but its events come only as its items are taken."""
        last, holds = None, None
        for path, what, value in log:
            if path != last:
                last, holds = path, self._valuation.holds(path)
            if holds is None:
                self.undecided.add(what)
            elif holds and what is Event.TAKEN:
                for event in self._generators.setdefault(id(value), self.events(value)):
                    if event[0] is Event.YIELDED:
                        break
                    yield event
            elif holds:
                yield what, value

    def matches(self, value: Value, real: bytes) -> bool:
        data = self._data(value, DEEPEST)
        try:
            return written(data) == real
        except ValueError:  # some of it is only partly known
            return _fits(data, marshal.loads(real))

    def has_the_same(self, values: list[Value], real: list[bytes]) -> bool:
        """In any order."""
        data = [self._data(value, DEEPEST) for value in values]
        return is_plain(data) and sorted(map(written, data)) == sorted(real)

    def _data(self, value: Value, depth: int) -> Value:
        kind = type(value)
        if kind is Term:
            if (value, depth) not in self._of_terms:
                self._of_terms[value, depth] = self._of_term(value, depth)
            return self._of_terms[value, depth]
        if kind is tuple and depth:
            if (name := (id(value), depth)) in self._tables:
                return self._tables[name]
            there = [v for v in value if type(v) is not Maybe or self._holds(v.guard)]
            items = [self._data(each, depth - 1) for each in there]
            return self._tables.setdefault(name, items) if is_plain(value) else items
        if kind is tuple:
            return ...
        if kind is Maybe:
            return self._data(value.value, depth)
        if kind is Union:
            return self._data(value.first if self._holds(value.condition) else value.second, depth)
        if kind is Unordered:
            pairs = self._data(value.pairs, depth + 1)
            if not is_plain([key for key, _ in pairs]):
                raise _Undecided
            return sorted(pairs, key=lambda pair: written(pair[0]))
        if kind is Rope and (found := self._valuation.text(value)) is not UNKNOWN:
            return found
        if kind is Rope:
            (low, high), own = self._valuation.range(text.length(value)), type(value.empty)
            return _Partly(lambda real: type(real) is own and low <= len(real) <= high)
        return _Partly(lambda real: True) if value is UNKNOWN else value

    def _of_term(self, term: Term, depth: int) -> Value:
        if (found := self._valuation.value(term)) is not UNKNOWN:
            return self._data(found, depth)
        if term.is_integer:
            low, high = self._valuation.range(term)
            return _Partly(lambda real: isinstance(real, int) and low <= real <= high)
        return _Partly(lambda real: any(real == self._data(v, depth) for v in term.data.values))

    def _holds(self, condition: Value) -> bool:
        if (holds := self._valuation.holds((condition,))) is None:
            raise _Undecided
        return holds


def _departure(log: Log, state: _OneState, real: dict[SpotNumber, list[bytes]]) -> int | None:
    """A spot with a value that is not the model's. `state.undecided` gets those left in doubt."""
    model, left = defaultdict[Value, list[Value]](list), sum(map(len, real.values()))
    for what, value in state.events(log):
        if what is Event.ENDED or (what is Event.MAY_END and not left):
            break
        if what is not Event.MAY_END:
            model[what].append(value)
            left -= 1
    if state.undecided & {Event.YIELDED, Event.TAKEN, Event.ENDED}:
        state.undecided |= {*model, *real}
    for spot in sorted({*model, *real} - state.undecided):
        values, seen = model[spot], real.get(spot, [])
        with suppress(_Undecided):
            if len(values) == len(seen) and all(map(state.matches, values, seen)):
                continue
            # The model takes all groups ahead of time, and so may have more, or another order.
            if len(values) <= len(seen) and not state.has_the_same(values, seen):
                return int(spot)
        state.undecided.add(spot)
    return None


def compare(
    encoder: TracedEncoder, variables: Variables, trials: dict[Valuation, StateShape], job: ProofJob
) -> ValueComparison:
    on_loading, by_shape = encoder.trace.log, dict[StateShape, Log]()
    for shape in dict.fromkeys(trials.values()):
        run_shape(encoder.run, state_text(shape, variables.profile, variables.game), job)
        by_shape[shape] = encoder.trace.log
    inputs = [text_of(variables.state(shape, each.assignment)) for each, shape in trials.items()]
    real_runs = encoder.really_run(inputs, job.takes_argument)
    if len(real_runs) != 1 + len(inputs):
        raise Refusal(DOES_NOT_RUN)
    runs = [(on_loading, Valuation({})), *((by_shape[s], each) for each, s in trials.items())]
    tables, lines, uncompared = dict[Value, Value](), encoder.trace.lines, set[int]()
    for (log, valuation), real in zip(runs, real_runs, strict=True):
        if (spot := _departure(log, state := _OneState(valuation, tables), real)) is not None:
            return ValueComparison(lines[spot], uncompared)
        uncompared |= {lines[what] for what in state.undecided if not isinstance(what, Event)}
    return ValueComparison(None, uncompared)
