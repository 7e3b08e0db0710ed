"""`itertools`."""

import itertools
import operator
import sys
from collections.abc import Callable
from functools import partial

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.control import HeapCell, Scope, machine
from monocheck.prover.machine.iterators import (
    Consumer,
    Cursor,
    End,
    IteratorState,
    Lazy,
    Producer,
    Pulled,
)
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import ABSENT, guarded, unguarded
from monocheck.prover.python.calls import call
from monocheck.prover.python.library.builtins import calling, taken_while, transformed
from monocheck.prover.python.objects import Closure, models, refusal
from monocheck.prover.python.operators import binary, get_item, identical
from monocheck.prover.python.protocols import (
    each,
    equal,
    items_of,
    iterator,
    size_of,
    truth,
)
from monocheck.prover.terms.arithmetic import at_least, modulo
from monocheck.prover.terms.logic import (
    any_of,
    both,
    greater,
    less,
    lesser,
    negate,
    same,
)
from monocheck.prover.terms.sums import add
from monocheck.prover.terms.tables import compute, is_plain, types_of
from monocheck.prover.terms.term import Refusal, Value, is_integer


def step_or_start(function: Value, so_far: Value, item: Value) -> Value:
    has_begun, value = unguarded(so_far)
    return machine.branch(has_begun, lambda: call(function, value, item), lambda: item)


def _combinatoric(function: Value, *args: Value, **named: Value) -> Lazy:
    """They only arrange their items, so the real function does as well on any values."""
    pools = len(args) if function is itertools.product else 1
    items = [items_of(source) for source in args[:pools]]
    if not all(map(sequences.is_certain, items)) or not is_plain((args[pools:], named)):
        raise Refusal(f"{function.__name__} of a length that depends on the state")
    return iterator(compute(lambda: tuple(function(*items, *args[pools:], **named))))


for _name in ("product", "combinations", "combinations_with_replacement", "permutations"):
    models(getattr(itertools, _name))(partial(_combinatoric, getattr(itertools, _name)))


@models(itertools.chain.from_iterable)
def _flatten(sources: Value) -> Lazy:
    outer = iterator(sources)
    return Producer(lambda consume: outer.each(lambda source: each(source, consume)))


models(itertools.chain)(lambda *sources: _flatten(sources))
models(itertools.starmap)(lambda f, source: transformed(source, lambda a: calling(f, *items_of(a))))


@models(itertools.count)
def _count(start: Value = 0, step: Value = 1) -> Lazy:
    place = IteratorState(start)

    def advance(end: End) -> Value:
        at = place.get()
        machine.write(place, binary(operator.add, at, step))
        return at

    return Pulled(advance)


@models(itertools.repeat)
def _repeat(value: Value, times: Value = None) -> Lazy:
    return (
        Pulled(lambda _: value) if times is None else iterator(sequences.repeated((value,), times))
    )


@models(itertools.islice)
def _islice(source: Value, *ends: Value) -> Lazy:
    if not 1 <= len(ends) <= 3 or not all(end is None or is_integer(end) for end in ends):
        raise refusal("islice", *ends)
    start, stop, step = (None, *ends, None) if len(ends) == 1 else (*ends, None)[:3]
    start = 0 if start is None else at_least(start, 0, ValueError)
    stop = None if stop is None else at_least(stop, 0, ValueError)
    step = 1 if step is None else at_least(step, 1, ValueError)
    inner, taken, wanted = iterator(source), IteratorState(0), IteratorState(start)

    def skip(end: End, scope: Scope) -> None:
        machine.leave_unless(less(taken.get(), wanted.get()), scope)
        inner.pull(end)
        machine.write(taken, add(taken.get(), 1))

    def advance(end: End) -> Value:
        if len(ends) > 1:
            machine.loop(partial(skip, end))
        machine.branch(stop is None or less(taken.get(), stop), lambda: None, end)
        item = inner.pull(end)
        machine.write(taken, add(taken.get(), 1))
        following = add(wanted.get(), step)
        machine.write(wanted, following if stop is None else lesser(following, stop))
        return item

    return Pulled(advance)


@models(itertools.zip_longest)
def _zip_longest(*sources: Value, fillvalue: Value = None) -> Lazy:
    iterators = [iterator(source) for source in sources]

    def advance(end: End) -> Value:
        row = [unguarded(_next_if_any(each)) for each in iterators]
        machine.branch(any_of(is_there for is_there, _ in row), lambda: None, end)
        return tuple(merge(is_there, item, fillvalue) for is_there, item in row)

    return Pulled(advance)


def _next_if_any(source: Lazy) -> Value:
    scope = Scope()
    return machine.within(scope, lambda: source.pull(partial(machine.jump, scope, ABSENT)))


