"""How far another process has come."""

import time
from contextlib import suppress


def cpu_seconds(pid: int) -> float:
    """Unlike the wall's clock, it says how far the program has come on a crowded machine."""
    with suppress(OSError):
        return time.clock_gettime(~pid << 3 | 2)  # Linux's id for a process's CPU clock
    return 0
