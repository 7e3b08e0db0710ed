"""What arrays, ranges, hashes, enumerators and the input all do by looping."""

from collections.abc import Callable
from functools import cmp_to_key, partial
from itertools import combinations, pairwise
from typing import NoReturn

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell, column
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.iterators import Cursor, TakenAhead, collect, each_item
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import ABSENT, Items, Maybe, guarded, unguarded
from monocheck.prover.ruby.library.arrays import amount, certain
from monocheck.prover.ruby.runtime.dispatch import ITERATORS, as_block, method, send, walked_by
from monocheck.prover.ruby.runtime.interpreter import NotCovered
from monocheck.prover.ruby.runtime.protocols import (
    each,
    each_yield,
    equal,
    forever,
    items_of,
    pack,
    padded,
    precedes,
    truth,
)
from monocheck.prover.ruby.runtime.values import (
    MISSING,
    Enumerator,
    RubyProc,
    RubyRange,
    Unusable,
    cases,
    class_of,
    fixed_integer,
    integer,
    map_items,
    solid,
    whole_number,
)
from monocheck.prover.terms.arithmetic import count_where
from monocheck.prover.terms.logic import any_of, both, extreme, negate
from monocheck.prover.terms.sums import add, total, weighted
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Mutable, Refusal, Term, Value

_Emit = Callable[[Value], Value]

method("Enumerable", "to_a")(lambda source: ListCell(items_of(source)))


def _results(source: Value, block: RubyProc) -> Items:
    """Several values that are yielded at once reach the block as several."""
    return collect(lambda emit: each_yield(source, lambda *values: emit(block.call(*values))))


def _with_results(source: Value, block: RubyProc) -> Items:
    """Each item with the block's result. Several values reach the block as one array."""
    return collect(lambda emit: each(source, lambda item: emit((item, block.call(item)))))


def _where(pairs: Items, is_wanted: bool) -> ListCell:
    def kept(guard: Value, pair: Value) -> Value:
        holds = truth(pair[1])
        return guarded(both(guard, holds if is_wanted else negate(holds)), pair[0])

    return ListCell(sequences.present([kept(*unguarded(pair)) for pair in pairs]))


method("Enumerable", "map collect")(lambda source, *, block: ListCell(_results(source, block)))
method("Enumerable", "select filter")(lambda s, *, block: _where(_with_results(s, block), True))
method("Enumerable", "reject")(lambda source, *, block: _where(_with_results(source, block), False))


def _counter(first: Value) -> Callable[[], Value]:
    cell = HeapCell(first)

    def take() -> Value:
        number = cell.value
        machine.write(cell, add(number, 1))
        return number

    return take


@method("Enumerable", "each_with_index")
def _each_with_index(source: Value, *, block: RubyProc) -> Value:
    number = _counter(0)
    each(source, lambda item: block.call(item, number()))
    return source


@method("Enumerator", "each")
def _each(enumerator: Enumerator, *, block: RubyProc) -> Value:
    if enumerator.name not in ITERATORS:
        raise Refusal(f"{enumerator.name} without a block, but for with_index")
    found = _resume(enumerator, block=block)
    return Unusable() if enumerator.name == "step" else found


@method("Enumerator", "first")
def _first(enumerator: Enumerator, *count: Value) -> Value:
    if enumerator.name == "step":  # which has a method of its own, with other ends
        raise NotCovered
    taken = send(enumerator, "take", count or (1,))
    return taken if count else send(taken, "first")


def _resume(enumerator: Enumerator, *, block: RubyProc) -> Value:
    return send(enumerator.receiver, enumerator.name, enumerator.args, block)


@method("Enumerator", "with_index each_with_index")
def _with_index(enumerator: Enumerator, first: Value = 0, *, block: RubyProc) -> Value:
    number = _counter(cases(first, lambda each: 0 if each is None else integer(each)))
    return _resume(enumerator, block=RubyProc(lambda *values: block.call(pack(values), number())))


def _stop() -> NoReturn:
    machine.throw(StopIteration)


@method("Enumerator", "next")
def _next(enumerator: Enumerator) -> Value:
    source, epoch = enumerator.receiver, enumerator.epoch
    if enumerator.cursor is None:
        if type(source) is ListCell and enumerator.name == "each":
            enumerator.cursor = Cursor(source, epoch)
        elif machine.path or class_of(source) not in ("Array", "String", "Range"):
            raise NotCovered
        else:
            cell = source if isinstance(source, HeapCell) else None
            enumerator.cursor = TakenAhead(items_of(enumerator), cell, epoch)
    return enumerator.cursor.pull(_stop)


@method("Array", "cycle")
def _cycle(array: ListCell, times: Value = None, *, block: RubyProc) -> None:
    if times is not None:
        each_item(sequences.repeated(array.value, fixed_integer(times)), block.call)
    elif items := certain(array.value):
        forever(lambda _: each_item(items, block.call))


