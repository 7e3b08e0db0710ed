"""Running batches of round trips, here or in worker processes. The results are the same."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager
from typing import NamedTuple

from monocheck.errors import SandboxError
from monocheck.round_trips.round_trip import Codec, PreparedCodec, RoundTrip, texts_of
from monocheck.sandbox.runner import Speed
from monocheck.spec.compression import State

# A worker takes about half a second to start, so it must have at least this much to do.
_SECONDS_PER_WORKER = 1.0
_DIED = "a worker process ended in the middle of a batch"

_own_codec: Codec  # in a worker


class BatchResult(NamedTuple):
    """The outputs of the states that came back, up to the first that did not."""

    outputs: list[bytes]
    failure: RoundTrip | None


def run_batch(codec: Codec, texts: Sequence[bytes]) -> BatchResult:
    trips = codec.trips_of_texts(texts) if texts else []
    failure = trips.pop() if trips and not trips[-1].ok else None
    return BatchResult([trip.output for trip in trips], failure)


class Workers(AbstractContextManager["Workers"]):
    """Works in this process until the rest of the job is worth starting a pool for."""

    def __init__(self, prepared: PreparedCodec, codec: Codec) -> None:
        self._prepared, self._codec = prepared, codec
        self._pool: ProcessPoolExecutor | None = None
        self._size = 0
        self._other_children = set(multiprocessing.active_children())
        self.seconds_per_case = 0.0  # on one core, at the best seen

    def __exit__(self, *_: object) -> None:
        if self._pool:
            # `shutdown` alone would wait for the batches that are running, and they may hang.
            for worker in set(multiprocessing.active_children()) - self._other_children:
                worker.terminate()
            self._pool.shutdown()

    def expect(self, seconds: float) -> None:
        """Start the pool, if so many seconds of work on one core call for it."""
        self._size = min(self._prepared.options.jobs, int(seconds / _SECONDS_PER_WORKER))
        if self._size > 1:
            # Not forked: a worker must not hold the pipes of this process's sandboxes.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, spawn, _start_worker, (self._prepared,))

    def submit(self, states: Sequence[State]) -> Callable[[], BatchResult]:
        """Start on a batch. Call the result to wait for it."""
        texts = texts_of(states)  # far cheaper to pickle than the states
        if not self._pool:
            return lambda: self._run_here(texts)
        size = max(1, -(-len(texts) // self._size))
        # A worker starts inside `submit`, and must not see Ctrl-C before it has its own session.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            parts = [
                self._pool.submit(_run_in_worker, texts[start : start + size])
                for start in range(0, len(texts), size)
            ]
        except BrokenExecutor:
            raise SandboxError(_DIED) from None
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

        def wait() -> BatchResult:
            outputs: list[bytes] = []
            for part in parts:
                if isinstance(part.exception(), BrokenExecutor):
                    raise SandboxError(_DIED)
                result, speeds = part.result()
                self._codec.note_speeds(speeds)
                outputs += result.outputs
                if result.failure:
                    return BatchResult(outputs, result.failure)
            return BatchResult(outputs, None)

        return wait

    def _run_here(self, texts: Sequence[bytes]) -> BatchResult:
        start = time.monotonic()
        result = run_batch(self._codec, texts)
        if texts:
            pace = (time.monotonic() - start) / len(texts)
            self.seconds_per_case = min(self.seconds_per_case or pace, pace)
        return result


def _start_worker(prepared: PreparedCodec) -> None:
    global _own_codec
    _own_codec = Codec(prepared)
    os.setsid()
    signal.signal(signal.SIGTERM, _end_worker)
    signal.signal(signal.SIGINT, lambda *_: None)  # one may be pending
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _run_in_worker(texts: Sequence[bytes]) -> tuple[BatchResult, dict[str, Speed]]:
    return run_batch(_own_codec, texts), _own_codec.speeds


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _end_worker(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one must not cut the clean-up short
    try:
        _own_codec.close()
    finally:
        os._exit(0)
