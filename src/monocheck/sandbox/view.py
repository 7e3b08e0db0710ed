"""Which of this machine's files a sandbox shows, and how each level is told so."""

import glob
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from monocheck import spec
from monocheck.sandbox.toolchain import PYTHON, installation_of, python_packages

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf"),
    *("/etc/java*", "/etc/crypto-policies", "/etc/perl", "/etc/python*", "/etc/mono"),
    *("/etc/php*", "/etc/R", "/var/lib/ghc"),
    "/sys/devices/system/cpu",
)
DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
# All of /proc would show other processes' command lines, and with them the seed.
MACHINE_FACTS = ("/proc/cpuinfo", "/proc/meminfo", "/proc/stat")

# Hiding one of these, because the judge happens to work there, would break the toolchains.
_SYSTEM_NAMES = {"bin", "sbin", "lib", "lib64", "libexec", "local", "share", "include"}


class View(NamedTuple):
    """The paths that a sandbox shows. Of two that lie above a file, the deeper one decides."""

    shown: tuple[str, ...]
    hidden: tuple[str, ...]  # folders within those shown
    withheld: tuple[str, ...] = ()  # files within those shown, which cannot be read or run

    def shows(self, path: str) -> bool:
        above = [each for each in (*self.shown, *self.hidden) if _is_below(path, each)]
        return bool(above) and max(above, key=len) in self.shown

    def bubblewrap_arguments(self) -> list[str]:
        arguments = []
        for path in sorted((*self.shown, *self.hidden), key=len):
            arguments += ["--tmpfs", path] if path in self.hidden else ["--ro-bind-try", path, path]
        arguments += [word for file in self.withheld for word in ("--ro-bind", os.devnull, file)]
        return arguments + [word for path in self.hidden for word in ("--remount-ro", path)]

    def landlock_paths(self) -> tuple[list[str], list[str]]:
        """The paths that may be read, and those that may only be listed.

        Landlock cannot leave part of a tree out, so a tree with a hidden part is split up.
        """
        readable, listable = [], []
        pending = [os.path.realpath(path) for path in self.shown]
        barred = {*self.hidden, *self.withheld}
        while pending:
            path = pending.pop()
            if any(_is_below(hidden, path) for hidden in barred):
                listable.append(path)
                inner = [entry.path for entry in os.scandir(path) if not entry.is_symlink()]
                pending += [each for each in inner if each not in barred]
            else:
                readable.append(path)
        return readable, listable


def _is_below(path: str, folder: str) -> bool:
    return path.startswith(folder + "/")


def view_for(tools: Iterable[str], private: Iterable[Path]) -> View:
    wanted = [path for pattern in _SYSTEM for path in glob.glob(pattern)]
    wanted += [path for tool in (PYTHON, *tools) for path in installation_of(tool)]
    wanted += [os.path.realpath(sys.base_prefix), *python_packages()]
    wanted = [path for path in dict.fromkeys(wanted) if path != "/"]
    secrets = [
        str(Path(spec.__file__).resolve().parent.parent),  # the package, or its whole checkout
        tempfile.gettempdir(),
        *map(str, (Path.cwd(), Path.home(), *private)),
    ]
    hidden = [
        path
        for path in dict.fromkeys(map(os.path.realpath, secrets))
        if path not in wanted
        and os.path.basename(path) not in _SYSTEM_NAMES
        and os.path.isdir(path)
    ]
    whole = View(tuple(wanted), tuple(hidden))
    return View(
        shown=tuple(path for path in wanted if not whole.shows(path)),
        hidden=tuple(filter(whole.shows, hidden)),
    )
