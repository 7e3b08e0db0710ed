"""The built-in functions and types."""

import copy
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NoReturn

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import Handler, HeapCell, Scope, machine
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
from monocheck.prover.machine.values import ABSENT, Items, Rope, Union, unguarded
from monocheck.prover.python.calls import attribute, call, set_attribute
from monocheck.prover.python.library.container_methods import (
    add_key,
    keys_of,
    sorted_items,
    update,
)
from monocheck.prover.python.library.formatting import below_power, if_cheap
from monocheck.prover.python.library.strings import encode, from_codes
from monocheck.prover.python.objects import (
    Frozen,
    Instance,
    TypeHint,
    UserClass,
    as_tuple,
    method,
    models,
    refusal,
    required,
    type_of,
)
from monocheck.prover.python.operators import (
    any_holds,
    binary,
    extend,
    get_item,
    in_place,
)
from monocheck.prover.python.protocols import (
    SETS,
    by_table,
    by_value,
    cell_of,
    each,
    equal,
    is_subset,
    items_of,
    iterator,
    size_of,
    stepped,
    tabular,
    truth,
    would_precede,
)
from monocheck.prover.python.special import (
    BuiltInError,
    as_index,
    catching,
    converted,
    special,
)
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


@models(iter)
def _iter(source: Value, *sentinel: Value) -> Lazy:
    if not sentinel:
        return iterator(source)
    (last,) = sentinel
    return taken_while(Pulled(lambda _: calling(source)), lambda item: negate(equal(last, item)))


def taken_while(source: Lazy, test: Callable[[Value], Value]) -> Lazy:
    is_over = IteratorState(False)

    def finish(end: End) -> NoReturn:
        machine.write(is_over, True)
        end()

    def step(end: End) -> Value:
        machine.branch(is_over.get(), end)
        item = source.pull(end)
        machine.branch(test(item), lambda: None, partial(finish, end))
        return item

    return Pulled(step)


def _stop() -> NoReturn:
    machine.throw(StopIteration)


@models(next)
def _next(source: Value, *default: Value) -> Value:
    source = stepped(source)
    if not default:
        return source.pull(_stop)
    scope = Scope()
    return machine.within(scope, lambda: source.pull(partial(machine.jump, scope, *default)))


@models(range)
def _range(*ends: Value) -> Value:
    if is_plain(ends := tuple(map(as_index, ends))):
        return compute(range, *ends)
    if not all(map(is_integer, ends)):
        raise refusal("range", *ends)
    start, stop, step = (0, *ends, 1) if len(ends) == 1 else (*ends, 1)[:3]
    items = sequences.steps(start, stop, step)
    return Frozen(range, lambda _: items)


def _stops_silently(error: type[BaseException]) -> NoReturn:
    raise Refusal("a StopIteration inside map or filter")


def calling(function: Value, *args: Value) -> Value:
    """For an iterator's own calls, where StopIteration would end the iteration."""
    if type(function) is type:
        return call(function, *args)
    guard = Handler((StopIteration,), _stops_silently, is_the_programs=False)
    return machine.handling((*machine.handlers, guard), partial(call, function, *args))


class _Transformed(Lazy):
    """One item for each of its source's, so it can be pulled or pushed as the source can."""

    def __init__(self, source: Value, transform: Callable[[Value], Value]) -> None:
        self._source, self._transform = iterator(source), transform

    def pull(self, end: End) -> Value:
        return self._transform(self._source.pull(end))

    def each(self, consume: Consumer) -> None:
        self._source.each(lambda item: consume(self._transform(item)))


def transformed(source: Value, transform: Callable[[Value], Value]) -> Lazy:
    return _Transformed(source, transform)


@models(map)
def _map(function: Value, *sources: Value) -> Lazy:
    if len(sources) == 1:
        return transformed(sources[0], partial(calling, function))
    return transformed(_zip(*sources), lambda args: calling(function, *args))


@models(zip)
def _zip(*sources: Value, strict: Value = False) -> Lazy:
    iterators = [iterator(source) for source in sources]

    def step(end: End) -> Value:
        if strict is not False:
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

    return transformed(iterable, number)


