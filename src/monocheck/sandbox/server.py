"""monocheck's end of one sandbox: it sends requests, reads replies and enforces the limits."""

import math
import os
import re
import select
import signal
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager

from monocheck.config.options import Limits
from monocheck.errors import SandboxError
from monocheck.files import require_room
from monocheck.sandbox.guest import wire
from monocheck.sandbox.monitor import MIB, Monitor
from monocheck.sandbox.runs import Breach, Call, Run
from monocheck.sandbox.sandbox import Cell, Job, Sandbox

LEAST_ROOM_MIB = Limits().scratch_mib  # in the temp folder

_START_SECONDS = 60  # a JVM on a crowded machine
# A run is inspected once it has lasted this long, and the sandbox as a whole at least this often.
_TICK_SECONDS, _ROUND_SECONDS = 0.05, 0.25
# Waking for each reply would cost as much as a warm run, so monocheck sleeps through this share
# of the time that the rest of a batch should take, and no longer than the last figure.
_NAP_SHARE, _LONGEST_NAP = 0.75, 0.02
_LAST_REPLY_SECONDS = 5  # for the server to hand over the output of a run that was ended
_CHUNK = 1 << 18
_STDERR_BYTES = 1 << 16

_BREACH_BY_FLAG: dict[int, Breach] = {wire.FLOODED: "output", wire.FILLED_SCRATCH: "scratch"}
_REFUSED_MEMORY = re.compile(
    rb"MemoryError|bad_alloc|[Oo]ut of memory|memory allocation of|(failed to|[Cc]annot) allocate"
)


