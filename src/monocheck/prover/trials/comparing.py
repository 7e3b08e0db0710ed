"""Holding the value of each expression to real runs.

Outputs alone would not do: a wrong value may count only where two rare conditions hold at once.
"""

from collections import Counter
from contextlib import suppress

from monocheck.prover.fields import StateShape, Variables, state_text, text_of
from monocheck.prover.job import ProofJob
from monocheck.prover.machine.trace import (
    UNKNOWN,
    ByPath,
    SpotNumber,
    Tally,
    TracedEncoder,
    Unordered,
    fingerprint,
)
from monocheck.prover.machine.values import Maybe, Rope, Union
from monocheck.prover.stops import run_shape
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Refusal, Term, Value
from monocheck.prover.trials.valuation import Valuation

DOES_NOT_RUN = "an encoder that does not run once its values are watched"


class _NotKnown(Exception):
    pass


class _Data:
    """What the model's values are in one state, in the form that a real run gives its own."""

    def __init__(self, valuation: Valuation, tables: dict[int, Value]) -> None:
        """`tables` is for those that are the same in every state, by id."""
        self._valuation, self._tables, self._of_terms = valuation, tables, dict[Term, Value]()
        self.holds = valuation.holds

    def fingerprint(self, value: Value) -> str:
        with suppress(_NotKnown):
            return fingerprint(self.of(value))
        return ""

    def of(self, value: Value) -> Value:
        kind = type(value)
        if kind is Term:
            if value not in self._of_terms:
                self._of_terms[value] = self.of(self._valuation.value(value))
            return self._of_terms[value]
        if kind is tuple:
            if id(value) in self._tables:
                return self._tables[id(value)]
            items = [self.of(v) for v in value if type(v) is not Maybe or self.of(v.guard)]
            return self._tables.setdefault(id(value), items) if is_plain(value) else items
        if kind is Maybe:
            return self.of(value.value)
        if kind is Union:
            return self.of(value.first if self.of(value.condition) else value.second)
        if kind is Unordered:
            return sorted(self.of(value.pairs), key=fingerprint)
        if (found := self._valuation.text(value) if kind is Rope else value) is UNKNOWN:
            raise _NotKnown
        return found


def _first_departure(noted: ByPath, data: _Data, real: Tally) -> SpotNumber | None:
    """The model may compute more than the program does, as after an error, and in another order."""
    left, unknown = Counter(real), Counter[SpotNumber]()
    fingerprints: dict[int, str] = {}  # by id, and empty where the value is not known
    for path, values in noted.items():
        for spot, value in values if data.holds(path) is not False else ():
            if id(value) not in fingerprints:
                fingerprints[id(value)] = data.fingerprint(value)
            if known := fingerprints[id(value)]:
                left[spot, known] -= 1
            else:
                unknown[spot] += 1
    for (spot, _), count in (+left).items():
        unknown[spot] -= count
        if unknown[spot] < 0:
            return spot
    return None


def departing_line(
    encoder: TracedEncoder,
    variables: Variables,
    trials: dict[Valuation, StateShape],
    job: ProofJob,
) -> int | None:
    """Where a real run of one of these states has a value that the model does not give it."""
    on_loading, by_shape = encoder.trace.take(), dict[StateShape, ByPath]()
    for shape in dict.fromkeys(trials.values()):
        run_shape(encoder.run, state_text(shape, variables.profile, variables.game), job)
        by_shape[shape] = encoder.trace.take()
    inputs = [text_of(variables.state(shape, each.assignment)) for each, shape in trials.items()]
    tallies = encoder.really_run(inputs, job.takes_argument)
    if len(tallies) != 1 + len(inputs):
        raise Refusal(DOES_NOT_RUN)
    runs = [
        (on_loading, Valuation({})),
        *((by_shape[shape], each) for each, shape in trials.items()),
    ]
    tables: dict[int, Value] = {}
    for (noted, valuation), tally in zip(runs, tallies, strict=True):
        if (spot := _first_departure(noted, _Data(valuation, tables), tally)) is not None:
            return encoder.trace.lines[spot]
    return None
