"""Which states to try: enough that every site has had two values, and every error has happened."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from operator import eq
from typing import NamedTuple

from monocheck.prover.fields import StateShape, Variables, assignment_of, shape_of, text_of
from monocheck.prover.job import Prediction
from monocheck.prover.machine.sites import Sighting, Site, coverage, happening, sites
from monocheck.prover.machine.trace import UNKNOWN
from monocheck.prover.maximise.problem import WorkBudget
from monocheck.prover.stops import ShapeRun, Stop
from monocheck.prover.terms.logic import all_of, negate, same
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Value, is_integer
from monocheck.prover.trials.probes import telling_values
from monocheck.prover.trials.solving import SolvedState, Solver
from monocheck.prover.trials.valuation import Valuation
from monocheck.spec.compression.state import State

_WORK_FOR_A_SITE, _DRAWS_FOR_A_SITE = 1_000_000, 4_000_000  # in counted microseconds
_WORK, _WORK_FOR_PROBES = 8_000_000, 1_000_000  # for each unit of effort
_SAMPLED = 4  # states of the search whose values are compared
_WORK_FOR_A_PROBE = 50_000
_DRAWS_OF_THE_FIRST_SHAPE = 8  # they close most sites, which then cost the later shapes nothing


class _StopKind(NamedTuple):
    line: int
    is_an_error: bool
    lacks_newline: bool


class Trials:
    """Give it the run of each shape, and then call `solve`."""

    def __init__(self, variables: Variables, sample: Iterable[State], effort: int) -> None:
        self._variables, self._allowance = variables, WorkBudget(_WORK * effort)
        self._solver = Solver(variables, self._allowance)
        self._sample = defaultdict[StateShape, list[State]](list)
        for state in sample:
            self._sample[shape_of(state)].append(state)
        self.runs: dict[StateShape, ShapeRun] = {}
        self._stops: dict[_StopKind, Site] = {}
        self._error_lines: set[int | None] = {None}  # at which a state that is tried may end
        self._base, self._effort = Valuation({}), effort
        self._tried = defaultdict[StateShape, list[Valuation]](list)
        self.predictions: dict[State, Prediction] = {}
        self.telling: dict[Valuation, StateShape] = {}  # each showed something that none before did
        self._coverage = 0

    def add(self, shape: StateShape, run: ShapeRun) -> None:
        doubtful = [stop for stop in run.stops if stop.error_line is not None] + run.lacking_newline
        run.sightings.extend(self._sighting(stop, stop in run.lacking_newline) for stop in doubtful)
        self.runs[shape] = run
        for state in self._sample[shape]:  # no author can know these beforehand
            self.predict(state, is_telling=len(self.runs) == 1 and len(self.telling) < _SAMPLED)
        for _ in range(_DRAWS_OF_THE_FIRST_SHAPE if len(self.runs) == 1 else 0):
            self._base = Valuation(self._solver.any_state(shape))
            self._try(shape, self._base)
        # The decks are most of the work, and the same in every shape.
        drawn = self._solver.any_state(shape, decks_of=self._base.assignment)
        before, self._coverage = self._coverage, coverage()
        self._try(shape, Valuation(drawn, self._base), is_telling=self._coverage > before)

    def _sighting(self, stop: Stop, lacks_newline: bool) -> Sighting:
        kind = _StopKind(stop.line, stop.error_line is not None, lacks_newline)
        self._stops.setdefault(kind, happening(stop.line))
        return Sighting(self._stops[kind], True, stop.path)

    def predict(self, state: State, *, is_telling: bool = False) -> None:
        valuation = Valuation(assignment_of(self._variables, state))
        self._try(shape_of(state), valuation, is_telling=is_telling)

    def _try(
        self,
        shape: StateShape,
        valuation: Valuation,
        *,
        is_rare: bool = False,
        is_telling: bool = False,
    ) -> None:
        run = self.runs[shape]
        if run.probes:
            self._tried[shape].append(valuation)
        for site, value, path in run.sightings:
            known = valuation.value(value) if site.is_open and valuation.holds(path) else UNKNOWN
            if known is not UNKNOWN:
                is_telling |= site.take(known)
        run.sightings[:] = [each for each in run.sightings if each.site.is_open]
        outcomes = []
        for stop in run.stops:
            if (holds := valuation.holds(stop.path)) is not False:
                outcomes.append(valuation.outcome(stop.output, stop.error_line))
                is_rare |= stop.error_line not in self._error_lines
                self._error_lines.add(stop.error_line)
            if holds:  # the model goes on past an error, but the program does not
                break
        if is_rare or is_telling:
            self.telling[valuation] = shape
        state = self._variables.state(shape, valuation.assignment)
        if is_rare or state not in self.predictions:
            self.predictions[state] = Prediction(text_of(state), tuple(outcomes), is_rare)

    def solve(self) -> tuple[list[int], bool]:
        """The lines that are left untried, and whether every output ends with a newline."""
        by_site = defaultdict[Site, dict[Sighting, list[StateShape]]](dict)
        for shape, run in self.runs.items():
            for each in dict.fromkeys(run.sightings):
                # What the model leaves unknown it takes at its worst, unless control rests on it.
                if each.site.is_a_test or not each.value.support & UNKNOWN_SUPPORT:
                    by_site[each.site].setdefault(each, []).append(shape)
        untried = [site for site, seen in by_site.items() if not self._settle(site, seen)]
        self._probe()
        lacking = (site for kind, site in self._stops.items() if kind.lacks_newline)
        ends_a_line = all(site.is_open and site not in untried for site in lacking)
        if len(self._error_lines) > 1:  # only the model says that the error keeps these from a run
            untried += [site for site in sites.values() if not site.arrival]
        return sorted({site.line for site in untried}), ends_a_line

    def _probe(self) -> None:
        """Tries rare values, the rarest first, while the work lasts. No proof waits for them."""
        self._allowance.left = _WORK_FOR_PROBES * self._effort
        wanted = [
            (share, shape, each, value)
            for shape, run in self.runs.items()
            for each in run.probes
            for share, value in telling_values(each.value)
        ]
        for _, shape, (_, term, path), value in sorted(wanted, key=lambda each: each[0]):
            if self._allowance.is_spent:
                return
            having = [v for v in self._tried[shape] if v.holds(path) and v.value(term) == value]
            if having:
                self.telling[max(having, key=self.telling.__contains__)] = shape
                continue
            with self._allowance.at_most(_WORK_FOR_A_PROBE):
                found = self._solver.solve(all_of([*path, _is(term, value)]), [shape])
            if not isinstance(found, bool):
                self._try(shape, Valuation(found.assignment), is_telling=True)

    def _settle(self, site: Site, seen: dict[Sighting, list[StateShape]]) -> bool:
        """Whether it has been given two values, or is shown to have no more than one."""
        for _ in range(2 - len(site.values)):
            found = self._search((_goal(each), shapes) for each, shapes in seen.items())
            if isinstance(found, bool):
                return not found and site.room >= 0
            self._try(found.shape, Valuation(found.assignment), is_rare=True)
        return not site.is_open

    def _search(self, goals: Iterable[tuple[Value, list[StateShape]]]) -> SolvedState | bool:
        """A state that meets one of the goals, or else whether there may be one."""
        draws = deque[Iterator[SolvedState | None]]()
        with self._allowance.at_most(_WORK_FOR_A_SITE):
            for goal, shapes in goals:
                found = self._solver.solve(goal, shapes)
                if not isinstance(found, bool):
                    return found
                if found:
                    draws.append(self._solver.draw(goal, shapes[0]))
        may_hold = bool(draws)
        with self._allowance.at_most(_DRAWS_FOR_A_SITE):
            while draws and not self._allowance.is_spent:
                if (drawn := next(draws[0], False)) is False:
                    draws.popleft()
                elif drawn:
                    return drawn
                draws.rotate()
        return may_hold


def _is(value: Value, plain: Value) -> Value:
    is_a_number = is_integer(value) and is_integer(plain)
    return same(value, plain) if is_a_number else tabulate(eq, value, plain)


def _goal(seen: Sighting) -> Value:
    """The condition under which it gives its site a new value."""
    return all_of([*seen.path, *(negate(_is(seen.value, old)) for old in seen.site.values)])