class Server(AbstractContextManager["Server"]):
    """Runs a job in one sandbox. Once `alive` is false, the next runs need a new server."""

    def __init__(self, cell: Cell, job: Job) -> None:
        self._job = job
        self._sandbox = Sandbox(cell, job)
        self._monitor: Monitor | None = None
        self._inspected = time.monotonic()
        self._pace = 0.0  # seconds a run, in the quickest batch so far
        self.alive = True
        self.served = 0

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> str:
        was_alive, self.alive = self.alive, False
        return self._sandbox.stop() if was_alive else ""

    def _await_ready(self) -> Monitor | None:
        sandbox, waiting = self._sandbox, select.poll()
        waiting.register(sandbox.replies, select.POLLIN)
        if waiting.poll(_START_SECONDS * 1000) and os.read(sandbox.replies, _CHUNK):
            return Monitor(sandbox.pid, sandbox.scratch, self._job.limits, warm=self._job.warm)
        complaint = self.stop()
        if self._job.warm:
            return None
        raise SandboxError("the sandbox did not start", complaint.splitlines()[-3:])

    def run(self, calls: Sequence[Call], seconds: float) -> list[Run]:
        """One run for each call, or fewer if one goes wrong.

        A fresh server's runs end with the first that broke a limit. A warm server's end just before
        the first that it could not complete: only a fresh run can say why.
        """
        self._monitor = self._monitor or self._await_ready()
        runs: list[Run] = []
        if self._monitor is not None:
            start = time.monotonic()
            last = self._exchange(calls, runs, self._monitor, seconds)
            if runs:
                pace = (time.monotonic() - start) / len(runs)
                self._pace = min(self._pace or pace, pace)
            self.served += len(runs)
            if last is not None:
                self.stop()
                runs += [] if self._job.warm else [last]
        # A program's report of a full disk proves nothing, so the free space is measured. A failure
        # counts only if the program could have had all the scratch space that it is allowed.
        allowed = self._job.limits.scratch_mib if any(run.status for run in runs) else 0
        require_room(max(allowed, LEAST_ROOM_MIB))
        return runs

    def _exchange(
        self, calls: Sequence[Call], runs: list[Run], monitor: Monitor, seconds: float
    ) -> Run | None:
        """Fills `runs`. Returns the run that ended the batch early, if one did."""
        sandbox, received = self._sandbox, bytearray()
        unsent = memoryview(b"".join(map(_request, calls)))
        waiting = select.poll()
        waiting.register(sandbox.replies, select.POLLIN)
        waiting.register(sandbox.requests, select.POLLOUT)
        monitor.start_run()
        while len(runs) < len(calls):
            for descriptor, _ in waiting.poll(_TICK_SECONDS * 1000):
                if descriptor == sandbox.requests:
                    try:
                        unsent = unsent[os.write(descriptor, unsent) :]
                    except BrokenPipeError:
                        unsent = unsent[:0]
                    if not unsent:
                        waiting.unregister(descriptor)
                    continue
                if not (data := os.read(descriptor, _CHUNK)):
                    return Run(b"", b"it ended the process that started it", -signal.SIGKILL)
                received += data
                done = len(runs)
                if last := self._take_replies(received, runs, len(calls), seconds):
                    return last
                if len(runs) > done:
                    monitor.start_run()
            now = time.monotonic()
            is_slow = min(now - monitor.started, now - self._inspected) >= _TICK_SECONDS
            if len(runs) < len(calls) and (is_slow or now - self._inspected >= _ROUND_SECONDS):
                if breach := monitor.breach(seconds):
                    is_kept = self._job.keeps_output and breach in ("cpu", "wall")
                    printed = self._printed_so_far(received, monitor) if is_kept else b""
                    return Run(printed, breach=breach, seconds=now - monitor.started)
                self._inspected = time.monotonic()
            elif (waited_for := len(calls) - len(runs) - 1) > 0:
                time.sleep(min(waited_for * self._pace * _NAP_SHARE, _LONGEST_NAP))
        return None

    def _printed_so_far(self, received: bytearray, monitor: Monitor) -> bytes:
        monitor.end_run()
        waiting, deadline = select.poll(), time.monotonic() + _LAST_REPLY_SECONDS
        waiting.register(self._sandbox.replies, select.POLLIN)
        runs: list[Run] = []
        while waiting.poll(max(0, deadline - time.monotonic()) * 1000):
            if not (data := os.read(self._sandbox.replies, _CHUNK)):
                break
            received += data
            if (last := self._take_replies(received, runs, 1, math.inf)) or runs:
                return (last or runs[0]).stdout
        return b""

    def _take_replies(
        self, received: bytearray, runs: list[Run], wanted: int, seconds: float
    ) -> Run | None:
        limits, at = self._job.limits, 0
        # A warm run's memory is only roughly a fresh one's, so near the limit a fresh run decides.
        most_memory = limits.memory_mib * MIB // (2 if self._job.warm else 1)
        while len(received) - at >= wire.REPLY.size and len(runs) < wanted:
            status, flag, out, err, wall, cpu, peak = wire.REPLY.unpack_from(received, at)
            if out > limits.output_kib * 1024 or err > _STDERR_BYTES:
                return Run(b"", breach="output")
            start = at + wire.REPLY.size
            if len(received) < start + out + err:
                break
            at = start + out + err
            stdout, stderr = bytes(received[start : start + out]), bytes(received[start + out : at])
            breach = _BREACH_BY_FLAG.get(flag)
            run = Run(stdout, stderr, status, breach, wall / 1e6, peak * 1024, cpu / 1e6)
            was_refused = status and not stdout and _REFUSED_MEMORY.search(stderr)
            if not flag and (was_refused or run.peak_bytes > most_memory):
                return run._replace(breach="memory")
            if not flag and cpu > seconds * 1e6:
                return run._replace(breach="cpu")
            if flag:
                return run
            runs.append(run)
        del received[:at]
        return None


def _request(call: Call) -> bytes:
    args = b"".join([os.fsencode(arg) + b"\0" for arg in call.args]) if call.args else b""
    return wire.REQUEST.pack(len(args), len(call.stdin)) + args + call.stdin
