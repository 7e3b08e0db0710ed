"""Running batches of round trips, here or in worker processes. The results are the same.

Each worker has pipes of its own. A `ProcessPoolExecutor` shares them, and waits on them for ever
if its workers are ended while a batch or a result is on its way.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from queue import SimpleQueue
from typing import NamedTuple

from monocheck.errors import SandboxError
from monocheck.round_trips.round_trip import Codec, PreparedCodec, RoundTrip, texts_of
from monocheck.sandbox.runner import Speed
from monocheck.spec.compression import State

# A worker takes about half a second to start, so it must have at least this much to do.
_SECONDS_PER_WORKER = 1.0
_DIED = "a worker process ended in the middle of a batch"
_ENDED = EOFError, pickle.UnpicklingError  # between two messages, or within one


class BatchResult(NamedTuple):
    """The outputs of the states that came back, up to the first that did not."""

    outputs: list[bytes]
    failure: RoundTrip | None


_Reply = tuple[BatchResult, dict[str, Speed]]


def run_batch(codec: Codec, texts: Sequence[bytes]) -> BatchResult:
    trips = codec.trips_of_texts(texts) if texts else []
    failure = trips.pop() if trips and not trips[-1].ok else None
    return BatchResult([trip.output for trip in trips], failure)


class _Worker(AbstractContextManager["_Worker"]):
    """It answers its batches in their order."""

    def __init__(self) -> None:
        # Not forked: it must not hold the pipes of this process's sandboxes. In a session of its
        # own, so that Ctrl-C reaches monocheck alone.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as workers; workers._serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    def __exit__(self, *_: object) -> None:
        self._process.terminate()  # its batch may hang
        self._process.communicate()

    def send(self, message: PreparedCodec | Sequence[bytes]) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # it has ended, which `receive` will tell
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def receive(self) -> _Reply:
        assert self._process.stdout
        try:
            reply: _Reply | Exception = pickle.load(self._process.stdout)
        except _ENDED:
            raise SandboxError(_DIED) from None
        if isinstance(reply, Exception):
            raise reply
        return reply


class Workers(ExitStack):
    """Works in this process until the rest of the job is worth starting a pool for."""

    def __init__(self, prepared: PreparedCodec, codec: Codec) -> None:
        super().__init__()
        self._prepared, self._codec = prepared, codec
        self._pool: list[_Worker] = []
        self.seconds_per_case = 0.0  # on one core, at the best seen

    def expect(self, seconds: float) -> None:
        """Start the pool, if so many seconds of work on one core call for it."""
        if (size := min(self._prepared.options.jobs, int(seconds / _SECONDS_PER_WORKER))) > 1:
            self._pool = [self.enter_context(_Worker()) for _ in range(size)]
            for worker in self._pool:
                worker.send(self._prepared)

    def submit(self, states: Sequence[State]) -> Callable[[], BatchResult]:
        """Start on a batch. Call the results in their order to wait, and none after a failure."""
        texts = texts_of(states)  # far cheaper to pickle than the states
        if not self._pool:
            return lambda: self._run_here(texts)
        size = -(-len(texts) // len(self._pool))
        for number, worker in enumerate(self._pool):
            worker.send(texts[number * size : (number + 1) * size])
        return self._gather

    def _gather(self) -> BatchResult:
        outputs: list[bytes] = []
        for worker in self._pool:
            result, speeds = worker.receive()
            self._codec.note_speeds(speeds)
            outputs += result.outputs
            if result.failure:
                return BatchResult(outputs, result.failure)
        return BatchResult(outputs, None)

    def _run_here(self, texts: Sequence[bytes]) -> BatchResult:
        start = time.monotonic()
        result = run_batch(self._codec, texts)
        if texts:
            pace = (time.monotonic() - start) / len(texts)
            self.seconds_per_case = min(self.seconds_per_case or pace, pace)
        return result


def _serve() -> None:
    """A worker's whole life."""
    codec = Codec(pickle.load(sys.stdin.buffer))
    batches = SimpleQueue[Sequence[bytes]]()

    def end(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one must not cut this short
        try:
            codec.close()
        finally:
            os._exit(0)

    def listen() -> None:
        """In a thread, so that monocheck never waits to send, and its end is seen at once."""
        with suppress(*_ENDED):
            while True:
                batches.put(pickle.load(sys.stdin.buffer))
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
        batches.put([])  # a signal that comes just before a wait does not wake it

    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            try:
                reply: _Reply | Exception = run_batch(codec, batches.get()), codec.speeds
            except Exception as error:
                error.add_note(traceback.format_exc())  # a pickle loses the traceback
                reply = error
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    end()
