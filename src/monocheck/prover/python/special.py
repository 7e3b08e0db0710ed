"""The special methods of the program's classes, which operators and built-ins call."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from monocheck.prover.machine.control import Action, Handler, HeapCell, Scope, machine
from monocheck.prover.machine.values import Union, unguarded
from monocheck.prover.python.objects import Instance, UserClass, refusal, type_of
from monocheck.prover.terms.arithmetic import as_int
from monocheck.prover.terms.term import Mutable, Refusal, Value, is_integer

BoundMethod = Callable[..., Value]


def special(value: Value, name: str) -> BoundMethod | None:
    """Bound to the value."""
    if type(value) is not Instance or name not in value.kind.members:
        return None
    return partial(value.kind.members[name].invoke, value)


def by_special(names: tuple[str, str], first: Value, second: Value, otherwise: Action) -> Value:
    """By the method of the first, or else by the reflected one of the second."""
    is_arithmetic_on_one_kind = names[1].startswith("__r") and type_of(first) is type_of(second)
    reflected = None if is_arithmetic_on_one_kind else special(second, names[1])
    if reflected and type(first) is Instance and first.kind in second.kind.lineage[1:]:
        raise refusal(f"{names[1]} of a subclass", first, second)

    def attempt(method: BoundMethod | None, other: Value, onward: Action) -> Value:
        found = method(other) if method else NotImplemented
        return machine.split(found, lambda each: onward() if each is NotImplemented else each)

    return attempt(special(first, names[0]), second, partial(attempt, reflected, first, otherwise))


def converted(value: Value, kind: type, *names: str) -> Value:
    """By the first of these methods that it has. A value with none is left as it is."""
    for name in names:
        if method := special(value, name):
            found = method()
            if not (is_integer(found) if kind is int else type_of(found) is kind):
                raise Refusal(f"this result of {name}")
            return as_int(found) if kind is int else found
    return value


def as_index(value: Value) -> Value:
    if type(value) is Union:
        return machine.split(value, as_index)
    return converted(value, int, "__index__") if type(value) is Instance else value


def without_effects(action: Action, what: str) -> Value:
    """For a call that Python may skip, or make in another order."""
    start = machine.mark()
    value, reads, may_raise = machine.in_isolation(action, what)
    if machine.changed_since(start) or (may_raise and machine.catches(Exception)):
        raise Refusal(f"{what} that has side effects, or whose errors are caught")
    if machine.reads is not None:
        machine.reads |= reads
    return value


def catching(
    errors: tuple[type[BaseException], ...], action: Action, recover: Callable[[Value], Value]
) -> Value:
    """The action's value, or where it raises one of the errors, what `recover` makes of that."""
    done, caught = Scope(), Scope()
    handlers = (*machine.handlers, Handler(errors, lambda e: machine.jump(caught, thrown(e))))

    def attempt() -> NoReturn:
        machine.jump(done, machine.handling(handlers, action))

    return machine.within(done, lambda: recover(machine.within(caught, attempt)))


class BuiltInError(Mutable):
    """An instance of a built-in exception. Nothing is known of it but its class."""

    def __init__(self, error: type[BaseException]) -> None:
        self.error = error


def last_raised(kind: UserClass) -> HeapCell:
    """The machine throws classes, so the instance waits here."""
    return kind.cell("last raised")


def thrown(error: type[BaseException]) -> Value:
    kind = getattr(error, "stands_for", None)
    return unguarded(last_raised(kind).value)[1] if kind else BuiltInError(error)
