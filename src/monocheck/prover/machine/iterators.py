"""Iterators. A generator pushes its items to its consumer, from within its own branches."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import Event, HeapCell, Log, Scope, machine
from monocheck.prover.machine.values import Items, Maybe, Union, contents, unguarded
from monocheck.prover.terms.logic import less
from monocheck.prover.terms.meter import meter
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.term import Mutable, Refusal, Value

Consumer = Callable[[Value], Value]
End = Callable[[], NoReturn]  # leaves for wherever an exhausted iterator leads

_ITEMS_COPIED_A_UNIT = 200  # of work
_FRESH, _SPENT, _OUT_OF_REACH = object(), object(), object()


class Lazy(Mutable):
    def pull(self, end: End) -> Value:
        raise NotImplementedError

    def each(self, consume: Consumer) -> None:
        machine.loop(lambda scope: consume(self.pull(partial(machine.jump, scope))))


class IteratorState(HeapCell):
    """How far an iterator has come."""

    is_lent = False  # to a generator that has been run ahead

    def get(self) -> Value:
        if self.is_lent or self.value is _OUT_OF_REACH or type(self.value) is Union:
            raise Refusal(
                "an iterator that a generator also reads, or that some paths left half read"
            )
        if any(StopIteration not in handler.errors for handler in machine.handlers):
            # An error leaves each kind in a state of its own.
            raise Refusal("an iterator within try")
        return machine.read(self)


class Cursor(Lazy):
    """Over a list as it is at each step, or over fixed items."""

    def __init__(self, source: Items | ListCell, epoch: int | None = None) -> None:
        self._source, self._place = source, IteratorState(0, epoch)
        self._certain: Items = ()  # the latest items, if none of them may be missing

    def pull(self, end: End) -> Value:
        at, source = self._place.get(), self._source
        items = source if isinstance(source, tuple) else machine.read(source)
        if items is not self._certain:
            if not isinstance(source, tuple) and len(items) > 2 * sequences.MOST_ITEMS:
                raise Refusal("an iterator over so long a list")
            self._certain = items if sequences.is_certain(items) else ()
        if items is self._certain and type(at) is int and at < len(items):
            machine.write(self._place, at + 1)
            return items[at]

        def finish() -> NoReturn:
            if not isinstance(source, tuple):
                machine.write(self._place, 2 * sequences.MOST_ITEMS + len(items))  # for good
            end()

        machine.branch(less(at, sequences.count(items)), lambda: None, finish)
        item = sequences.item_at(items, at)
        machine.write(self._place, add(at, 1))
        return item

    def held(self) -> tuple[Value, ...]:
        return self._source, self._place

    def expire(self) -> None:
        self._place.is_lent = True

    def each(self, consume: Consumer) -> None:
        at, source = self._place.get(), self._source
        items = source if isinstance(source, tuple) else machine.read(source)
        if type(at) is not int or at or sequences.is_certain(items):
            return super().each(consume)
        machine.write(self._place, _OUT_OF_REACH)
        each_item(source, consume)
        return machine.write(self._place, 2 * sequences.MOST_ITEMS + len(items))


class TakenAhead(Cursor):
    """Over items that were all taken from a container at once, so it must stay as it is."""

    def __init__(self, items: Items, container: HeapCell | None, epoch: int | None = None) -> None:
        super().__init__(items, epoch)
        self._container, self._then = container, container and container.value

    def _check(self) -> None:
        if self._container and machine.read(self._container) is not self._then:
            raise Refusal("a container that changes while it is looped over")

    def pull(self, end: End) -> Value:
        self._check()
        return super().pull(end)

    def each(self, consume: Consumer) -> None:
        def turn(item: Value) -> None:
            consume(item)
            self._check()

        self._check()
        super().each(turn)


class Pulled(Lazy):
    def __init__(self, step: Callable[[End], Value]) -> None:
        self._step = step

    def pull(self, end: End) -> Value:
        return self._step(end)


def each_item(source: Items | ListCell, consume: Consumer) -> None:
    items = source if isinstance(source, tuple) else machine.read(source)
    if sequences.is_certain(items):
        for at, item in enumerate(items, 1):
            consume(item)
            if not isinstance(source, tuple) and source.value is not items:
                rest = Cursor(source)
                rest._place.value = at
                return rest.each(consume)
        return None

    def consume_unchanged(value: Value) -> None:
        consume(value)
        if not isinstance(source, tuple) and source.value is not items:
            raise Refusal("a list of uncertain length that changes while it is looped over")

    if sequences.has_gaps(items):
        for guard, value in map(unguarded, items):
            machine.branch(guard, partial(consume_unchanged, value))
        return None
    # Leaving at the first missing item keeps what the earlier turns did certain.
    scope = Scope()

    def turns() -> None:
        for item in items:
            if type(item) is Maybe:
                machine.leave_unless(item.guard, scope)
            consume_unchanged(unguarded(item)[1])

    machine.within(scope, turns)
    return None


def collect(produce: Callable[[Consumer], Value]) -> Items:
    def add_one(item: Value) -> None:
        meter.left -= len(found.value) // _ITEMS_COPIED_A_UNIT
        machine.write(found, (*found.value, item))

    found = HeapCell(())
    produce(add_one)
    items: Items = found.value
    return items


class Producer(Lazy):
    """A generator. `produce` runs its whole body, and hands each item to a consumer."""

    def __init__(self, produce: Callable[[Consumer], Value]) -> None:
        self._produce, self._state = produce, IteratorState(_FRESH)
        self._depends_on: dict[HeapCell, Value] = {}
        self._ahead: Cursor | None = None
        self._log: Log | None = None if machine.log is None else []
        self._yielded: list[tuple[Value, list[Value]]] = []  # what can change, as it was then

    def _check_fresh(self) -> None:
        if self._state.get() is not _FRESH:
            raise Refusal("a generator or a filter that is read again after its end")

    def each(self, consume: Consumer) -> None:
        if self._ahead:
            return super().each(consume)
        self._check_fresh()
        machine.write(self._state, _OUT_OF_REACH)
        self._produce(consume)
        return machine.write(self._state, _SPENT)

    def pull(self, end: End) -> Value:
        self._check_fresh()
        self._ahead = self._ahead or self._run_ahead()
        self.check_unchanged()
        machine.record(Event.TAKEN, self._log)
        return self._ahead.pull(end)

    def check_unchanged(self) -> None:
        if any(cell.value is not value for cell, value in self._depends_on.items()):
            raise Refusal("a generator that is read by steps, while what it reads changes")
        for item, then in self._yielded:
            if [*map(id, contents(item))] != [*map(id, then)]:
                raise Refusal("a generator that is read by steps, while what it yields changes")
        if machine.reads is not None:
            machine.reads |= self._depends_on

    def _run_ahead(self) -> Cursor:
        """To take one item, all are made at once, for every path. Nothing may be able to tell."""

        def offer(consume: Consumer, item: Value) -> None:
            if then := [*contents(item)]:
                self._yielded.append((item, then))
            machine.record(Event.YIELDED)
            consume(item)

        start = machine.mark()
        items, reads = machine.in_isolation(
            lambda: collect(lambda consume: self._produce(partial(offer, consume))), self._log
        )
        for cell, old in machine.changed_since(start).items():
            if type(cell) is not IteratorState:
                raise Refusal("a generator with side effects that is read by steps")
            cell.value, cell.is_lent = old, True
        self._depends_on = {cell: cell.value for cell in reads if cell.epoch < start.epoch}
        return Cursor(items, self._state.epoch)
