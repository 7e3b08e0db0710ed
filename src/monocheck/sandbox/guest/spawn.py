"""The server that starts a fresh process for each request. Limits are enforced from outside."""

import os
import select
import sys
import time
from typing import Any

from . import leftovers, wire

_CHUNK = 65_536
_STDERR_KEPT = 4_096  # of its start, and again of its end
# How soon a program's end is seen when a child that it left still holds its pipes.
_POLL_MILLISECONDS = 3
# How long such a child gets to print, if the program itself printed nothing.
_GRACE_SECONDS = 0.25
_SIGPIPE, _SIGXFSZ = 13, 25  # Python ignores them; a program must get the defaults back
_CANNOT_START = 127


class _Process:
    def __init__(self, argv: list[bytes], environment: dict[str, str], stdin: bytes) -> None:
        (their_in, self._in), (self._out, their_out), (self._err, their_err) = (
            os.pipe() for _ in range(3)
        )
        theirs = their_in, their_out, their_err
        self.stdout, self.stderr, self._unsent = bytearray(), bytearray(), memoryview(stdin)
        self._open = {self._in, self._out, self._err}
        self._poll = select.poll()
        self._poll.register(self._in, select.POLLOUT)
        self._poll.register(self._out, select.POLLIN)
        self._poll.register(self._err, select.POLLIN)
        os.set_blocking(self._in, False)
        self._send()
        try:
            self.pid = os.posix_spawnp(
                argv[0],
                argv,
                environment,
                file_actions=[(os.POSIX_SPAWN_DUP2, end, fd) for fd, end in enumerate(theirs)],
                setpgroup=0,
                setsigdef=(_SIGPIPE, _SIGXFSZ),
            )
        except OSError:
            self.close()
            raise
        finally:
            for end in theirs:
                os.close(end)

    def _close(self, end: int) -> None:
        self._poll.unregister(end)
        self._open.remove(end)
        os.close(end)

    def close(self) -> None:
        for end in list(self._open):
            self._close(end)

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._in, self._unsent) :]
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._close(self._in)

    def _exchange(self, milliseconds: int) -> bool:
        events = self._poll.poll(milliseconds)
        for end, _ in events:
            if end == self._in:
                self._send()
            elif not (data := os.read(end, _CHUNK)):
                self._close(end)
            elif end == self._out:
                self.stdout += data
            else:
                self.stderr += data
                del self.stderr[_STDERR_KEPT:-_STDERR_KEPT]
        return bool(events)

    def finish(self, output_limit: int) -> tuple[int, float, int]:
        """Its status, CPU seconds and peak KiB."""
        ended = 0
        while self._open and not ended and len(self.stdout) <= output_limit:
            if not self._exchange(_POLL_MILLISECONDS):
                ended, status, usage = os.wait4(self.pid, os.WNOHANG)
        patience = time.monotonic() + _GRACE_SECONDS
        while self._out in self._open and len(self.stdout) <= output_limit:
            if not self._exchange(1) and (self.stdout or time.monotonic() > patience):
                break
        if len(self.stdout) > output_limit:
            leftovers.kill_group(self.pid)
        if not ended:
            _, status, usage = os.wait4(self.pid, 0)
        leftovers.kill_group(self.pid)
        self.close()
        peak = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak


def serve(plan: dict[str, Any]) -> None:
    argv, limit = [os.fsencode(word) for word in plan["argv"]], plan["output_limit"]
    os.environ["PATH"] = plan["environment"]["PATH"]
    scratch = leftovers.Scratch(plan["scratch"], plan["scratch_limit"], plan["links"])
    for args, stdin in wire.requests():
        if plan["input_file"]:
            scratch.write(plan["input_file"], stdin)
        started = time.perf_counter()
        try:
            process = _Process(argv + args, plan["environment"], stdin)
        except OSError as error:
            wire.reply(
                stderr=b"%s: %s" % (argv[0], str(error.strerror).encode()), status=_CANNOT_START
            )
            continue
        status, cpu, peak = process.finish(limit)
        usage = round((time.perf_counter() - started) * 1e6), round(cpu * 1e6), peak
        leftovers.kill_children()
        stdout = bytes(process.stdout)
        if plan["output_file"] and len(stdout) <= limit:
            stdout = scratch.read(plan["output_file"], limit + 1)
        flag = wire.FLOODED if len(stdout) > limit else wire.FINE
        if not scratch.reset():
            flag = wire.FILLED_SCRATCH
        wire.reply(stdout[:limit], bytes(process.stderr), status, flag, usage)
