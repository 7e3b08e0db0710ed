"""What arrays, ranges, hashes, enumerators and the input all do by looping."""

from collections.abc import Callable
from functools import cmp_to_key, partial
from itertools import combinations, pairwise
from typing import NoReturn

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import DictCell, ListCell, column
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.iterators import Cursor, collect
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.values import ABSENT, Items, Maybe, guarded, unguarded
from monocheck.prover.ruby.dispatch import as_block, method, send
from monocheck.prover.ruby.library import hashes
from monocheck.prover.ruby.library.arrays import amount, certain, flattened
from monocheck.prover.ruby.protocols import (
    array_items,
    each,
    each_of,
    each_yield,
    equal,
    forever,
    items_of,
    pack,
    padded,
    precedes,
    truth,
    until_found,
    watch,
)
from monocheck.prover.ruby.values import (
    MISSING,
    Enumerator,
    NotCovered,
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
    without,
)
from monocheck.prover.terms.arithmetic import count_where
from monocheck.prover.terms.logic import (
    any_of,
    at_most,
    both,
    extreme,
    negate,
)
from monocheck.prover.terms.sums import add, total, weighted
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Mutable, Refusal, Term, Value

_Emit = Callable[[Value], Value]

method("Enumerable", "to_a entries")(lambda source: ListCell(items_of(source)))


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
method("Enumerable", "select filter find_all")(
    lambda s, *, block: _where(_with_results(s, block), True)
)
method("Enumerable", "reject")(lambda source, *, block: _where(_with_results(source, block), False))


@method("Enumerable", "partition")
def _partition(source: Value, *, block: RubyProc) -> Value:
    pairs = _with_results(source, block)
    return ListCell((_where(pairs, True), _where(pairs, False)))


@method("Enumerable", "flat_map collect_concat")
def _flat_map(source: Value, *, block: RubyProc) -> Value:
    spread = RubyProc(lambda *values: ListCell(flattened((block.call(*values),), 1)))
    return ListCell(flattened(_results(source, spread), 1))


@method("Enumerable", "filter_map")
def _filter_map(source: Value, *, block: RubyProc) -> Value:
    found = _where(map_items(lambda item: (item, item), _results(source, block)), True)
    return ListCell(map_items(lambda item: without(item, (None, False)), found.value))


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


@method("Enumerable", "each_with_object")
def _each_with_object(source: Value, memo: Value, *, block: RubyProc) -> Value:
    each(source, lambda item: block.call(item, memo))
    return memo


@method("Enumerator", "each")
def _resume(enumerator: Enumerator, *, block: RubyProc) -> Value:
    return send(enumerator.receiver, enumerator.name, enumerator.args, block)


@method("Enumerator", "with_index each_with_index")
def _with_index(enumerator: Enumerator, first: Value = 0, *, block: RubyProc) -> Value:
    number = _counter(cases(first, lambda each: 0 if each is None else integer(each)))
    return _resume(enumerator, block=RubyProc(lambda *values: block.call(pack(values), number())))


@method("Enumerator", "with_object each_with_object")
def _with_object(enumerator: Enumerator, memo: Value, *, block: RubyProc) -> Value:
    _resume(enumerator, block=RubyProc(lambda *values: block.call(pack(values), memo)))
    return memo


def _stop() -> NoReturn:
    machine.throw(StopIteration)


@method("Enumerator", "next")
def _next(enumerator: Enumerator) -> Value:
    if enumerator.pull is None:
        source = enumerator.receiver
        is_of_an_array = type(source) is ListCell and enumerator.name == "each"
        if not is_of_an_array and (
            machine.path or class_of(source) not in ("Array", "String", "Range")
        ):
            raise NotCovered
        check: Callable[[], Value] = watch(None if is_of_an_array else source)
        cursor = Cursor(source if is_of_an_array else items_of(enumerator), enumerator.epoch)
        enumerator.pull = lambda: (check(), cursor.pull(_stop))[1]
    return enumerator.pull()


@method("Enumerable", "reverse_each")
def _reverse_each(source: Value, *, block: RubyProc) -> Value:
    each_of(items_of(source)[::-1], source, block.call)
    return source


@method("Array", "cycle")
def _cycle(array: ListCell, times: Value = None, *, block: RubyProc) -> None:
    if times is not None:
        each_of(sequences.repeated(array.value, fixed_integer(times)), array, block.call)
    elif items := certain(array.value):
        forever(lambda _: each_of(items, array, block.call))


def _ahead_of_time(source: Value) -> Items:
    """Not where taking them has effects, which would come before those of the block."""
    root = source
    while type(root) is Enumerator:
        root = root.receiver
    if class_of(root) in ("ARGF", "STDIN", "Runs"):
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
    each_of(tuple(slices), source, block.call)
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
    each_of(tuple(windows), source, block.call)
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
    checks = [watch(other) for other in others]
    columns = [padded(_beside(other, len(items)), len(items)) for other in others]
    rows = tuple(
        guarded(guard, ListCell((item, *(each[at] for each in columns))))
        for at, (guard, item) in enumerate(map(unguarded, items))
    )
    if block is None:
        return ListCell(rows)

    def turn(row: ListCell) -> None:
        block.call(row)
        for check in checks:
            check()

    return each_of(rows, source, turn)