@models(filter)
def _filter(test: Value, source: Value) -> Lazy:
    source = iterator(source)

    def offer(consume: Consumer, item: Value) -> None:
        machine.branch(truth(item if test is None else calling(test, item)), lambda: consume(item))

    return Producer(lambda consume: source.each(partial(offer, consume)))


def _members(value: Value) -> Iterator[Value]:
    if type(value) is Union:
        yield from (member for side in value.held() for member in _members(side))
    else:
        yield value


@models(reversed)
def _reversed(source: Value) -> Lazy:
    if own := special(source, "__reversed__"):
        return stepped(own())
    members = [*map(as_tuple, _members(source))]
    if any(isinstance(member, Lazy | Instance) or type_of(member) in SETS for member in members):
        raise refusal("reversed", source)
    cursor = Cursor(items_of(source)[::-1])
    then = {cell: cell.value for cell in filter(None, map(cell_of, members))}

    def unchanged(item: Value) -> Value:
        if any(machine.read(cell) is not value for cell, value in then.items()):
            raise Refusal("a container that changes while it is read in reverse")
        return item

    return transformed(cursor, unchanged)


def _unordered(source: Value) -> Items:
    """For a result that the order does not change, which among plain integers it cannot."""
    if type(source) not in (DictCell, Frozen):
        return items_of(source)
    items = items_of(source, in_order=False)
    kinds = {kind for item in items for kind in types_of(unguarded(item)[1])}
    return items if kinds in ({int}, {str}, {tuple}) else items_of(source)


@models(sorted)
def _sorted(source: Value, *, key: Value = None, reverse: Value = False) -> ListCell:
    items = _unordered(source) if key is None else items_of(source)
    return ListCell(sorted_items(items, key, reverse))


def _extreme(is_max: bool, *args: Value, key: Value = None, default: Value = ABSENT) -> Value:
    items = args if len(args) > 1 else _unordered(*args) if key is None else items_of(*args)
    if len(args) > 1 and interval(sequences.count(args))[0] < 2:  # one alone would be looped over
        if not all(is_integer(unguarded(item)[1]) for item in args):
            raise Refusal("a call whose number of arguments depends on the state")
        hazards.append(Hazard(TypeError, None))
    if key is None and items and is_plain(items):
        return compute(max if is_max else min, items)
    best = best_key = None
    is_found: Value = False
    for (guard, item), own_key in zip(map(unguarded, items), keys_of(items, key), strict=True):
        if is_found is False:
            best, best_key = item, own_key
        else:
            beats = would_precede(
                *((best_key, own_key, "gt") if is_max else (own_key, best_key, "lt"))
            )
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


def fold(function: Callable[[Value, Value], Value], source: Value, start: Value) -> Value:
    found = HeapCell(start)
    each(source, lambda item: machine.write(found, function(found.value, item)))
    return found.value


@models(sum)
def _sum(source: Value, start: Value = 0) -> Value:
    items = _unordered(source) if is_integer(start) else items_of(source)
    if is_integer(start) and all(is_integer(unguarded(item)[1]) for item in items):
        parts = (merge(guard, add(item, 0), 0) for guard, item in map(unguarded, items))
        return total([start, *parts]) if items else start
    if any(float in types_of(unguarded(item)[1]) for item in items):
        return by_table(sum, items, start)  # Python corrects the rounding of floats as it adds
    return fold(partial(binary, operator.add), items, start)


models(any)(lambda source: any_holds(source, truth))
models(all)(lambda source: negate(any_holds(source, lambda item: negate(truth(item)))))


@models(abs)
def _abs(value: Value) -> Value:
    if own := special(value, "__abs__"):
        return own()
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
    try:
        return by_table(chr, code)
    except TooManyRows:
        hazards.append(Hazard(ValueError, None))
        return text.opaque("", 1, frozenset(range(min(interval(code)[1] + 1, 0x110000))), code)


@models(bytes)
def to_bytes(source: Value = b"", *codec: Value, **named: Value) -> Value:
    if type(source) is Union:
        return machine.split(source, lambda member: to_bytes(member, *codec, **named))
    source = as_index(converted(source, bytes, "__bytes__"))
    if text.empty_of(source) == "":
        return encode(source, *codec, **named)
    if is_integer(source):
        return text.repeat(b"\0", at_least(source, 0, ValueError))
    return source if text.empty_of(source) == b"" else from_codes(items_of(source))