def _batched(source: Value, n: Value) -> Lazy:
    inner, size = iterator(source), at_least(n, 1, ValueError)

    def advance(end: End) -> Value:
        batch = items_of(_islice(inner, size))
        return machine.branch(truth(batch), lambda: batch, end)

    return Pulled(advance)


if sys.version_info >= (3, 12):
    models(itertools.batched)(_batched)


@models(itertools.cycle)
def _cycle(source: Value) -> Lazy:
    """The first round is read as it goes, and kept."""
    inner, kept, turns = iterator(source), ListCell(()), IteratorState(0)

    def keep(item: Value) -> Value:
        machine.write(kept, (*machine.read(kept), item))
        return item

    def again(end: End) -> Value:
        at, size = turns.get(), size_of(kept)
        machine.branch(less(0, size), lambda: None, end)
        machine.write(turns, add(at, 1))
        return get_item(kept, modulo(at, greater(size, 1)))

    def advance(end: End) -> Value:
        is_new, item = unguarded(machine.branch(same(turns.get(), 0), fresh, lambda: ABSENT))
        return machine.branch(is_new, partial(keep, item), partial(again, end))

    fresh = partial(_next_if_any, inner)
    return Pulled(advance)


@models(itertools.takewhile)
def _take_while(test: Value, source: Value) -> Lazy:
    return taken_while(iterator(source), lambda item: truth(calling(test, item)))


@models(itertools.dropwhile)
def _drop_while(test: Value, source: Value) -> Lazy:
    def step(begun: HeapCell, item: Value, consume: Consumer) -> None:
        def offer() -> None:
            machine.write(begun, None)
            consume(item)

        has_begun = unguarded(begun.value)[0]
        is_kept = machine.branch(
            has_begun, lambda: True, lambda: negate(truth(calling(test, item)))
        )
        machine.branch(is_kept, offer)

    return _with_memory(source, step)


@models(itertools.compress)
def _compress(data: Value, selectors: Value) -> Lazy:
    def step(_: HeapCell, pair: Value, consume: Consumer) -> None:
        machine.branch(truth(pair[1]), partial(consume, pair[0]))

    return _with_memory(call(zip, data, selectors), step)


@models(itertools.filterfalse)
def _filter_false(test: Value, source: Value) -> Value:
    fails = Closure(lambda item: negate(truth(item if test is None else call(test, item))))
    return call(filter, fails, source)


def _with_memory(source: Value, step: Callable[[HeapCell, Value, Consumer], Value]) -> Lazy:
    inner = iterator(source)

    def produce(consume: Consumer) -> None:
        last = HeapCell(ABSENT)
        inner.each(lambda item: step(last, item, consume))

    return Producer(produce)


@models(itertools.pairwise)
def _pairwise(source: Value) -> Lazy:
    def step(last: HeapCell, item: Value, consume: Consumer) -> None:
        has_begun, earlier = unguarded(last.value)
        machine.write(last, item)
        machine.branch(has_begun, lambda: consume((earlier, item)))

    return _with_memory(source, step)


@models(itertools.accumulate)
def _accumulate(source: Value, func: Value = None, *, initial: Value = None) -> Lazy:
    if type(has_none := identical(initial, None)) is not bool:
        raise Refusal("accumulate from a value that may be None")
    source = source if has_none else _flatten(((initial,), iterator(source)))
    func = Closure(partial(calling, operator.add if func is None else func))

    def step(last: HeapCell, item: Value, consume: Consumer) -> None:
        machine.write(last, step_or_start(func, last.value, item))
        consume(last.value)

    return _with_memory(source, step)


@models(itertools.groupby)
def _groupby(source: Value, key: Value = None) -> Lazy:
    """A group is handed over once it is whole, so reading ahead must have no effects."""
    inner = iterator(source)
    keyed = Producer(lambda c: inner.each(lambda v: c((v if key is None else calling(key, v), v))))

    def produce(consume: Consumer) -> None:
        pairs = sequences.packed(items_of(Pulled(keyed.pull)))
        members: list[tuple[Value, Value]] = []  # of the open group, each after its guard
        name = None
        for at, (guard, (own_key, item)) in enumerate(map(unguarded, pairs)):
            goes_on = equal(unguarded(pairs[at - 1])[1][0], own_key) if at else False
            members = [(both(is_in, goes_on), each) for is_in, each in members] + [(True, item)]
            is_as_good = types_of(own_key) == types_of(name) == {int}
            name = own_key if is_as_good else merge(goes_on, name, own_key)
            has_next, following = unguarded(pairs[at + 1]) if pairs[at + 1 :] else (False, (None,))
            stays = False if has_next is False else both(has_next, equal(own_key, following[0]))
            ends = both(guard, negate(stays))
            group = Cursor(sequences.present([guarded(*member) for member in members]))
            machine.branch(ends, partial(consume, (name, group)))
            group.expire()

    return Producer(produce)
