"""The built-in functions and types."""

import operator
from collections import Counter, defaultdict
from functools import partial
from typing import NoReturn

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell, column
from monocheck.prover.machine.control import HeapCell, Scope, machine
from monocheck.prover.machine.iterators import (
    Consumer,
    End,
    IteratorState,
    Lazy,
    Producer,
    Pulled,
    TakenAhead,
    collect,
)
from monocheck.prover.machine.long_text import below_power
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.operations import by_table, if_cheap
from monocheck.prover.machine.sites import site_of_cases
from monocheck.prover.machine.values import ABSENT, Items, Rope, Union, contents, unguarded
from monocheck.prover.python.library.container_methods import add_key, keys_of, sorted_items, update
from monocheck.prover.python.runtime.calls import call
from monocheck.prover.python.runtime.objects import (
    Frozen,
    Instance,
    Unmodelled,
    as_tuple,
    method,
    models,
    refusal,
    required,
    type_of,
)
from monocheck.prover.python.runtime.operators import any_holds, binary, extend, get_item, index_of
from monocheck.prover.python.runtime.protocols import (
    SETS,
    Transformed,
    cell_of,
    each,
    equal,
    items_of,
    iterator,
    size_of,
    truth,
    would_precede,
)
from monocheck.prover.python.runtime.strings import as_text, encode, from_codes
from monocheck.prover.terms.arithmetic import at_least, magnitude
from monocheck.prover.terms.logic import any_of, both, either, extreme, negate
from monocheck.prover.terms.sums import add, total
from monocheck.prover.terms.tables import TooManyRows, compute, is_plain, types_of
from monocheck.prover.terms.term import (
    Hazard,
    Refusal,
    Term,
    Value,
    hazards,
    interval,
    is_integer,
    lines,
)

models(len)(size_of)
models(bool)(lambda value=False: truth(value))
models(tuple)(lambda source=(): items_of(source))
models(list)(lambda source=(): ListCell(items_of(source)))


@models(ord)
def _ord(value: Value) -> Value:
    if type(value) is not Rope:
        return by_table(ord, value)
    sequences.raises_unless(equal(size_of(value), 1), TypeError)
    first = get_item(value, 0)
    return first if is_integer(first) else by_table(ord, first)


models(iter)(iterator)


def _stop() -> NoReturn:
    machine.throw(StopIteration)


@models(next)
def _next(source: Value, *default: Value) -> Value:
    if not isinstance(source, Lazy):
        raise refusal("next", source)
    if not default:
        return source.pull(_stop)
    scope = Scope()
    return machine.within(scope, lambda: source.pull(partial(machine.jump, scope, *default)))


@models(range)
def _range(*ends: Value) -> Value:
    if is_plain(ends):
        return compute(range, *ends)
    ends = tuple(map(index_of, ends))
    start, stop, step = (0, *ends, 1) if len(ends) == 1 else (*ends, 1)[:3]
    items = sequences.steps(start, stop, step)
    return Frozen(range, lambda _: items)


def calling(function: Value, *args: Value) -> Value:
    """For an iterator's own calls, where StopIteration would end the iteration."""
    before = len(machine.crashes)
    try:
        return machine.note(site_of_cases(lines[-1]), call(function, *args))
    finally:
        if any(crash.error is StopIteration for crash in machine.crashes[before:]):
            raise Refusal("a StopIteration inside map or filter")


@models(map)
def _map(function: Value, *sources: Value) -> Lazy:
    if len(sources) == 1:
        return Transformed(sources[0], partial(calling, function))
    return Transformed(_zip(*sources), lambda args: calling(function, *args))


@models(zip)
def _zip(*sources: Value, strict: Value = False) -> Lazy:
    if type(strict) is not bool:
        raise refusal("zip", strict)
    iterators, is_over = [iterator(source) for source in sources], IteratorState(False)

    def finish(end: End) -> NoReturn:
        machine.write(is_over, True)
        for other in iterators[1:] if strict else ():  # which must be at their ends too
            _next(other, None)
        end()

    def step(end: End) -> Value:
        if machine.decide(is_over.get()) is not False:  # it would take more from the longer ones
            raise Refusal("a zip that is read again after its end")
        end = partial(finish, end)
        if strict:
            hazards.append(Hazard(ValueError, None))
        return tuple([each.pull(end) for each in iterators]) if iterators else end()

    return Pulled(step)