def _ahead_of_time(source: Value) -> Items:
    """Not where taking them has effects, which would come before those of the block."""
    if class_of(walked_by(source)) in ("ARGF", "STDIN", "Runs"):
        raise NotCovered
    return items_of(source)


@method("Enumerable", "each_slice")
def _each_slice(source: Value, size: Value, *, block: RubyProc) -> Value:
    if fixed_integer(size) < 1:
        raise NotCovered
    items = sequences.packed(_ahead_of_time(source))
    slices = [
        guarded(
            unguarded(items[at])[0], ListCell((unguarded(items[at])[1], *items[at + 1 : at + size]))
        )
        for at in range(0, len(items), size)
    ]
    each_item(tuple(slices), block.call)
    return source


@method("Enumerable", "each_cons")
def _each_window(source: Value, size: Value, *, block: RubyProc) -> Value:
    if fixed_integer(size) < 1:
        raise NotCovered
    items = sequences.packed(_ahead_of_time(source))
    values = tuple(unguarded(item)[1] for item in items)
    windows = [
        guarded(unguarded(last)[0], ListCell(values[at : at + size]))
        for at, last in enumerate(items[size - 1 :])
    ]
    each_item(tuple(windows), block.call)
    return source


class _Runs(Mutable):
    """Ruby calls their block only as they are read."""

    name = "Runs"

    def __init__(self, source: Value, block: RubyProc, goes_on: bool) -> None:
        self.source, self.block, self.goes_on = source, block, goes_on


def _runs(goes_on: bool, source: Value, block: RubyProc) -> Enumerator:
    return Enumerator(_Runs(source, block, goes_on), "each", ())


method("Enumerable", "chunk_while")(lambda source, *, block: _runs(True, source, block))
method("Enumerable", "slice_when")(lambda source, *, block: _runs(False, source, block))


@method("Runs", "each")
def _each_run(runs: _Runs, *, block: RubyProc) -> Value:
    run, last, has_begun = HeapCell(()), HeapCell(None), HeapCell(False)

    def close() -> None:
        block.call(ListCell(run.value))
        machine.write(run, ())

    def test(item: Value) -> None:
        holds = truth(runs.block.call(last.value, item))
        machine.branch(negate(holds) if runs.goes_on else holds, close)

    def turn(item: Value) -> None:
        machine.branch(has_begun.value, partial(test, item))
        machine.write(run, (*run.value, item))
        machine.write(last, item)
        machine.write(has_begun, True)

    each(runs.source, turn)
    machine.branch(has_begun.value, close)
    return Unusable()


@method("Enumerable", "zip")
def _zip(source: Value, *others: Value, block: RubyProc | None = None) -> Value:
    items = sequences.packed(_ahead_of_time(source))
    columns = [padded(_beside(other, len(items)), len(items)) for other in others]
    rows = tuple(
        guarded(guard, ListCell((item, *(each[at] for each in columns))))
        for at, (guard, item) in enumerate(map(unguarded, items))
    )
    if block is None:
        return ListCell(rows)
    each_item(rows, block.call)
    return None


def _beside(other: Value, count: int) -> Items:
    if type(other) is RubyRange or (type(other) is Enumerator and other.name == "cycle"):
        return items_of(send(other, "take", (count,)))
    return _ahead_of_time(other)


@method("Enumerable", "inject reduce")
def _inject(source: Value, *args: Value, block: RubyProc | None = None) -> Value:
    if block is None and args and type(args[-1]) is bytes:
        args, block = args[:-1], as_block(args[-1])
    if block is None or len(args) > 1:
        raise NotCovered
    memo = HeapCell(args[0] if args else ABSENT)

    def turn(item: Value) -> None:
        has_begun, value = unguarded(memo.value)
        machine.write(
            memo, machine.branch(has_begun, lambda: block.call(value, item), lambda: item)
        )

    each(source, turn)
    return padded(sequences.present([memo.value]), 1)[0]


def _addends(number: Value) -> list[tuple[int, Value]]:
    """A big sum is opened, so that a number that every item holds is counted as one term."""
    if type(number) is not Term or number.operation != "sum":
        return [(1, number)]
    return [(1, number.data[0]), *zip(number.data[1], number.args, strict=True)]


@method("Enumerable", "sum")
def _sum(source: Value, start: Value = 0, *, block: RubyProc | None = None) -> Value:
    """Floats are added with a correction, which is not modelled."""
    term_of: _Emit = block.call if block else lambda item: item
    if class_of(start) in ("Array", "String"):
        plus = RubyProc(lambda memo, item: send(memo, "+", (term_of(item),)))
        return _inject(source, start, block=plus)
    if class_of(start) != "Integer":
        raise NotCovered
    terms = collect(lambda emit: each(source, lambda item: emit(whole_number(term_of(item)))))
    numbers = [
        start,
        *(count_where(*unguarded(t)) if type(t) is Maybe else t for t in terms),
    ]
    return weighted(part for number in numbers for part in _addends(number))


