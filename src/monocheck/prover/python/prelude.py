"""The statements before any input, such as building a code table. They run once, not per shape."""

import re
import types
from collections.abc import Sequence
from contextlib import suppress

from monocheck.prover.machine.control import HeapCell, PathEnded, machine
from monocheck.prover.machine.values import ABSENT
from monocheck.prover.python.runtime.objects import (
    Closure,
    Code,
    DataField,
    Descriptor,
    Frames,
    Instance,
    TypeHint,
    Unmodelled,
    UserClass,
)
from monocheck.prover.terms.term import Value

_FIXED = (int, float, str, bytes, range, type, types.NoneType, types.ModuleType, re.Pattern)
_FIXED_FUNCTIONS = (types.BuiltinFunctionType, types.MethodDescriptorType, types.FunctionType)


def run_prelude(statements: Sequence[Code], frames: Frames) -> int:
    """Run as many of the first as every shape can start from, and say how many that is."""
    count, mark, logged = 0, machine.mark(), 0
    # Whatever stops one here happens again when it is run for a shape.
    with suppress(Exception, PathEnded):
        for done, statement in enumerate(statements, 1):
            statement(frames)
            if machine.is_uneventful() and _is_all_in_cells(frames):
                count, mark, logged = done, machine.mark(), len(machine.log or ())
    machine.rewind(mark)
    del (machine.log or [])[logged:]
    return count


def _is_all_in_cells(frames: Frames) -> bool:
    """Rewinding restores cells alone. An iterator, for one, remembers more than that."""
    pending: list[Value] = [frames]
    seen: dict[int, Value] = {}
    while pending:
        value = pending.pop()
        if isinstance(value, _FIXED + _FIXED_FUNCTIONS) or id(value) in seen:
            continue
        seen[id(value)] = value
        if (parts := _parts_of(value)) is None:
            return False
        pending += parts
    return True


def _parts_of(value: Value) -> Sequence[Value] | None:
    if isinstance(value, tuple | list):
        return value
    if isinstance(value, dict):
        return [*value.values()]
    if isinstance(value, HeapCell):
        return None if getattr(value, "missing", None) not in (None, int) else [value.value]
    if isinstance(value, Instance | UserClass | DataField | Descriptor | TypeHint | Unmodelled):
        return [vars(value)]
    if isinstance(value, Closure):
        return value.holds
    return () if value is ABSENT or type(value).__module__ == "typing" else None
