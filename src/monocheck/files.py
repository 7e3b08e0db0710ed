"""Reading files as people save them, and writing them whole or not at all."""

import hashlib
import os
import stat
import tempfile
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import chardet

from monocheck.errors import MonocheckError, UsageError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BYTES_PER_FILE = 4096  # the least that a file counts for in a run's scratch space


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def require_room(mib: int) -> None:
    """Raises `UsageError` unless the temp folder has that much free, for data and for files."""
    folder = tempfile.gettempdir()
    disk = os.statvfs(folder)
    free = disk.f_bavail * disk.f_frsize
    if disk.f_files:  # some file systems have no limit on files, and say 0
        free = min(free, disk.f_favail * _BYTES_PER_FILE)
    if free < mib * 2**20:
        problem = f"the temp folder {folder} has room for {free // 2**20} MiB, and needs {mib}"
        raise UsageError(f"{problem}: free some space, or set TMPDIR to another folder")


def read_bytes(path: Path, limit: int, error: type[MonocheckError] = UsageError) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as cause:
        raise error(f"{path}: cannot be read: {cause.strerror}") from None
    if len(data) > limit:
        raise error(f"{path}: larger than the limit of {limit:,} bytes")
    return data


def decode_text(data: bytes) -> str:
    """The text in `data`, with a line feed for every kind of line end."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    text = data.decode(found["encoding"] or "cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int, error: type[MonocheckError] = UsageError) -> str:
    return decode_text(read_bytes(path, limit, error))


def write_atomically(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # such as /dev/stdout, which must not be replaced
            return
        path = Path(os.path.realpath(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise UsageError(f"{path}: cannot be written: {cause.strerror}") from None


def refuse_unwritable(outputs: Mapping[str, Path | None]) -> None:
    """Before a run, so that it is not lost. `outputs` are by flag. Nothing is left behind."""
    taken: dict[Path, str] = {}
    for flag, path in outputs.items():
        if path is None or (os.path.exists(path) and not (path.is_file() or path.is_dir())):
            continue  # such as /dev/stdout, which takes any number of them
        real = Path(os.path.realpath(path))
        for other, its_flag in taken.items():
            if real.is_relative_to(other) or other.is_relative_to(real):
                raise UsageError(f"{path}: {its_flag} and {flag} cannot both write there")
        taken[real] = flag
        try:
            with suppress(FileNotFoundError):  # any other error is the path's own
                if stat.S_ISDIR(real.stat().st_mode):
                    raise UsageError(f"{flag} {path}: cannot be written: it is a folder")
            tempfile.TemporaryFile(dir=next(filter(os.path.exists, real.parents))).close()
        except OSError as cause:
            raise UsageError(f"{flag} {path}: cannot be written: {cause.strerror}") from None
