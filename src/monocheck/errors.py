"""Errors that people cause and can mend. They are shown as a message, never as a traceback."""

import difflib
import sys
from collections.abc import Iterable, Sequence


class MonocheckError(Exception):
    """One sentence that names the cause, and optional lines of detail or advice."""

    def __init__(self, message: str, details: Sequence[str] = ()) -> None:
        super().__init__(message, tuple(details))
        self.message = message
        self.details = tuple(details)

    def __str__(self) -> str:
        return "\n".join((self.message, *self.details))


class UsageError(MonocheckError):
    """The judge's arguments, settings or files are wrong, so the job cannot be done."""


class SubmissionError(MonocheckError):
    """The submission cannot be read, built or run. It fails; the others go on."""

    witness: str | None = None  # the input that shows it, where one does
    replay: str | None = None


class MissingLanguage(MonocheckError):
    """This machine cannot run the submission. It is skipped."""


class SandboxError(MonocheckError):
    """monocheck's own machinery broke. The submission is not to blame."""


def refuse_windows() -> None:
    """Call it before importing the rest of monocheck, which needs POSIX."""
    if sys.platform == "win32":
        raise UsageError("monocheck needs Linux or WSL, and cannot run on Windows itself")


def suggestion(word: str, known: Iterable[str]) -> str:
    """What to say after refusing `word`."""
    choices = sorted(known)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}"
