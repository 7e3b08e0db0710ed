"""Control flow. Both sides of a branch on the state are run, and their effects merged.

All that a program can change is in cells. Every write is kept in a history, so the store as it was
at an earlier mark can be read back.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from itertools import accumulate
from operator import is_
from typing import NamedTuple, NoReturn

from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.sites import Sighting, Site, happening, site_of_cases
from monocheck.prover.machine.values import Rope, Union
from monocheck.prover.terms.logic import all_of, any_of, both, opposite
from monocheck.prover.terms.meter import CALL_WORK, WRITE_WORK, WorkSpent, meter
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import (
    UNKNOWN_SUPPORT,
    Condition,
    Hazard,
    Mutable,
    Raised,
    Refusal,
    Term,
    Value,
    hazards,
    lines,
    unknown,
)

Action = Callable[[], Value]
MOST_TURNS = 2_000  # of one loop whose count depends on the state
_DEEPEST_CALL = 200
_PROBES_OF_A_SITE, _PROBES_OF_A_LINE = 4, 32
_CONSTANTS_OF_A_SITE = 2
_CONDITIONS_A_UNIT = 16  # of work, in a walk along the path


class PathEnded(BaseException):
    """The path has jumped to the end of a scope, or the program has crashed on it."""


class HeapCell(Mutable):
    __slots__ = ("epoch", "value")

    def __init__(self, value: Value, epoch: int | None = None) -> None:
        """`epoch` is for a cell that is made on first use, but belongs to an older object."""
        self.value, self.epoch = value, machine.epoch if epoch is None else epoch

    def held(self) -> tuple[Value, ...]:
        return (self.value,)


class _Mark(NamedTuple):
    writes: int
    epoch: int  # a cell of this epoch or a later one did not exist yet


class _Jump(NamedTuple):
    condition: Condition  # since the scope began
    mark: _Mark
    value: Value


class Scope:
    """What a `return`, `break`, `continue` or caught error jumps to the end of."""

    __slots__ = ("_joined", "_path", "depth", "jumps")

    def __init__(self) -> None:
        self.jumps: list[_Jump] = []
        self.depth = 0
        self._path: list[Term] = []
        self._joined: list[Value] = [True]

    def condition(self, whole_path: list[Term]) -> Value:
        """All that has been assumed since it began. A long loop asks at every turn."""
        path = whole_path[self.depth :]
        meter.left -= len(path) // _CONDITIONS_A_UNIT
        shared = [*map(is_, path, self._path), False].index(False)
        self._joined[shared:] = accumulate(path[shared:], both, initial=self._joined[shared])
        self._path = path
        return self._joined[-1]


class Handler(NamedTuple):
    errors: tuple[type[BaseException], ...]
    scope: Scope
    value: Value = None  # of the jump


class Crash(NamedTuple):
    path: tuple[Condition, ...]  # it happens where all of these hold
    output: Value  # by then
    error: type[BaseException]
    line: int


class Event(Enum):
    """What a log holds beside the values of expressions."""

    YIELDED = auto()  # by a generator that is run ahead, into a log of its own
    TAKEN = auto()  # from such a generator; the value is its log
    ENDED = auto()  # the program
    MAY_END = auto()  # in an error that the model passes over


Log = list[tuple[tuple[Condition, ...], int | Event, Value]]  # each after its path


class Machine:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.epoch = self._open_jumps = self._errors = self._decisions = 0
        self.history: list[tuple[HeapCell, Value]] = []
        self.path: list[Term] = []  # the conditions under which this point is reached
        self._known: list[Term] = []  # each joined with the earlier ones on its axes
        self.handlers: tuple[Handler, ...] = ()
        self.reads: dict[HeapCell, Value] | None = None  # kept while a generator is run ahead
        self.crashes: list[Crash] = []
        self.passed_over: list[Crash] = []  # errors of operations, once there was output
        self.sightings: list[Sighting] = []
        self.probes: list[Sighting] = []  # terms whose rare values are worth a run
        self.output = HeapCell(b"", epoch=0)
        self.log: Log | None = None  # kept only for a comparison with real runs
        self.world: Value = None  # the front end's own state, such as the input that is left
        hazards.clear()
        lines[:] = [0]

    def read(self, cell: HeapCell) -> Value:
        if self.reads is not None:
            self.reads.setdefault(cell, cell.value)
        return cell.value

    def write(self, cell: HeapCell, value: Value) -> None:
        meter.left -= WRITE_WORK
        if meter.left < 0:
            raise WorkSpent
        if hazards:
            self.settle()
        if cell.epoch < self.epoch:
            self.history.append((cell, cell.value))
        cell.value = value

    def record(self, what: int | Event, value: Value = None) -> None:
        if self.log is not None:
            self.log.append((tuple(self.path), what, value))

    def note(self, site: Site, value: Value) -> Value:
        """The program has computed this value there."""
        if type(value) is Term:
            if site.is_open:
                self.sight(site, value)
            if len(site.probed) < _PROBES_OF_A_SITE:
                self._probe(site, value)
        elif type(value) is Union:
            self._probe_case(value.condition)
        elif type(value) is Rope:
            size = getattr(value.pieces[0], "length", None)  # where nothing else of it is known
            if type(size) is Term and len(site.probed) < _PROBES_OF_A_SITE:
                self._probe(site, size)
        elif isinstance(value, int) and len(site.constants) < _CONSTANTS_OF_A_SITE:
            site.constants.add(value)
        return value

    def sight(self, site: Site, value: Value) -> None:
        if site.room >= 0:
            site.room -= 1 + len(self.path)
            self.sightings.append(Sighting(site, value, tuple(self.path)))

    def _probe(self, site: Site, term: Term) -> None:
        """Every seat has the same tables, so one stands for all. A condition's says too little."""
        is_a_table = term.operation == "lookup" and len(term.data.values) > 2
        name = term.data if is_a_table else term
        if name not in site.probed and not term.support & UNKNOWN_SUPPORT:
            site.probed.add(name)
            self.probes.append(Sighting(site, term, tuple(self.path)))

    def _probe_case(self, condition: Condition | None) -> None:
        """The model tells two cases apart, perhaps deep in a library function."""
        site = site_of_cases(lines[-1])
        if type(condition) is Term and len(site.probed) < _PROBES_OF_A_LINE:
            self._probe(site, condition)

    def mark(self) -> _Mark:
        self.epoch += 1
        return _Mark(len(self.history), self.epoch)

    def changed_since(self, mark: _Mark) -> dict[HeapCell, Value]:
        """With the values that they had then."""
        later = reversed(self.history[mark.writes :])
        return {cell: old for cell, old in later if cell.epoch < mark.epoch}

    def rewind(self, mark: _Mark) -> None:
        """Give the cells the values that they had then. What was output stays."""
        for cell, old in self.changed_since(mark).items():
            if cell is not self.output:
                cell.value = old

    def is_uneventful(self) -> bool:
        """Whether nothing has been assumed, output or raised."""
        return not (self.path or self.crashes or hazards or self._has_output())

    def _has_output(self) -> bool:
        return type(self.output.value) is not bytes or bool(self.output.value)

    def _given_path(self, condition: Term) -> Condition:
        meter.left -= len(self._known) // _CONDITIONS_A_UNIT
        for known in reversed(self._known):
            if known.args == condition.args:
                return both(known, condition)
        return condition

    def decide(self, condition: Condition) -> Condition:
        """True or False, if the path leaves no doubt."""
        if type(condition) is not Term:
            return condition
        self._decisions += 1
        if not self.path:
            return condition
        if self._given_path(condition) is False:
            return False
        return True if self._given_path(opposite(condition)) is False else condition

    def _assume(self, condition: Condition) -> None:
        if condition is False:  # no state comes this way
            raise PathEnded
        if type(condition) is Term:
            known = self._given_path(condition)
            self._known.append(known if type(known) is Term else condition)
            self.path.append(condition)

    def _unwind(self, depth: int) -> list[Term]:
        dropped = self.path[depth:]
        del self.path[depth:], self._known[depth:]
        return dropped

    def _side(self, condition: Term, action: Action) -> tuple[list[Term] | None, Value]:
        """What else holds at its end, or None if no path gets there; and its value."""
        depth, handlers, where = len(self.path), self.handlers, lines[:]
        self._assume(condition)
        try:
            value = self.attempt(action)
        except PathEnded:
            self._unwind(depth)
            self.handlers, lines[:] = handlers, where
            return None, None
        return self._unwind(depth)[1:], value

    def attempt(self, action: Action) -> Value:
        """Run it, and throw what its operations raise while their path is still the machine's."""
        try:
            value = action()
        except Raised as raised:
            self.throw(raised.error)
        if hazards:
            self.settle()
        return value

    def branch(self, condition: Condition, then: Action, otherwise: Action = lambda: None) -> Value:
        if hazards:
            self.settle()
        condition = self.decide(condition)
        if type(condition) is not Term:
            return then() if condition else otherwise()
        self._probe_case(condition)
        start, jumps = self.mark(), self._open_jumps
        if_then, first = self._side(condition, then)
        before = self.changed_since(start)
        after_then = {cell: cell.value for cell in before}
        self._store(before)
        middle = self.mark()
        if_otherwise, second = self._side(opposite(condition), otherwise)
        if if_then is None and if_otherwise is None:
            raise PathEnded
        at_then = self.changed_since(middle) | after_then
        if if_then is not None and if_otherwise is not None:
            self._store({c: merge(condition, value, c.value) for c, value in at_then.items()})
            self._assume(merge(condition, all_of(if_then), all_of(if_otherwise)))
            return merge(condition, first, second)
        if if_then is not None:
            self._store(at_then)
        # After a crash the path may as well go on: that can only add to the output.
        if self._open_jumps > jumps:
            self._assume(opposite(condition) if if_then is None else condition)
        for each in if_then or if_otherwise or ():
            self._assume(each)
        return second if if_then is None else first

    def _store(self, values: dict[HeapCell, Value]) -> None:
        for cell, value in values.items():
            if cell.value is not value:
                self.write(cell, value)

    def split(self, value: Value, action: Callable[[Value], Value]) -> Value:
        """Run the action on each member of a union."""
        if type(value) is not Union:
            return action(value)
        return self.branch(
            value.condition,
            lambda: self.split(value.first, action),
            lambda: self.split(value.second, action),
        )

    def jump(self, scope: Scope, value: Value = None) -> NoReturn:
        if hazards:
            self.settle()
        self._open_jumps += 1
        scope.jumps.append(_Jump(scope.condition(self.path), self.mark(), value))
        raise PathEnded

    def within(self, scope: Scope, action: Action) -> Value:
        """The action's value, or that of a jump to the scope's end."""
        scope.depth, jumps, handlers = len(self.path), self._open_jumps, self.handlers
        calls = len(lines)
        try:
            value = self.attempt(action)
            if not scope.jumps:
                return value
            arrivals = [scope.condition(self.path)]
        except PathEnded:
            if not scope.jumps:
                raise
            arrivals, value = [], None
        self.handlers = handlers
        del lines[calls:]
        self._unwind(scope.depth)
        self._open_jumps -= len(scope.jumps)
        value = self._join(scope.jumps, value, is_reached=bool(arrivals))
        if self._open_jumps > jumps:
            self._assume(any_of([*arrivals, *(jump.condition for jump in scope.jumps)]))
        return value

    def _join(self, jumps: list[_Jump], value: Value, *, is_reached: bool) -> Value:
        then: dict[HeapCell, Value] = {}
        merged: dict[HeapCell, Value] = {}
        end = len(self.history)
        for condition, mark, result in reversed(jumps):
            then.update(reversed(self.history[mark.writes : end]))
            end, condition = mark.writes, condition if is_reached else True
            for cell, old in then.items():
                if cell.epoch < mark.epoch:
                    merged[cell] = merge(condition, old, merged.get(cell, cell.value))
            value, is_reached = merge(condition, result, value), True
        self._store(merged)
        return value

    def loop(self, turn: Callable[[Scope], Value]) -> Value:
        """Take turns until every path has jumped to the scope that each turn is given."""
        scope = Scope()

        def turns() -> NoReturn:
            while len(scope.jumps) <= MOST_TURNS:
                meter.spend(CALL_WORK)
                turn(scope)
            raise Refusal(f"a loop that may turn over {MOST_TURNS:,} times")

        return self.within(scope, turns)

    def leave_unless(self, condition: Condition, scope: Scope) -> None:
        if condition is not True:
            self.branch(condition, lambda: None, lambda: self.jump(scope))

    def throw(self, error: type[BaseException]) -> NoReturn:
        if hazards:
            self.settle()
        self._errors += 1
        for handler in reversed(self.handlers):
            if issubclass(error, handler.errors):
                self.jump(handler.scope, handler.value)
        self.record(Event.ENDED)
        self.crashes.append(Crash(tuple(self.path), self.output.value, error, lines[-1]))
        raise PathEnded

    def settle(self) -> None:
        """Throw the errors of the operations since the last effect, where something catches them.

        An error that ends the program can be passed over, since it only cuts the output short.
        """
        met: list[Hazard] = hazards[:]
        hazards.clear()
        self._errors += 1
        for error, condition in met:
            self._probe_case(condition)
            if any(issubclass(error, handler.errors) for handler in self.handlers):
                if condition is None:
                    raise Refusal(f"catching the {error.__name__} that this may raise")
                self.branch(condition, lambda: self.throw(error))  # noqa: B023
                continue
            self.record(Event.MAY_END)
            if self._has_output():
                when = tabulate(bool, unknown(0, 1)) if condition is None else condition
                self.passed_over.append(
                    Crash((*self.path, when), self.output.value, error, lines[-1])
                )

    def in_isolation(self, action: Action, log: Log | None) -> tuple[Value, dict[HeapCell, Value]]:
        """A generator's items on any path, and the cells that it read."""
        if hazards:
            self.settle()
        outer = self.path, self._known, self.reads, self.crashes, self.log
        reads: dict[HeapCell, Value] = {}
        self.path, self._known, self.reads, self.crashes, self.log = [], [], reads, [], log
        with suppress(PathEnded):
            value = self.attempt(action)
        if self.crashes:  # the items before the crash may be all that is taken
            raise Refusal("an error that may come in a generator that is read by steps")
        self.path, self._known, self.reads, self.crashes, self.log = outer
        return value, reads

    def watching(self, action: Action) -> tuple[Value, dict[HeapCell, Value] | None]:
        """Its value, and the older cells that it read, if nothing else can have mattered to it."""
        if hazards:
            self.settle()
        outer, reads = self.reads, dict[HeapCell, Value]()
        start, events = self.mark(), self._errors + self._decisions
        self.reads = reads
        try:
            value = action()
        finally:
            self.reads = outer
            if outer is not None:
                outer.update(reads | outer)
        if hazards or self._errors + self._decisions > events or self.changed_since(start):
            return value, None
        return value, {cell: old for cell, old in reads.items() if cell.epoch < start.epoch}

    def handling(self, handlers: tuple[Handler, ...], action: Action) -> Value:
        if hazards:
            self.settle()
        outer, self.handlers = self.handlers, handlers
        try:
            return self.attempt(action)
        finally:
            self.handlers = outer


machine = Machine()


def noting(site: Site, code: Callable[[Value], Value]) -> Callable[[Value], Value]:
    note = machine.note

    def run(given: Value) -> Value:
        site.arrival = site.arrival or happening(site.line)
        if site.arrival.is_open:
            machine.sight(site.arrival, True)
        return note(site, code(given))

    return run


def as_a_call(body: Action) -> Value:
    depth = len(lines)
    if depth > _DEEPEST_CALL:
        raise Refusal(f"calls that may nest over {_DEEPEST_CALL} deep")
    lines.append(lines[-1])
    value = body()
    del lines[depth:]
    return value
