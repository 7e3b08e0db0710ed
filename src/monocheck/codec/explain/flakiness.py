"""Failures that come and go: how often they do, and whether the machine could be to blame."""

import errno
import math
import os
import signal
import time
from dataclasses import replace
from typing import NamedTuple

from monocheck.round_trips.round_trip import Codec, PreparedCodec, RoundTrip
from monocheck.spec.compression import State

RANDOM = "random"  # the label of such a finding, whose input says nothing about other codecs

_FRESH_RERUNS = 4  # a failure that all of them repeat is steady enough to shrink
# Counting ends at whichever comes first. Twenty failures give the rate to within a half.
_ENOUGH_FAILURES, _MOST_COUNTED, _COUNTING_SECONDS = 20, 20_000, 3
_LARGEST_BATCH = 256
_FAILURES_DUE = 6  # in the runs that are to show one again; 1 time in 400 there is none
FRESH_BATCH = 8  # small, since what follows a failure in its batch is run for nothing
_FRESH_SECONDS = 60
_SHORTAGES = [os.strerror(e).encode() for e in (errno.EAGAIN, errno.ENOMEM, errno.ENOSPC)]


class FailureRate(NamedTuple):
    """Of one input, run again and again."""

    failures: int
    runs: int

    @property
    def one_in(self) -> float:
        return self.runs / self.failures

    @property
    def runs_to_show(self) -> int:
        return math.ceil(float(f"{_FAILURES_DUE * self.one_in:.2g}"))

    def __str__(self) -> str:
        return f"this input failed {self.failures:,} of {self.runs:,} runs"


def rate_if_random(prepared: PreparedCodec, codec: Codec, lost: RoundTrip) -> FailureRate | None:
    """For a failure in fresh processes. None if it is steady, or too slow to repeat."""
    if lost.broke_a_limit:
        return None
    failures = sum(not codec.trips([lost.state], fresh=True)[0].ok for _ in range(_FRESH_RERUNS))
    if failures == _FRESH_RERUNS:
        return None
    warm = _count(prepared, lost.state)
    return FailureRate(1 + failures + warm.failures, 1 + _FRESH_RERUNS + warm.runs)


def confirm_as_random(
    prepared: PreparedCodec, codec: Codec, lost: RoundTrip
) -> tuple[RoundTrip, FailureRate] | None:
    """For a trip that failed warm but not fresh, or the reverse. Was it chance, not the warmth?"""
    if not lost.fresh:
        return fail_again(prepared, codec, lost.state)
    if (rate := rate_if_random(prepared, codec, lost)) is None:
        return None
    if is_the_programs_fault(lost, rate):
        return lost, rate
    return fail_again(prepared, codec, lost.state, rate)


def fail_again(
    prepared: PreparedCodec, codec: Codec, state: State, rate: FailureRate | None = None
) -> tuple[RoundTrip, FailureRate] | None:
    """A failure in fresh processes. The rate tells how many of them it may take."""
    rate = rate or _count(prepared, state)
    if not rate.failures:
        return None
    deadline = time.monotonic() + _FRESH_SECONDS
    for _ in range(math.ceil(rate.runs_to_show / FRESH_BATCH)):
        if not (trip := codec.trips([state] * FRESH_BATCH, fresh=True)[-1]).ok:
            return None if trip.broke_a_limit else (trip, rate)
        if time.monotonic() > deadline:
            break
    return None


def _count(prepared: PreparedCodec, state: State) -> FailureRate:
    """In new sandboxes, at the fastest. It gives a figure, and never a verdict."""
    failures, runs, size = 0, 0, 1
    with Codec(replace(prepared, slowdown=0)) as codec:
        deadline = time.monotonic() + _COUNTING_SECONDS
        while failures < _ENOUGH_FAILURES and runs < _MOST_COUNTED and time.monotonic() < deadline:
            start, trips = time.monotonic(), codec.explore([state] * size)
            if trips[-1].broke_a_limit:
                break
            failures, runs = failures + (not trips[-1].ok), runs + len(trips)
            may_grow = trips[-1].ok and time.monotonic() - start < _COUNTING_SECONDS / 10
            size = min(2 * size, _LARGEST_BATCH) if may_grow else max(1, size // 2)
    return FailureRate(failures, runs)


def is_the_programs_fault(lost: RoundTrip, rate: FailureRate | None) -> bool:
    """Whether a quieter or better equipped machine would be no cure.

    A limit may be broken for want of a core, and a steady crash may be for want of a tool.
    """
    if lost.decoded is None or lost.broke_a_limit:
        return False
    runs = (lost.encoded, lost.decoded)
    if not any(run.status or run.stderr for run in runs):
        return True
    was_starved = any(
        abs(run.status) % 128 == signal.SIGKILL or any(words in run.stderr for words in _SHORTAGES)
        for run in runs
    )
    return rate is not None and rate.failures > 1 and not was_starved