@models(bytearray)
def _bytearray(source: Value = b"", *codec: Value) -> ListCell:
    made, source = ListCell((), bytearray), as_index(source)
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
    return _dict(transformed(source, lambda key: (key, value)))


def make_set(kind: type, source: Value = ()) -> DictCell:
    made = DictCell(kind)
    each(_unordered(source), partial(add_key, made))
    return made


models(set)(partial(make_set, set))
models(frozenset)(partial(make_set, frozenset))


def _with_each(combine: Value, function: Value, first: DictCell, *others: Value) -> Value:
    found = first if combine is in_place else make_set(first.kind, first)
    for other in others:
        found = combine(function, found, make_set(set, other))
    return None if combine is in_place else found


for _name, _function in {
    "union": operator.or_,
    "intersection": operator.and_,
    "difference": operator.sub,
}.items():
    method(_name, *SETS)(partial(_with_each, binary, _function))
    method(f"{_name}_update".removeprefix("union_"), set)(partial(_with_each, in_place, _function))
method("issubset", *SETS)(lambda first, other: is_subset(first, make_set(set, other)))
method("issuperset", *SETS)(lambda first, other: is_subset(make_set(set, other), first))


@models(copy.copy)
@method("copy", dict, defaultdict, Counter, *SETS)
def _copy(source: Value) -> Value:
    if type(source) is ListCell:
        return ListCell(items_of(source), source.kind)
    if type(source) is not DictCell:
        raise refusal("copy", source)
    made = DictCell(source.kind, source.missing)
    made.value = machine.read(source)
    return made


@models(isinstance)
def _isinstance(value: Value, kinds: Value) -> Value:
    if type(value) is Union:
        return machine.split(value, lambda member: _isinstance(member, kinds))
    if options := kinds.options if type(kinds) is TypeHint else type(kinds) is tuple and kinds:
        return any_of([_isinstance(value, kind) for kind in options])
    if type(kinds) is UserClass:
        return type(value) is Instance and kinds in value.kind.lineage
    if type(kinds) is not type:
        raise Refusal("isinstance with an abstract class")
    if type(value) is Term and value.operation == "lookup":
        return by_table(_is_of, value, (kinds.__name__,))
    if type(value) is Instance and value.kind.traits.is_whole:
        return kinds is object
    if type(value) is Instance and value.kind.traits.is_the_librarys and kinds in (int, list, str):
        return False
    return issubclass(_real_type(as_tuple(value)), kinds)


def _real_type(value: Value) -> type:
    kind = value.error if type(value) is BuiltInError else type_of(value)
    if type(kind) is not type or kind.__module__ not in ("builtins", "collections"):
        raise refusal("the type", value)
    return kind


@models(type)
def _type(value: Value) -> Value:
    if type(value) is Union:
        return machine.split(value, _type)
    is_own = type(value) is Instance and (
        value.kind.traits.is_whole or as_tuple(value) is not value
    )
    return value.kind if is_own else _real_type(value)


def _by_name(action: Callable[[str], Value], name: Value) -> Value:
    if type_of(name) is not str:
        raise refusal("the name of an attribute", name)
    if not all(each.isidentifier() for each in text.possible_texts(tabular(name))):
        raise Refusal("an attribute whose name is no identifier")  # as those of the prover's own
    return by_value(name, action)


@models(getattr)
def _get_attribute(owner: Value, name: Value, default: Value = ABSENT) -> Value:
    read = partial(_by_name, partial(attribute, owner), name)
    return read() if default is ABSENT else catching((AttributeError,), read, lambda _: default)


@models(setattr)
def _set_attribute(owner: Value, name: Value, value: Value) -> None:
    _by_name(lambda each: set_attribute(owner, each, value), name)


@models(hasattr)
def _has_attribute(owner: Value, name: Value) -> Value:
    return catching(
        (AttributeError,), lambda: (_get_attribute(owner, name), True)[1], lambda _: False
    )


def _is_of(value: Value, names: tuple[str, ...]) -> bool:
    return any(kind.__name__ in names for kind in type(value).__mro__)
