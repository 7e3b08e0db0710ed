"""The judge's limit on all the time that one entry takes. An alarm stops it wherever it is."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from monocheck.errors import MonocheckError

_ALARM_AGAIN_SECONDS = 10  # Python drops an exception that is raised inside a finalizer


class OutOfTime(MonocheckError):
    """The entry is left incomplete, not failed: the machine may have been busy."""


class _Alarm(BaseException):
    """Not an `Exception`, so that no handler on its way takes it for the entry's doing."""


def _ring(*_: object) -> None:
    raise _Alarm


class Allowance:
    """None is no limit."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds, self._left = seconds, seconds or 0.0

    @contextmanager
    def spending(self) -> Iterator[None]:
        """Raises `OutOfTime`."""
        if self._seconds is None:
            yield
            return
        handler = signal.signal(signal.SIGALRM, _ring)
        try:
            try:
                signal.setitimer(signal.ITIMER_REAL, max(self._left, 1e-6), _ALARM_AGAIN_SECONDS)
                yield
            finally:
                self._left = signal.setitimer(signal.ITIMER_REAL, 0)[0]
        except _Alarm:
            self._left = 0
            raise OutOfTime(
                f"it took more than the {self._seconds:g} s that one entry may",
                ["Raise entry_seconds, or lower the effort."],
            ) from None
        finally:
            signal.signal(signal.SIGALRM, handler)


@contextmanager
def clock_stopped() -> Iterator[None]:
    """While a failure is shrunk and saved, which has bounds of its own. It must not be lost."""
    if signal.getsignal(signal.SIGALRM) is not _ring:
        yield
        return
    timer = signal.setitimer(signal.ITIMER_REAL, 0)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