@models(enumerate)
def _enumerate(iterable: Value, start: Value = 0) -> Lazy:
    counter = IteratorState(start)

    def number(item: Value) -> Value:
        at = counter.get()
        machine.write(counter, add(at, 1))
        return add(at, 0), item

    return Transformed(iterable, number)


@models(filter)
def _filter(test: Value, source: Value) -> Lazy:
    source = iterator(source)

    def offer(consume: Consumer, item: Value) -> None:
        machine.branch(truth(item if test is None else calling(test, item)), lambda: consume(item))

    return Producer(lambda consume: source.each(partial(offer, consume)))


@models(reversed)
def _reversed(source: Value) -> Lazy:
    if isinstance(source, Lazy | Union) or type_of(source) in SETS:
        raise refusal("reversed", source)
    return TakenAhead(items_of(source)[::-1], cell_of(source))


def _unordered(source: Value) -> Items:
    """For a result that the order does not change, which among plain integers it cannot."""
    if type(source) not in (DictCell, Frozen):
        return items_of(source)
    items = items_of(source, in_order=False)
    kinds = {kind for item in items for kind in types_of(unguarded(item)[1])}
    are_distinct = kinds == {tuple} and source.kind is not type({}.values())
    return items if are_distinct or kinds in ({int}, {str}) else items_of(source)


@models(sorted)
def _sorted(source: Value, *, key: Value = None, reverse: Value = False) -> ListCell:
    items = _unordered(source) if key is None else items_of(source)
    return ListCell(sorted_items(items, key, reverse))


def _extreme(is_max: bool, *args: Value, key: Value = None, default: Value = ABSENT) -> Value:
    if key is not None and len(args) == 1:  # each key is made before the next item is taken
        pairs = collect(lambda emit: each(args[0], lambda item: emit((item, call(key, item)))))
        items, keys = column(pairs, 0), tuple(unguarded(pair)[1][1] for pair in pairs)
    else:
        items = args if len(args) > 1 else _unordered(*args)
        keys = keys_of(items, key)
    if (key is not None or isinstance(args[0], Lazy)) and any(contents(keys)):
        raise Refusal("the least or the greatest of lists that may change on the way")
    if len(args) > 1 and interval(sequences.count(args))[0] < 2:  # one alone would be looped over
        if not all(is_integer(unguarded(item)[1]) for item in args):
            raise Refusal("a call whose number of arguments depends on the state")
        hazards.append(Hazard(TypeError, None))
    if key is None and items and is_plain(items):
        return compute(max if is_max else min, items)
    best: Value = None
    best_key: Value = None
    is_found: Value = False
    for (guard, item), own_key in zip(map(unguarded, items), keys, strict=True):
        if is_found is False:
            best, best_key = item, own_key
        else:
            beats = would_precede(*((best_key, own_key) if is_max else (own_key, best_key)))
            takes_over = both(guard, either(negate(is_found), beats))
            if is_found is True and types_of(own_key) == types_of(best_key) == {int}:
                best_key = merge(guard, extreme(is_max, best_key, own_key), best_key)
            else:
                best_key = merge(takes_over, own_key, best_key)
            best = best_key if key is None else merge(takes_over, item, best)
        is_found = either(is_found, guard)
    return required(merge(is_found, best, default), ValueError)


models(max)(partial(_extreme, True))
models(min)(partial(_extreme, False))