def _beside(other: Value, count: int) -> Items:
    if type(other) is RubyRange or (type(other) is Enumerator and other.name == "cycle"):
        return items_of(_take(other, count))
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


def _exists(source: Value, block: RubyProc | None, is_wanted: bool) -> Value:
    def search(found: Callable[[Value], NoReturn]) -> None:
        def turn(*values: Value) -> None:
            holds = truth(block.call(*values) if block else pack(values))
            machine.branch(holds if is_wanted else negate(holds), partial(found, True))

        each_yield(source, turn)

    return until_found(search, False)


method("Enumerable", "any?")(lambda source, *, block=None: _exists(source, block, True))
method("Enumerable", "none?")(lambda source, *, block=None: negate(_exists(source, block, True)))
method("Enumerable", "all?")(lambda source, *, block=None: negate(_exists(source, block, False)))


@method("Enumerator", "include?")
def _has(source: Value, value: Value) -> Value:
    return _exists(source, RubyProc(lambda *values: equal(pack(values), value)), True)


@method("Enumerable", "find detect")
def _find(source: Value, *, block: RubyProc) -> Value:
    def search(found: Callable[[Value], NoReturn]) -> None:
        each(source, lambda item: machine.branch(truth(block.call(item)), partial(found, item)))

    return until_found(search, None)


@method("Enumerable", "find_index")
def _find_index(source: Value, *, block: RubyProc) -> Value:
    def search(found: Callable[[Value], NoReturn]) -> None:
        def turn(*values: Value) -> None:
            machine.branch(truth(block.call(*values)), partial(found, number()))

        number = _counter(0)
        each_yield(source, turn)

    return until_found(search, None)


@method("Enumerable", "take_while")
def _take_while(source: Value, *, block: RubyProc) -> Value:
    def produce(emit: _Emit, stop: Callable[[Value], NoReturn]) -> None:
        def turn(*values: Value) -> None:
            machine.branch(negate(truth(block.call(*values))), partial(stop, None))
            emit(pack(values))

        each_yield(source, turn)

    return ListCell(collect(lambda emit: until_found(partial(produce, emit), None)))


@method("Enumerable", "drop_while")
def _drop_while(source: Value, *, block: RubyProc) -> Value:
    is_dropping = HeapCell(True)

    def turn(emit: _Emit, item: Value) -> None:
        holds = machine.branch(is_dropping.value, lambda: truth(block.call(item)), lambda: False)
        machine.write(is_dropping, holds)
        machine.branch(negate(holds), partial(emit, item))

    return ListCell(collect(lambda emit: each(source, partial(turn, emit))))


@method("Enumerable", "take")
def _take(source: Value, given: Value) -> Value:
    count = amount(given)
    if type(source) is ListCell:
        return ListCell(sequences.sliced(source.value, None, count, None))

    def produce(emit: _Emit, stop: Callable[[Value], NoReturn]) -> None:
        def stop_if_enough() -> Value:
            return machine.branch(at_most(count, number()), partial(stop, None))

        number = _counter(0)
        stop_if_enough()
        each(source, lambda item: (emit(item), stop_if_enough()))

    return ListCell(collect(lambda emit: until_found(partial(produce, emit), None)))


@method("Enumerable", "first")
def _first(source: Value, count: Value = MISSING) -> Value:
    return padded(_take(source, 1).value, 1)[0] if count is MISSING else _take(source, count)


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


@method("Array", "minmax")
def _both_ends(array: ListCell) -> Value:
    return ListCell(tuple(_best(_as_own_keys(array), is_max) for is_max in (False, True)))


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


@method("Enumerable", "tally")
def _tally(source: Value) -> Value:
    table = DictCell()
    each(
        source, lambda item: hashes.store(table, item, add(hashes.fetch(table, item, lambda: 0), 1))
    )
    return table


@method("Enumerable", "group_by")
def _group_by(source: Value, *, block: RubyProc) -> Value:
    table = DictCell()

    def turn(item: Value) -> None:
        key = block.call(item)
        group = hashes.fetch(table, key, lambda: ListCell(()))
        hashes.store(table, key, ListCell((*items_of(group), item)))

    each(source, turn)
    return table


@method("Enumerable", "to_h")
def _to_hash(source: Value, *, block: RubyProc | None = None) -> Value:
    table = DictCell()

    def turn(*values: Value) -> None:
        hashes.store(table, *padded(array_items(block.call(*values) if block else pack(values)), 2))

    each_yield(source, turn)
    return table
