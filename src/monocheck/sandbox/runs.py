"""One run of a program: what goes in and what comes out."""

import signal
from typing import Literal, NamedTuple

from monocheck.config.options import Limits

Breach = Literal["cpu", "wall", "memory", "output", "processes", "scratch"]

_STDERR_LINES = 6
_STDERR_COLUMNS = 200


class Call(NamedTuple):
    stdin: bytes = b""
    args: tuple[str, ...] = ()


class Run(NamedTuple):
    stdout: bytes
    stderr: bytes = b""  # its start and end; a warm run keeps none
    status: int = 0  # negative: the signal that ended it
    breach: Breach | None = None  # the limit that stopped it
    seconds: float = 0.0  # wall time; 0 for a warm run
    peak_bytes: int = 0  # resident memory; only that of a fresh run is to be relied on
    cpu_seconds: float = 0.0  # 0 for a warm run, and for one that the clock stopped


def describe_breach(breach: Breach, limits: Limits, seconds: float) -> str:
    """The limit that was broken, in words that follow a subject such as "the encoder"."""
    return {
        "cpu": f"used more than the CPU time limit of {seconds:g} s",
        "wall": f"was still waiting or sleeping at the wall time limit of {seconds:g} s",
        "memory": f"needed more than the memory limit of {limits.memory_mib} MiB",
        "output": f"wrote more than the output limit of {limits.output_kib} KiB",
        "processes": f"started more than the limit of {limits.processes} processes",
        "scratch": f"filled more than the scratch space limit of {limits.scratch_mib} MiB",
    }[breach]


def describe_status(status: int) -> str:
    """How a run ended, in words that follow a subject such as "the encoder"."""
    if status >= 0:
        return f"ended with exit status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"crashed with {names.get(-status, f'signal {-status}')}"


def stderr_lines(run: Run) -> list[str]:
    """The lines most likely to name the cause: some languages put it first, others last."""
    lines = [line for line in run.stderr.decode(errors="replace").splitlines() if line.strip()]
    lines = [line for line in lines if not line.startswith(("    at ", "Node.js v"))] or lines
    if len(lines) > _STDERR_LINES:
        lines = [*lines[:2], "…", *lines[3 - _STDERR_LINES :]]
    return [line[:_STDERR_COLUMNS] for line in lines]
