"""Methods of containers, and containers that wrap a list."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from typing import Any, NoReturn

from monocheck.prover.python.plain.primitives import refuse


def most_common(counts: Counter[Any], n: int | None = None) -> list[tuple[Any, int]]:
    ranked = sorted(counts.items(), key=lambda pair: pair[1], reverse=True)
    return ranked if n is None else ranked[: max(n, 0)]


def elements(counts: Counter[Any]) -> Iterator[Any]:
    return chain.from_iterable(repeat(key, count) for key, count in counts.items())


def total(counts: Counter[Any]) -> int:
    return sum(counts.values())


def count_more(counts: Counter[Any], source: Any = (), /, **named: int) -> None:
    if named or source is None:
        refuse("Counter.update with these arguments")
    for key, count in source.items() if isinstance(source, dict) else ((k, 1) for k in source):
        counts[key] = count + counts[key] if not isinstance(count, bool) else refuse("this count")


def rotate(queue: deque[Any], n: int = 1) -> None:
    items = list(queue)
    cut = -n % max(len(items), 1)
    queue.clear()
    queue.extend([items[(at + cut) % len(items)] for at in range(len(items))])


def extend_left(queue: deque[Any], source: Iterable[Any]) -> None:
    for item in list(source) if source is queue else source:
        queue.appendleft(item)


def deep_copy(value: Any) -> Any:
    def copy(item: Any, seen: list[Any]) -> Any:
        if isinstance(item, tuple) and type(item) is tuple:
            return tuple([copy(each, seen) for each in item])
        if not isinstance(item, list):
            is_scalar = item is None or isinstance(item, (int, str, bytes))
            return item if is_scalar else refuse("deepcopy of anything but lists and tuples")
        if any(item is other for other in seen):
            refuse("deepcopy of a list that is held twice")
        seen.append(item)
        return [copy(each, seen) for each in item]

    return copy(value, [])


class _Wrapper:
    _items: list[Any]

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, item: Any) -> bool:
        return item in self._items

    def __eq__(self, other: object) -> NoReturn:
        refuse("a comparison of this container")

    __lt__ = __le__ = __gt__ = __ge__ = __eq__


class BoundedDeque(_Wrapper):
    def __init__(self, source: Iterable[Any], maxlen: int) -> None:
        if maxlen < 0:
            raise ValueError
        self._items, self.maxlen = deque(), maxlen  # type: ignore[assignment]
        self.extend(source)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __getitem__(self, at: int) -> Any:
        return self._items[at]

    def append(self, item: Any) -> None:
        self._items.append(item)
        if len(self._items) > self.maxlen:
            self._items.pop(0)

    def appendleft(self, item: Any) -> None:
        self._items.insert(0, item)
        if len(self._items) > self.maxlen:
            self._items.pop()

    def extend(self, source: Iterable[Any]) -> None:
        for item in list(source) if source is self else source:
            self.append(item)

    def index(self, item: Any) -> int:
        return self._items.index(item)

    def count(self, item: Any) -> int:
        return self._items.count(item)

    def remove(self, item: Any) -> None:
        self._items.remove(item)


class TypedArray(_Wrapper):
    def __init__(self, code: str, source: Iterable[int] = ()) -> None:
        if code not in ("b", "B", "h", "H", "i", "I", "q", "Q"):
            refuse("an array of this type")
        self._items, self._is_signed = [], code.islower()
        self.itemsize = 1 << "bhiq".index(code.lower())
        if isinstance(source, (bytes, bytearray)) and code != "B":
            refuse("an array that is read from bytes")
        self.extend(source)

    def __iter__(self) -> Iterator[int]:
        return iter(self._items)

    def __getitem__(self, at: int) -> Any:
        return self._items[at + 0]

    def append(self, item: int) -> None:
        least = -self._is_signed << 8 * self.itemsize - 1
        if not least <= item < least + (1 << 8 * self.itemsize):
            raise OverflowError
        self._items.append(item | 0)

    def extend(self, source: Iterable[int]) -> None:
        for item in list(source) if source is self else source:
            self.append(item)

    def tobytes(self) -> bytes:
        size, signed = self.itemsize, self._is_signed
        return b"".join([n.to_bytes(size, sys.byteorder, signed=signed) for n in self._items])

    __bytes__ = tobytes


class TextBuffer:
    """One that starts empty and is only added to."""

    _empty: Any = ""

    def __init__(self, *start: Any, **options: Any) -> None:
        if start or options:
            refuse("a stream in memory that is given arguments")
        self._written, self.closed = self._empty, False

    def getvalue(self) -> Any:
        if self.closed:
            raise ValueError
        return self._written

    def write(self, data: Any) -> int:
        self._written = self.getvalue() + data
        return len(data)

    def writelines(self, lines: Iterable[Any]) -> None:
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        return len(self.getvalue())

    def close(self) -> None:
        self.closed = True

    def __enter__(self) -> "TextBuffer":
        self.tell()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class ByteBuffer(TextBuffer):
    _empty = b""


class _Branch:
    def __init__(self, source: Iterator[Any], seen: list[Any]) -> None:
        self._source, self._seen, self._at = source, seen, 0

    def __iter__(self) -> "_Branch":
        return self

    def __next__(self) -> Any:
        if self._at == len(self._seen):
            self._seen.append(next(self._source))
        self._at += 1
        return self._seen[self._at - 1]


def tee(source: Iterable[Any], n: int = 2) -> tuple[_Branch, ...]:
    if isinstance(source, _Branch) or n < 0:
        refuse("this tee")
    shared: tuple[Iterator[Any], list[Any]] = iter(source), []
    return tuple([_Branch(*shared) for _ in range(n)])


def key_from_comparison(compare: Callable[[Any, Any], int]) -> Any:
    class Key:
        def __init__(self, item: Any) -> None:
            self.obj = item

        def __lt__(self, other: "Key") -> bool:
            return compare(self.obj, other.obj) < 0

        def __eq__(self, other: Any) -> bool:
            return compare(self.obj, other.obj) == 0

        def __gt__(self, other: "Key") -> bool:
            return compare(self.obj, other.obj) > 0

        def __le__(self, other: "Key") -> NoReturn:
            refuse("this comparison of keys")

        __ge__ = __le__

    return Key