@method("Enumerable", "count")
def _count(source: Value, value: Value = MISSING, *, block: RubyProc | None = None) -> Value:
    if value is not MISSING:
        return total(sequences.matches(items_of(source), value, equal))
    if block is None:
        return sequences.count(items_of(source))
    return total(
        both(guard, truth(each)) for guard, each in map(unguarded, _results(source, block))
    )


@method("Array", "take")
def _take(array: ListCell, count: Value) -> Value:
    return ListCell(sequences.sliced(array.value, None, amount(count), None))


@method("Enumerable", "drop")
def _drop(source: Value, count: Value) -> Value:
    return ListCell(sequences.sliced(items_of(source), amount(count), None, None))


def _best(pairs: Items, is_max: bool) -> Value:
    """The first item whose key no other's beats."""
    best = ABSENT
    for guard, pair in map(unguarded, pairs):
        has_begun, old = unguarded(best)
        if has_begun is False:
            best = guarded(guard, pair)
            continue
        (item, key), (old_item, old_key) = pair, old
        wins = precedes(old_key, key) if is_max else precedes(key, old_key)
        if class_of(key) == class_of(old_key) == "Integer":
            better = extreme(is_max, old_key, key)
        else:
            better = merge(wins, key, old_key)
        is_own_key = item is key and old_item is old_key
        winner = better if is_own_key else merge(wins, item, old_item), better
        best = merge(guard, merge(has_begun, winner, pair), best)
    return padded(column((best,), 0) if best is not ABSENT else (), 1)[0]


def _as_own_keys(source: Value) -> Items:
    items = items_of(source)
    if len(items) > 1 and sequences.is_certain(items) and "Integer" in map(class_of, items):
        items = tuple(map(solid, items))  # nil cannot be compared with a number
    return map_items(lambda item: (item, item), items)


method("Enumerable", "min")(lambda source: _best(_as_own_keys(source), False))
method("Enumerable", "max")(lambda source: _best(_as_own_keys(source), True))
method("Enumerable", "min_by")(lambda source, *, block: _best(_with_results(source, block), False))
method("Enumerable", "max_by")(lambda source, *, block: _best(_with_results(source, block), True))


def _sorted(pairs: Items) -> ListCell:
    """Ruby's sort is not stable, so items that may tie must be equal."""
    items, keys = column(pairs, 0), tuple(unguarded(pair)[1][1] for pair in pairs)
    if sequences.is_certain(pairs) and not any(map(_depends_on_the_state, keys)):
        ranks = [*map(cmp_to_key(_before), keys)]
        order = sorted(range(len(keys)), key=ranks.__getitem__)
        rivals, found = [*pairwise(order)], tuple(items[at] for at in order)
    else:
        rivals = [*combinations(range(len(keys)), 2)]
        found = sequences.in_order(items, keys, precedes)
    for one, other in rivals:
        first, second = unguarded(items[one])[1], unguarded(items[other])[1]
        is_own_key = first is keys[one] and second is keys[other]
        if is_own_key and class_of(first) == class_of(second) == "Integer":
            continue
        if any_of([precedes(keys[one], keys[other]), precedes(keys[other], keys[one])]) is not True:
            if not is_own_key and equal(first, second) is not True:
                raise Refusal("a sort in which different items may tie")
            _fix(first)
            _fix(second)
    return ListCell(found)


def _before(first: Value, second: Value) -> int:
    return -1 if precedes(first, second) else 0


def _depends_on_the_state(value: Value) -> bool:
    if type(value) is ListCell:
        return any(map(_depends_on_the_state, value.value))
    return not is_plain(value)


def _fix(value: Value) -> None:
    """It may have changed places with its equal, which only a later change would show."""
    if type(value) is ListCell:
        value.kind = tuple
        for item in value.value:
            _fix(unguarded(item)[1])
    elif isinstance(value, Mutable) or class_of(value) == "Float":
        raise Refusal("a sort in which different items may tie")


method("Enumerable", "sort")(
    lambda source: _sorted(map_items(lambda item: (item, item), items_of(source)))
)
method("Enumerable", "sort_by")(lambda source, *, block: _sorted(_with_results(source, block)))


@method("Enumerable", "uniq")
def _distinct(source: Value) -> Value:
    items = items_of(source)
    found = [
        guarded(both(guard, negate(sequences.contains(items[:at], item, equal))), item)
        for at, (guard, item) in enumerate(map(unguarded, items))
    ]
    return ListCell(sequences.present(found))
