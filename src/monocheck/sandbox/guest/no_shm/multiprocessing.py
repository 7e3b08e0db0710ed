"""Python's own `multiprocessing`, made to do without /dev/shm and without named sockets.

Landlock cannot give a program either of its own, and shared ones would be a way to pass notes.
Files in the scratch folder serve as well as /dev/shm.
"""

import ctypes
import mmap
import os
import sys
import tempfile
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from typing import Any

_SEMAPHORE_BYTES = 64

_spec = PathFinder.find_spec(__name__, [p for p in sys.path if p != os.path.dirname(__file__)])
assert _spec is not None
assert _spec.loader is not None
sys.modules[__name__] = module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[__name__])

_context: Any = import_module("multiprocessing.context")
_heap: Any = import_module("multiprocessing.heap")
_locks: Any = import_module("_multiprocessing")
_memory: Any = import_module("_posixshmem")
_RealLock = _locks.SemLock
_libc = ctypes.CDLL(None)
_libc.mmap.restype = ctypes.c_void_p


class _SharedPage:
    """A file with no name, mapped for good, since a lock holds only its address."""

    def __init__(self, inherited: Any = None) -> None:
        if inherited:
            self._file = os.fdopen(inherited.detach(), "r+b", buffering=0)
        else:
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            self._file.truncate(_SEMAPHORE_BYTES)
        how = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_SHARED, self._file.fileno()
        self.address = _libc.mmap(None, ctypes.c_size_t(_SEMAPHORE_BYTES), *how, ctypes.c_long(0))

    def __reduce__(self) -> tuple[Any, ...]:
        return _SharedPage, (_context.reduction.DupFd(self._file.fileno()),)


class SemLock:
    SEM_VALUE_MAX = _RealLock.SEM_VALUE_MAX

    def __init__(self, kind: int, value: int, most: int, *_name_and_unlink: object) -> None:
        self._open(_SharedPage(), kind, most)
        _libc.sem_init(ctypes.c_void_p(self.handle.address), 1, value)

    @classmethod
    def _rebuild(cls, handle: _SharedPage, kind: int, most: int, _name: None) -> "SemLock":
        lock = cls.__new__(cls)
        lock._open(handle, kind, most)
        return lock

    def _open(self, handle: _SharedPage, kind: int, most: int) -> None:
        self.handle, self._real = handle, _RealLock._rebuild(handle.address, kind, most, None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def _in_scratch(name: str) -> str:
    return f"{tempfile.gettempdir()}/{name}"


_locks.SemLock = SemLock
# This module has given its name away, and pickle finds a class by the name of its module.
_locks._SharedPage, _SharedPage.__module__ = _SharedPage, _locks.__name__
_heap.Arena._dir_candidates = []
_memory.shm_open = lambda name, flags, mode=0o600: os.open(_in_scratch(name), flags, mode)
_memory.shm_unlink = lambda name: os.unlink(_in_scratch(name))
# A fork server listens on a socket. Spawned workers start as clean, which forked ones do not.
_context.ForkServerProcess._Popen = staticmethod(_context.SpawnProcess._Popen)
