"""What an instrumented Python program calls. `instrumentation/trace.py` has the format."""

import atexit
import json
import os
from collections import defaultdict, deque
from itertools import islice
from typing import Any

# These keep working when the program changes the real builtins.
globals()["__builtins__"] = dict(vars(__import__("builtins")))

_MOST_VALUES, _FEWEST_VALUES, _MOST_CHARACTERS, _MOST_MEMBERS = 256, 8, 4_096, 64
_PLAIN = frozenset((int, str, bytes, bool, float))
_COLLECTIONS: Any = (list, tuple, dict, set, frozenset, deque, type({}.keys()), type({}.values()))

_counts: defaultdict[int, int] = defaultdict(int)
_firsts: defaultdict[int, Any] = defaultdict(int)
_operands: defaultdict[int, list[Any]] = defaultdict(list)


def start() -> None:
    for table in (_counts, _firsts, _operands):
        table.clear()
    atexit.register(_report, os.dup(1))  # the program may close its own


def branch(number: int, value: Any) -> Any:
    _counts[number + 1 if value else number] += 1
    return value


def first(site: int, value: Any) -> Any:
    _firsts[site] = value
    return value


def second(site: int, value: Any) -> Any:
    log = _operands[site]
    if len(log) < _MOST_VALUES:
        other = _firsts[site]
        log += (
            other if type(other) in _PLAIN else _snapshot(other),
            value if type(value) in _PLAIN else _snapshot(value),
        )
    return value


def _snapshot(value: Any) -> Any:
    if isinstance(value, _COLLECTIONS):
        return tuple(islice(value, _MOST_MEMBERS))
    if isinstance(value, range):
        return (value.start, value.stop)
    return bytes(value) if isinstance(value, bytearray | memoryview) else value


def _as_json(value: Any) -> Any:
    if isinstance(value, bytes | bytearray):
        return value.decode("latin-1")
    return value.__index__() if hasattr(value, "__index__") else None


_encode = json.JSONEncoder(default=_as_json, separators=(",", ":")).encode


def _report(descriptor: int) -> None:
    lines = ["\n<trace>", _encode([number for pair in _counts.items() for number in pair])]
    for site, log in _operands.items():
        try:
            if len(log) > _FEWEST_VALUES and not type(log[-2]) is type(log[-1]) is int:
                del log[max(_FEWEST_VALUES, _MOST_CHARACTERS // len(_encode(log[-2:])) * 2) :]
            if len(text := _encode(log)) < _FEWEST_VALUES * _MOST_CHARACTERS:
                lines.append(f"{site} {text}")
        except Exception:
            continue  # a value that JSON cannot hold
    with open(descriptor, "wb") as stream:
        stream.write("\n".join([*lines, "</trace>\n"]).encode())
