"""What one observed run saw, in any language.

A tracer in `sandbox/guest/tracers/` prints it amid the program's own output, as lines:

    <trace>
    [branch, times taken, branch, times taken, ...]
    site [first operand, second operand, first operand, ...]
    </trace>

The lists are JSON. A site's number, modulo `RELATIONS`, says how its operands are related.
"""

import json
from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

Operand = int | float | str | list["Operand"] | None  # bytes are text in Latin-1

RELATIONS = 16
_DEEPEST_LIST = 8
_START, _END = b"\n<trace>\n", b"\n</trace>\n"


class Relation(IntEnum):
    COMPARE = 0  # for equality or order
    WITHIN = 1  # the first is looked for in the second
    CONTAINS = 2  # the second is looked for in the first,
    STARTS = 3  # or at its start,
    ENDS = 4  # or at its end
    KEY = 5  # the second is an index or a key, which may collide with another
    WIDTH = 6  # the second is measured in bits
    WRAP = 7  # the first is taken modulo the second,
    MASK = 8  # or cut down to its bits
    TRUTH = 9  # the second is tested for being zero


class RunTrace(NamedTuple):
    counts: Mapping[int, int] = {}  # how often each branch was taken
    sites: Mapping[int, bytes] = {}  # left as JSON, since most are never read

    def operands(self, site: int) -> list[tuple[Operand, Operand]]:
        """A pair for each of the first times that the site ran."""
        try:
            values = [_operand(value) for value in json.loads(self.sites[site])]
            return list(zip(values[::2], values[1::2], strict=True))
        except (KeyError, ValueError, TypeError, RecursionError):
            return []


def _operand(value: Any, depth: int = 0) -> Operand:
    """A program may compare anything that JSON holds. A record counts as the list of its values."""
    if not isinstance(value, list | dict):
        plain: Operand = value
        return plain
    members = value.values() if isinstance(value, dict) else value
    return [_operand(member, depth + 1) for member in members] if depth < _DEEPEST_LIST else None


def relation_of(site: int) -> int:
    return site % RELATIONS


def split_trace(printed: bytes) -> tuple[bytes, RunTrace | None]:
    """The program's own output, and its trace. The program could have written either."""
    before, _, rest = printed.partition(_START)
    body, ended, after = rest.partition(_END)
    if not ended:
        return printed, None
    counts, *lines = body.split(b"\n")
    try:
        numbers = [int(number) for number in counts[1:-1].split(b",") if number]
        sites = {int(site): values for site, values in (line.split(b" ", 1) for line in lines)}
    except ValueError:
        return printed, None
    return before + after, RunTrace(dict(zip(numbers[::2], numbers[1::2], strict=False)), sites)
