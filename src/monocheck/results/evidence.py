"""What the checks are given about an entry, whichever kind it is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from monocheck.results.model import EntryResult
from monocheck.spec.compression import State, format_state
from monocheck.strategies.dice import Script

Progress = Callable[[float, str], None]  # the share done, and a few words on what is being done

_LINES_SHOWN, _LINE_WIDTH = 50, 400


def no_progress(share: float, note: str) -> None:
    """For callers that show none."""


class Finding(NamedTuple):
    """Something that was seen, with the input that shows it: the arguments of `check.fail`."""

    message: str
    details: Sequence[str] = ()
    witness: str | None = None
    replay: str | None = None


@dataclass
class Replay:
    """One case, to be judged in place of all that a check would try."""

    case: State | int | list[Script]  # an int is the dice's sides
    transcript: list[tuple[str, str]] = field(default_factory=list)  # what went in and came out
    runs: int = 1  # of a codec, at the most: for a failure that comes at random
    saves: bool = False  # a failure is kept as one that a check found would be
    twin: State | None = None  # for an encoder alone: a state to encode first

    @property
    def text(self) -> str:
        if isinstance(self.case, State):
            return format_state(self.case)
        return str(self.case) if isinstance(self.case, int) else "\n".join(map(str, self.case))

    def show(self, label: str, lines: Sequence[str]) -> None:
        for number, line in enumerate(lines[-_LINES_SHOWN:]):
            self.transcript.append(("" if number else label, line.expandtabs()[:_LINE_WIDTH]))


class EntryUnderTest(Protocol):
    @property
    def how_it_ran(self) -> str:
        """One line for a passing `submission.runs`: what was detected about input and output."""

    def is_to_blame(self, check_id: str) -> bool:
        """For a check that has failed: whether the machine and its limits are ruled out."""

    def summarise(self, result: EntryResult) -> EntryResult:
        """`result` with the entry's figures. Its verdict is already set."""
