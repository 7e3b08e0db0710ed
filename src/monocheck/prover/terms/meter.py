"""The work of running an encoder is counted, so that a limit on it is the same on every machine."""

import math

# In microseconds, fitted to nine encoders on one machine.
CALL_WORK, ROW_WORK, WRITE_WORK = 5, 1, 9


class WorkSpent(BaseException):
    """No model may take it for an error of the program, or try another way."""


class Meter:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left: float = math.inf

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise WorkSpent


meter = Meter()