@models(sum)
def _sum(source: Value, start: Value = 0) -> Value:
    items = _unordered(source) if is_integer(start) else items_of(source)
    if types_of(start) == {int} and all(is_integer(unguarded(item)[1]) for item in items):
        parts = (merge(guard, add(item, 0), 0) for guard, item in map(unguarded, items))
        return total([start, *parts]) if items else start
    if any(float in types_of(unguarded(item)[1]) for item in (start, *items)):
        return by_table(sum, items, start)  # Python corrects the rounding of floats as it adds
    if isinstance(source, Lazy) and any(contents((start, *items))):
        raise Refusal("a sum of lists that an iterator makes")  # which may change them on the way
    found = HeapCell(start)
    each(items, lambda item: machine.write(found, binary(operator.add, found.value, item)))
    return found.value


models(any)(lambda source: any_holds(source, truth))
models(all)(lambda source: negate(any_holds(source, lambda item: negate(truth(item)))))


@models(abs)
def _abs(value: Value) -> Value:
    return magnitude(value) if is_integer(value) else by_table(abs, value)


@models(divmod)
def _divmod(first: Value, second: Value) -> Value:
    return binary(operator.floordiv, first, second), binary(operator.mod, first, second)


@models(pow)
def _pow(base: Value, exponent: Value, *modulus: Value) -> Value:
    return (
        by_table(pow, base, exponent, *modulus) if modulus else binary(operator.pow, base, exponent)
    )


@models(chr)
def _chr(code: Value) -> Value:
    code = index_of(code)
    try:
        return by_table(chr, code)
    except TooManyRows:
        hazards.append(Hazard(ValueError, None))
        return text.opaque("", 1, frozenset(range(min(interval(code)[1] + 1, 0x110000))), code)


@models(bytes)
def to_bytes(source: Value = b"", *codec: Value, **named: Value) -> Value:
    if type(source) is Instance and "__bytes__" in source.kind.members:
        return as_text(source.kind.members["__bytes__"].invoke(source), b"")
    if text.empty_of(source) == "":
        return encode(source, *codec, **named)
    if is_integer(source):
        return text.repeat(b"\0", at_least(source, 0, ValueError))
    return source if text.empty_of(source) == b"" else from_codes(items_of(source))


@models(bytearray)
def _bytearray(source: Value = b"", *codec: Value) -> ListCell:
    made = ListCell((), bytearray)
    extend(made, to_bytes(source, *codec) if codec or is_integer(source) else source)
    return made


@models(int.from_bytes)
def _from_bytes(source: Value, byteorder: Value = "big", *, signed: Value = False) -> Value:
    data = to_bytes(source)
    if signed is not False:
        raise Refusal("int.from_bytes with a sign")
    found = if_cheap(int.from_bytes, data, byteorder)
    return below_power(256, text.length(data)) if found is None else found


@models(dict)
def _dict(*source: Value, **named: Value) -> DictCell:
    made = DictCell()
    update(made, *source, **named)
    return made


@models(dict.fromkeys)
def _from_keys(source: Value, value: Value = None) -> DictCell:
    return _dict(Transformed(source, lambda key: (key, value)))


def make_set(kind: type, source: Value = ()) -> DictCell:
    made = DictCell(kind)
    each(_unordered(source), partial(add_key, made))
    return made


models(set)(partial(make_set, set))
models(frozenset)(partial(make_set, frozenset))


@method("copy", dict, defaultdict, Counter, set)
def _copy(source: DictCell) -> DictCell:
    made = DictCell(source.kind, source.missing)
    made.value = machine.read(source)
    return made


def _is_of(value: Value, name: str) -> bool:
    return any(kind.__name__ == name for kind in type(value).__mro__)


@models(isinstance)
def _isinstance(value: Value, kind: Value) -> Value:
    if type(value) is Union:
        return machine.split(value, lambda member: _isinstance(member, kind))
    if type(kind) is tuple:
        return any_of([_isinstance(value, each) for each in kind])
    if kind not in (bool, bytes, float, int, list, str, tuple) or type(value) is Unmodelled:
        raise Refusal("isinstance with this class")
    if type(value) is Term and value.operation == "lookup":
        return by_table(_is_of, value, kind.__name__)
    own = type_of(as_tuple(value))
    return type(own) is type and issubclass(own, kind)
