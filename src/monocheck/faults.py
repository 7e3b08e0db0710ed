"""monocheck's own faults: saving a traceback, and doing without a part that only guides."""

import errno
import os
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from monocheck.errors import MonocheckError, UsageError
from monocheck.files import digest, write_atomically
from monocheck.results.model import CheckResult

T = TypeVar("T")

TRACEBACKS = "faults"  # a folder of the home
RAISE_FAULTS = "MONOCHECK_RAISE_FAULTS"  # if set, a part that only guides is never dropped

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EAGAIN)
_LONGEST_ERROR = 200  # characters. The saved traceback has the rest


class JudgingException(Exception):
    """It bears on the verdict, so it must get through to the code that judges."""


def save_traceback(error: BaseException, home: str) -> str:
    """Returns a line that says where. It never raises, since the fault must still be told."""
    text = "".join(traceback.format_exception(error)).encode(errors="backslashreplace")
    file = Path(home, TRACEBACKS, f"{digest(text)[:12]}.txt")
    try:
        write_atomically(file, text)
    except UsageError as cause:
        return f"the traceback was not saved: {cause.message}"
    return f"the traceback is in {file}"


def machine_fault(error: BaseException) -> str | None:
    """One line, if the error is of a disk, or of a machine that has run out of something."""
    if not isinstance(error, OSError):
        return None
    # By its text, since `shutil` gathers the errors of a whole tree into one with no number.
    number = next((n for n in (*_DISK_ERRORS, *_SHORTAGES) if f"[Errno {n}]" in str(error)), None)
    if number is None:
        return None
    file = error.filename2 or error.filename
    if isinstance(file, str | bytes | os.PathLike):
        folder = os.path.dirname(os.path.abspath(os.fsdecode(file)))
    else:
        folder = tempfile.gettempdir()
    return f"{os.strerror(number).lower()}, while working in {folder}"


class GuidanceFaults:
    """The parts that have raised while one entry was checked, and so are no longer used.

    A part is named as a sentence would name it, such as "the observer".
    """

    def __init__(self, home: str | None) -> None:
        """With no home to save a traceback in, a fault is raised and nothing is dropped."""
        self._home = home
        self._warnings: dict[str, CheckResult] = {}

    @property
    def warnings(self) -> tuple[CheckResult, ...]:
        """To be added to the checks of the entry's result."""
        return tuple(self._warnings.values())

    def has_dropped(self, part: str) -> bool:
        return part in self._warnings

    def attempt(self, part: str, work: Callable[..., T], *arguments: object) -> T | None:
        """None if the part has been dropped, by now or before."""
        if not self.has_dropped(part):
            with self.guarding(part):
                return work(*arguments)
        return None

    @contextmanager
    def guarding(self, part: str) -> Iterator[None]:
        """For work that is no single call. A fault ends the block, and drops the part."""
        try:
            yield
        except (JudgingException, MonocheckError):
            raise
        except Exception as error:
            if self._home is None or os.environ.get(RAISE_FAULTS) or machine_fault(error):
                raise
            said = repr(error)[:_LONGEST_ERROR]
            message = f"{part} was dropped, through a fault in monocheck: {said}"
            details = (save_traceback(error, self._home), "The entry is not to blame.")
            self._warnings[part] = CheckResult("monocheck.guidance", "warn", message, None, details)


NEVER_DROPPING = GuidanceFaults(None)
