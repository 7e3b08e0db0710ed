"""The functions of `itertools` that plain Python cannot say to the machine."""

import itertools
import operator
from functools import partial

from monocheck.prover.machine import sequences
from monocheck.prover.machine.control import machine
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
from monocheck.prover.machine.values import guarded, unguarded
from monocheck.prover.python.library.builtins import calling
from monocheck.prover.python.runtime.objects import models
from monocheck.prover.python.runtime.operators import binary
from monocheck.prover.python.runtime.protocols import equal, items_of, iterator
from monocheck.prover.terms.logic import both, negate
from monocheck.prover.terms.tables import compute, is_plain, types_of
from monocheck.prover.terms.term import Refusal, Value


def _combinatoric(function: Value, *args: Value, **named: Value) -> Lazy:
    """They only arrange their items, so the real function does as well on any values."""
    pools = len(args) if function is itertools.product else 1
    items = [items_of(source) for source in args[:pools]]
    if not all(map(sequences.is_certain, items)) or not is_plain((args[pools:], named)):
        raise Refusal(f"{function.__name__} of a length that depends on the state")
    return iterator(compute(lambda: tuple(function(*items, *args[pools:], **named))))


for _name in ("product", "combinations", "combinations_with_replacement", "permutations"):
    models(getattr(itertools, _name))(partial(_combinatoric, getattr(itertools, _name)))


@models(itertools.count)
def _count(start: Value = 0, step: Value = 1) -> Lazy:
    if types_of(start) != {int}:
        raise Refusal("a count from anything but an integer")
    place = IteratorState(start)

    def advance(end: End) -> Value:
        at = place.get()
        machine.write(place, binary(operator.add, at, step))
        return at

    return Pulled(advance)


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
            keyed.check_unchanged()

    return Producer(produce)
