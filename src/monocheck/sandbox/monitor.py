"""Measuring what a sandbox uses, from outside, where no submission can interfere."""

import glob
import os
import stat
import time
from contextlib import suppress

import psutil

from monocheck.config.options import Limits
from monocheck.sandbox.runs import Breach

MIB = 1024 * 1024

# A program that is computing on a crowded machine gets this many times its limit of wall time.
CROWDING = 5
# It counts as computing if it got this share of a core over the last stretch of this length.
_BUSY_SHARE, _BUSY_SECONDS = 0.05, 0.25
_BYTES_PER_FILE = 4096  # so that a flood of empty files fills the scratch space too
_KERNEL_LISTS_CHILDREN = os.path.exists("/proc/thread-self/children")


class Monitor:
    """Create it once the server is ready: the processes that exist by then are not counted."""

    def __init__(self, pid: int, scratch: str, limits: Limits, *, warm: bool) -> None:
        self._root, self._scratch, self._limits = psutil.Process(pid), scratch, limits
        # A warm server is the program itself, so there everything counts.
        self._own = set() if warm else _descendants(self._root)
        self.start_run()

    def start_run(self) -> None:
        self.started = self._last_busy = time.monotonic()
        self._cpu_when_busy = 0.0

    def end_run(self) -> None:
        """Ends the program, and leaves the server to reply."""
        with suppress(psutil.Error):
            for process in _descendants(self._root) - self._own:
                with suppress(psutil.Error):
                    process.kill()

    def breach(self, seconds: float) -> Breach | None:
        """The limit that the current run has broken, if any."""
        try:
            running = list(_descendants(self._root) - self._own)
        except psutil.Error:
            return None  # it has ended, which its pipe will show
        cpu = memory = alive = unnamed = 0.0
        for process in running:
            with suppress(psutil.Error), process.oneshot():
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
                alive += process.status() != psutil.STATUS_ZOMBIE
            if alive > self._limits.processes:
                return "processes"
            unnamed += _unnamed_bytes(process.pid)
        most = self._limits.memory_mib * MIB
        if memory > most and (len(running) == 1 or _unshared_bytes(running) > most):
            return "memory"
        if unnamed + _folder_bytes(self._scratch) >= self._limits.scratch_mib * MIB:
            return "scratch"
        return self._time_breach(cpu, seconds)

    def _time_breach(self, cpu: float, seconds: float) -> Breach | None:
        now = time.monotonic()
        if not self._own:
            return "wall" if now - self.started > seconds else None
        if cpu - self._cpu_when_busy > _BUSY_SHARE * (now - self._last_busy):
            self._last_busy, self._cpu_when_busy = now, cpu
        is_busy = now - self._last_busy < _BUSY_SECONDS
        if cpu > seconds or (is_busy and now - self.started > seconds * CROWDING):
            return "cpu"
        return "wall" if now - self.started > seconds and not is_busy else None


def _descendants(root: psutil.Process) -> set[psutil.Process]:
    """The processes below `root`. psutil would read every process on the machine, which is slow."""
    if not _KERNEL_LISTS_CHILDREN:
        return set(root.children(recursive=True))
    found, pending = set(), [root.pid]
    while pending:
        for listing in glob.glob(f"/proc/{pending.pop()}/task/*/children"):
            with suppress(OSError), open(listing) as file:
                for pid in map(int, file.read().split()):
                    pending.append(pid)
                    with suppress(psutil.Error):
                        found.add(psutil.Process(pid))
    return found


def _unshared_bytes(processes: list[psutil.Process]) -> int:
    """Their memory with each page counted once, since forked workers share most of theirs."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            try:
                usage = process.memory_full_info()
                total += getattr(usage, "pss", usage.rss)
            except psutil.AccessDenied:
                total += process.memory_info().rss
    return total


def _unnamed_bytes(pid: int) -> int:
    """The size of its open files that are in no folder, but still take space."""
    sizes = {}
    with suppress(OSError):
        for link in os.scandir(f"/proc/{pid}/fd"):
            facts = link.stat()
            if stat.S_ISREG(facts.st_mode) and facts.st_nlink == 0:
                sizes[facts.st_ino] = facts.st_size
    return sum(sizes.values())


def _folder_bytes(folder: str) -> int:
    total, pending = 0, [folder]
    while pending:
        with suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                total += max(entry.stat(follow_symlinks=False).st_size, _BYTES_PER_FILE)
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
    return total
