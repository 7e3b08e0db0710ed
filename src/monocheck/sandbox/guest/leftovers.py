"""Clearing away the processes and files that a run leaves behind."""

import os
import stat
from contextlib import suppress

ANY_FILE = "*"  # as an output file's name: the only file that the run wrote
FILE_NAME = "?"  # as an output file's name: what that only file is called
NOTES = ".notes"  # as an output file's name: all the files that start with this and a dot

_SIGKILL = 9  # importing `signal` would cost every sandbox its slowest import, `enum`


def _children() -> list[int]:
    try:
        with open(f"/proc/self/task/{os.getpid()}/children") as listing:
            return [int(pid) for pid in listing.read().split()]
    except OSError:
        return []


def kill_group(leader: int) -> None:
    with suppress(OSError):
        os.killpg(leader, _SIGKILL)


def kill_children() -> None:
    """Ends every process below this one, which on Linux has adopted all the orphans."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return
    while children := _children():
        for child in children:
            with suppress(OSError):
                # A whole group at once outruns a program that keeps forking.
                if (group := os.getpgid(child)) != os.getpgrp():
                    kill_group(group)
                os.kill(child, _SIGKILL)
        for child in children:
            with suppress(OSError):
                os.waitpid(child, 0)


def empty_folder(folder: str) -> int:
    """Deletes what `folder` holds, and returns its size in bytes."""
    held = 0
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        facts = os.lstat(path)
        if stat.S_ISDIR(facts.st_mode):
            os.chmod(path, 0o700)
            held += empty_folder(path)
            os.rmdir(path)
        else:
            held += facts.st_size
            os.unlink(path)
    return held


class Scratch:
    """The folders that a run may write to. The first is its working folder."""

    def __init__(self, folders: list[str], limit: int, links: dict[str, str]) -> None:
        self._folders, self._limit, self._links = folders, limit, links
        self.reset()

    def reset(self) -> bool:
        """Empties the folders, and returns whether the last run kept within the limit."""
        try:
            held = sum(map(empty_folder, self._folders))
        except (OSError, RecursionError):
            return False
        for name, target in self._links.items():
            os.symlink(target, os.path.join(self._folders[0], name))
        return held < self._limit

    def write(self, name: str, data: bytes) -> None:
        with suppress(OSError), open(os.path.join(self._folders[0], name), "xb") as file:
            file.write(data)

    def read(self, name: str, most: int) -> bytes:
        folder = self._folders[0]
        if name == NOTES:
            notes = (self.read(n, most) for n in os.listdir(folder) if n.startswith(NOTES + "."))
            return b"\n".join(notes)[: most - 1]
        names = [n for n in os.listdir(folder) if n not in self._links]
        names = [n for n in names if name in (n, ANY_FILE, FILE_NAME)]
        if len(names) != 1 or not os.path.isfile(path := os.path.join(folder, names[0])):
            return b""
        if name == FILE_NAME:
            return os.fsencode(names[0])
        with suppress(OSError), open(path, "rb") as file:
            return file.read(most)
        return b""
