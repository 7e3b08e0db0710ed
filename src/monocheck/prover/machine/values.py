"""The values of a program, beside plain data and terms. None of these ever changes."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from monocheck.prover.terms.term import Condition, Integer, Mutable, Value, key


class Maybe:
    """An item of a sequence, or the value of a name, that is there only where `guard` holds."""

    __slots__ = ("guard", "value")

    def __init__(self, guard: Condition, value: Value) -> None:
        self.guard, self.value = guard, value

    def key(self) -> Hashable:
        return self.guard, key(self.value)


ABSENT = Maybe(False, None)
Items = tuple[Value, ...]  # some may be `Maybe`


def guarded(guard: Condition, value: Value) -> Value:
    return value if guard is True else ABSENT if guard is False else Maybe(guard, value)


def unguarded(item: Value) -> tuple[Condition, Value]:
    return (item.guard, item.value) if type(item) is Maybe else (True, item)


class Union(Mutable):
    """One of two values that have no common form, such as two different lists."""

    __slots__ = ("condition", "first", "second")

    def __init__(self, condition: Condition, first: Value, second: Value) -> None:
        self.condition, self.first, self.second = condition, first, second

    def held(self) -> tuple[Value, ...]:
        return self.first, self.second


class Record(Mutable):
    """An object with named parts."""

    def merged(self, other: Value, merge: Callable[[Value, Value], Value]) -> Value:
        """One object for the two, if neither can change and their identity cannot matter."""
        raise NotImplementedError


class Opaque:
    """Text of which only the length and the alphabet are known.

    `origin` is what it was made from, for the account of where the bits go. If `numeral` is set,
    as a number and a base, the text reads as that number. If `either` is, it is one of those two.
    """

    __slots__ = ("alphabet", "either", "length", "numeral", "origin")

    def __init__(
        self,
        length: Integer,
        alphabet: frozenset[int],
        origin: tuple[Value, ...] = (),
        numeral: tuple[Value, int] | None = None,
    ) -> None:
        self.length, self.alphabet, self.origin, self.numeral = length, alphabet, origin, numeral
        self.either: Union | None = None


class Rope:
    """A str or bytes in pieces: plain text, tables of text, and `Opaque` text."""

    __slots__ = ("_key", "alphabet", "empty", "length", "pieces")

    def __init__(self, empty: str | bytes, pieces: tuple[Value, ...]) -> None:
        self.empty, self.pieces = empty, pieces
        # Kept once they are known, since a long text is often cut into many slices.
        self._key: Hashable = None
        self.length: Value = None
        self.alphabet: frozenset[int] | None = None

    def key(self) -> Hashable:
        self._key = self._key or (key(self.empty), key(self.pieces))
        return self._key


class Entries(NamedTuple):
    """The contents of a dict or a set: by key, the item `(key, value)` or a `Maybe` of it."""

    items: dict[Value, Value]
    is_ordered: bool = True  # false once the order depends on the state
    arrivals: Mapping[Value, Value] = {}  # by key: the `clock` when it was added
    clock: int = 0


def contents(value: Value) -> Iterator[Value]:
    """Each object in it that can change, and what that holds now."""
    if isinstance(value, Mutable):
        yield value
        for each in value.held():
            yield each
            yield from contents(each)
    elif type(value) is Maybe:
        yield from contents(value.value)
    elif type(value) is Entries:
        yield from contents(tuple(value.items.values()))
    elif type(value) is tuple:
        for each in value:
            yield from contents(each)
