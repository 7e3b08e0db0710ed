"""Another process's CPU time, which measures its progress even on a crowded machine."""

import time
from contextlib import suppress


def cpu_seconds(pid: int) -> float:
    """The CPU seconds that the process has used, or 0 if they cannot be read."""
    with suppress(OSError):
        return time.clock_gettime(~pid << 3 | 2)  # Linux's id for a process's CPU clock
    return 0
