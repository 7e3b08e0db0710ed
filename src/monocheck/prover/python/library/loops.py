"""Library functions that are loops, in plain Python, which the machine runs as it does an encoder.

One that is a generator expression with one `for` and no `if` can be read by steps at any time.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

Function = Callable[..., Any]
_calls = map  # the real ones stop at a StopIteration, which the model of map refuses


def reduce(function: Function, source: Iterable[Any], *start: Any) -> Any:
    items = iter(source)
    found = start[0] if start else next(items)
    for item in items:
        found = function(found, item)
    return found


def prod(source: Iterable[Any], *, start: Any = 1) -> Any:
    for item in source:
        start = start * item
    return start


def from_iterable(sources: Iterable[Iterable[Any]]) -> Iterator[Any]:
    return (item for source in sources for item in source)


def chain(*sources: Iterable[Any]) -> Iterator[Any]:
    return from_iterable(sources)


def repeat(value: Any, times: int | None = None) -> Iterator[Any]:
    return (value for _ in (count() if times is None else range(times)))


def starmap(function: Function, source: Iterable[Any]) -> Iterator[Any]:
    return _calls(lambda args: function(*args), source)


def compress(data: Iterable[Any], selectors: Iterable[Any]) -> Iterator[Any]:
    return (item for item, is_kept in zip(data, selectors, strict=False) if is_kept)


def islice(source: Iterable[Any], *ends: Any) -> Iterator[Any]:
    start, stop, step = (0, *ends, 1) if len(ends) == 1 else (*ends, 1)[:3]
    start, step = start or 0, 1 if step is None else step
    if min(start, stop or 0, step - 1) < 0:
        raise ValueError
    numbered = zip(count() if stop is None else range(max(start, stop)), source, strict=False)
    if len(ends) == 1:
        return (item for _, item in numbered)
    return (item for at, item in numbered if at >= start and (at - start) % step == 0)


def takewhile(test: Function, source: Iterable[Any]) -> Iterator[Any]:
    for item, holds in _calls(lambda item: (item, test(item)), source):
        if not holds:
            return
        yield item


def pairwise(source: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    last: tuple[Any, ...] = ()
    for item in source:
        last = (*last[-1:], item)
        if len(last) == 2:
            yield last


def accumulate(source: Iterable[Any], func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    found: tuple[Any, ...] = () if initial is None else (initial,)
    yield from found
    for item in source:
        if found:
            item = found[0] + item if func is None else next(_calls(func, found, [item]))
        found = (item,)
        yield item


def most_common(counts: Counter[Any], n: int | None = None) -> list[tuple[Any, int]]:
    ranked = sorted(counts.items(), key=lambda pair: pair[1], reverse=True)
    return ranked if n is None else ranked[: max(n, 0)]


def rotate(queue: deque[Any], n: int = 1) -> None:
    items = list(queue)
    cut = -n % max(len(items), 1)
    queue.clear()
    queue.extend([items[(at + cut) % len(items)] for at in range(len(items))])
