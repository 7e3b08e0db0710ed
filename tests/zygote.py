"""Runs `monocheck` in a fork of a process that has done its imports, which take a second or two."""

import gc
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

PRELOADED = (
    "commands.check",
    "commands.replay",
    "conformance.conftest",
    "simulator.gather",
)


def _environment():
    return {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}


class Zygote:
    """It ends when this process does."""

    def __init__(self):
        self._link, self._turn, self._environment = None, threading.Lock(), _environment()

    @property
    def is_like_a_fresh_start(self):
        # Some variables are read only at the start. macOS's own libraries do not survive a fork.
        return sys.platform == "linux" and _environment() == self._environment

    def _start(self):
        self._link, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            # Its forks write to pipes, and Python notes at its start whether a stream can seek.
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            self._process = subprocess.Popen(
                [sys.executable, "-P", __file__], stdin=theirs, **pipes
            )

    def run(self, args, cwd, stdin):
        with self._turn, tempfile.TemporaryFile("w+") as given, ThreadPoolExecutor() as readers:
            if self._link is None:
                self._start()
            given.write(stdin or "")
            given.seek(0)
            reading, writing = zip(os.pipe(), os.pipe(), strict=True)
            request = json.dumps([os.path.abspath(cwd), args]).encode()
            socket.send_fds(self._link, [request], [given.fileno(), *writing])
            for end in writing:
                os.close(end)
            printed = list(readers.map(_read_all, reading))
            return subprocess.CompletedProcess(args, int(self._link.recv(16)), *printed)


def _read_all(descriptor):
    with open(descriptor) as pipe:
        return pipe.read()


def _serve():
    """Returns only in a fork, which is then set up as the command's process."""
    link = socket.socket(fileno=os.dup(0))
    while True:
        request, streams, _, _ = socket.recv_fds(link, 1 << 20, 3)
        if not request:
            os._exit(0)
        child = os.fork()
        for number, stream in enumerate(streams):
            if not child:
                os.dup2(stream, number)
            os.close(stream)
        if not child:
            link.close()
            cwd, sys.argv[1:] = json.loads(request)
            return os.chdir(cwd)
        link.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    for name in PRELOADED:
        import_module(f"monocheck.{name}")
    gc.freeze()
    _serve()
    import_module("monocheck.cli").main()
