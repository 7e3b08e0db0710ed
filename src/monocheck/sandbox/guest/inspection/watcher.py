"""Runs a simulator and watches it. It prints one JSON object: the output, tables and draws seen.

The arguments are a plan, as JSON, and then the simulator's own command.
"""
# mypy: allow-untyped-calls

import base64
import json
import os
import pty
import select
import subprocess
import sys
import termios
import time
import tty
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol

from ..wire import SEAL
from . import NOTES, PIPE
from .cpu_clock import cpu_seconds

_OUTPUT_KEPT = 48 * 1024
_POLL_SECONDS, _SECONDS_TO_END = 0.004, 15
# On a crowded machine, the program may run on while the watcher does not.
_BLINK_SECONDS, _MOST_UNSEEN = 0.02, 1 / 3
# The system calls `write` and `writev`.
_WRITES = {"x86_64": ("1", "20"), "aarch64": ("64", "66")}.get(os.uname().machine, ())


class _Watch(Protocol):
    def look(self, pid: int, *, is_end: bool) -> None: ...
    def has_enough(self) -> Any: ...
    def report(self) -> Any: ...


def _confine_the_program() -> None:
    """Restricts the program under Landlock: of /proc, it may read only its own memory."""
    if seal := os.environ.get(SEAL):
        from .. import confine

        confine.allow_reading(int(seal), "/proc/self/maps", "/proc/self/mem")
        confine.enter(int(seal))


def _is_writing(pid: int) -> bool:
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            if (thread / "syscall").read_text().partition(" ")[0] in _WRITES:
                return True
    return False


def _run(
    plan: dict[str, Any], command: list[str], watch: _Watch | None, looks: list[float]
) -> tuple[bytes, bool]:
    """The end of its output, and whether it was cut short. `looks` gets its CPU time at each."""
    # A terminal whose output is suspended holds the program at its next print, tables and all.
    reading, writing = pty.openpty() if watch else os.pipe()
    lines_to_pass, is_held = plan["lines_before_answer"], False
    if watch:
        tty.setraw(writing)
        if is_held := not lines_to_pass:
            termios.tcflow(writing, termios.TCOOFF)
    environment = os.environ | {"NO_COLOR": "1"} | plan["environment"]
    process = subprocess.Popen(
        command,
        stdout=writing,
        stderr=subprocess.DEVNULL,
        env=environment,
        preexec_fn=_confine_the_program,
    )
    started, room, output = time.monotonic(), plan["output_bytes"], b""
    while room >= 0 and not (watch and watch.has_enough()):
        waited = (time.monotonic() - started) / plan["crowding"]
        looks.append(cpu_seconds(process.pid))
        if max(looks[-1], waited) > plan["seconds"]:
            break
        is_over = process.poll() is not None
        if select.select([reading], [], [], 0 if is_over else _POLL_SECONDS)[0]:
            printed = os.read(reading, _OUTPUT_KEPT)
            if watch and 0 < lines_to_pass <= printed.count(b"\n"):
                termios.tcflow(writing, termios.TCOOFF)
                is_held = True
            lines_to_pass -= printed.count(b"\n")
            output, room = (output + printed)[-_OUTPUT_KEPT:], room - len(printed)
        elif is_over:
            return output, False
        if watch and not is_over:
            is_end = is_held and _is_writing(process.pid)
            watch.look(process.pid, is_end=is_end)
            if is_end:
                is_held = False
                termios.tcflow(writing, termios.TCOON)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_END * (not watch))  # Python's hook writes its notes first
    return output, True


def _contents(path: str) -> bytes:
    """A file's bytes, or none. It follows no link that the program may have left there."""
    with suppress(OSError), open(os.open(path, os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        return file.read() or b""
    return b""


def _memory_watch(plan: dict[str, Any], notes: str) -> _Watch:
    from . import memory_watch  # NumPy is slow to load, and Python's own hook does without it

    return memory_watch.NudgeWatch(plan) if plan["nudge"] else memory_watch.TableWatch(plan, notes)


def main() -> None:
    plan, notes = json.loads(sys.argv[1]), os.path.abspath(NOTES)
    plan["environment"]["MONOCHECK_NOTES"] = notes
    plan["environment"]["MONOCHECK_PIPE"] = os.path.abspath(PIPE)
    for name in ("sides", "draws", "enough", "nudge", "pauses"):
        plan["environment"][f"MONOCHECK_{name.upper()}"] = json.dumps(plan[name])
    watch = _memory_watch(plan, notes) if plan["reads_memory"] else None
    looks = [0.0]
    output, was_cut_short = _run(plan, sys.argv[2:], watch, looks)
    unseen = max(later - earlier for earlier, later in pairwise(looks))
    report = {
        "output": base64.b64encode(output).decode(),
        "was_cut_short": was_cut_short,
        "was_outrun": bool(watch) and unseen > max(_BLINK_SECONDS, _MOST_UNSEEN * max(looks)),
        **(watch.report() if watch else json.loads(_contents(f"{notes}.tables") or "{}")),
        "draws": base64.b64encode(_contents(f"{notes}.draws")).decode(),
    }
    print(json.dumps(report))
