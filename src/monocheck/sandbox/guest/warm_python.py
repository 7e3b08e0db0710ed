"""Runs a Python program again and again in one interpreter, or in forks of it."""

import atexit
import builtins
import gc
import marshal
import sys
from io import BufferedReader, BufferedWriter, FileIO, TextIOWrapper
from os import _exit, close, dup2, fork, fsdecode, fstat, ftruncate, getpid, pipe, pread, write
from types import CodeType, ModuleType
from typing import Any

from . import leftovers, wire

# The functions below keep working when the program changes the real builtins.
globals()["__builtins__"] = dict(vars(builtins))

_PIPE_BYTES = 16_384  # what any system's pipe takes without a reader
_SET_FOR_A_RUN = ("stdin", "__stdin__", "stdout", "__stdout__", "stderr", "argv")


class _Modules:
    """Undoes what a run changed in `builtins`, `sys` and the modules that it imported."""

    def __init__(self, own_folder: str) -> None:
        self._own_folder = own_folder
        self._import = builtins.__import__
        self._importing = False
        self._loaded = len(sys.modules)
        self._settings = sys.getrecursionlimit(), sys.get_int_max_str_digits(), list(sys.path)
        vars(builtins)["__import__"] = self._watched_import
        self._saved = {module: dict(vars(module)) for module in (builtins, sys)}

    def _watched_import(self, name: str, *args: Any, **kwargs: Any) -> ModuleType:
        if self._importing:
            return self._import(name, *args, **kwargs)
        self._importing = True
        try:
            found = self._import(name, *args, **kwargs)
        finally:
            self._importing = False
        for module in (found, sys.modules.get(name)):
            is_new = isinstance(module, ModuleType) and module not in self._saved
            if module and is_new and name != "__main__" and not self._is_own(module):
                self._saved[module] = dict(vars(module))
        return found

    def _is_own(self, module: ModuleType) -> bool:
        return str(getattr(module, "__file__", "")).startswith(self._own_folder)

    def restore(self) -> None:
        for module, saved in self._saved.items():
            names = vars(module)
            if names != saved:
                for added in names.keys() - saved.keys():
                    # A submodule is bound to its package only once, when it is loaded.
                    if getattr(names[added], "__name__", None) != f"{saved['__name__']}.{added}":
                        del names[added]
                names.update(saved)
                saved.update(names)
        sys.setrecursionlimit(self._settings[0])
        sys.set_int_max_str_digits(self._settings[1])
        sys.path[:] = self._settings[2]
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if len(sys.modules) != self._loaded:
            for name, module in list(sys.modules.items()):
                if name != "__main__" and self._is_own(module):
                    del sys.modules[name]
            self._loaded = len(sys.modules)
            gc.freeze()  # keeps the collection after each run short


class _Program:
    def __init__(self, path: str) -> None:
        self._path = path
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)
        self._encoding, self._errors = sys.stdin.encoding, sys.stdin.errors
        # Put back after each run, so that `sys` is unchanged unless the program changed it.
        self._standard = {name: vars(sys)[name] for name in _SET_FOR_A_RUN}

    def _text(self, stream: Any) -> TextIOWrapper:
        return TextIOWrapper(stream, self._encoding, self._errors, "\n")

    def run(self, args: list[bytes]) -> int:
        """As the interpreter would, from start-up to shutdown. Returns the exit status."""
        system = vars(sys)
        stdout = self._text(BufferedWriter(FileIO(1, "w", False)))
        system["stdin"] = system["__stdin__"] = self._text(BufferedReader(FileIO(0, "r", False)))
        system["stdout"] = system["__stdout__"] = stdout
        system["argv"] = [self._path, *map(fsdecode, args)]
        main = sys.modules["__main__"] = ModuleType("__main__")
        names = vars(main)
        names.update(__file__=self._path, __builtins__=builtins, __annotations__={})
        status = self._execute(names)
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        atexit._run_exitfuncs()
        self._flush(system.get("stdout"))
        names.clear()  # closes, and so flushes, the files that the program opened itself
        self._flush(stdout)
        system.update(self._standard)
        return status

    def _execute(self, names: dict[str, Any]) -> int:
        try:
            exec(self.code, names)
        except SystemExit as leaving:
            return (
                leaving.code & 0xFF if isinstance(leaving.code, int) else leaving.code is not None
            )
        except BaseException as error:
            if sys.excepthook is not sys.__excepthook__:
                sys.excepthook(type(error), error, error.__traceback__)
            return 1
        return 0

    @staticmethod
    def _flush(stream: Any) -> None:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            return  # the program closed or replaced it


def _import_ahead(code: CodeType) -> None:
    """Load the standard modules that the program imports, so that no fork has to."""
    import dis

    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME" and step.argval.split(".")[0] in sys.stdlib_module_names:
            try:
                __import__(step.argval)
            except ImportError:
                continue


def _output_file() -> int:
    import fcntl
    import os

    try:
        descriptor = os.memfd_create("stdout")
    except (AttributeError, OSError):  # also on Linux, in a Python built for an old glibc
        name = ".monocheck-stdout"  # not that of one of the entry's files, which are linked here
        descriptor = os.open(name, os.O_RDWR | os.O_CREAT)
        os.unlink(name)
    fcntl.fcntl(descriptor, fcntl.F_SETFL, os.O_APPEND)
    return descriptor


def _in_fork(program: _Program, args: list[bytes]) -> int:
    from os import waitpid, waitstatus_to_exitcode

    child = fork()
    if child == 0:
        try:
            close(wire.REPLIES_FD)
            status = program.run(args)
            gc.collect()
            _exit(status)
        finally:
            _exit(1)
    return waitstatus_to_exitcode(waitpid(child, 0)[1])


def main() -> None:
    _, speed, path, packed = sys.argv
    plan = marshal.loads(bytes.fromhex(packed))
    sys.path[0] = path.rpartition("/")[0]
    program, output, server = _Program(path), _output_file(), getpid()
    scratch = leftovers.Scratch(plan["scratch"], plan["scratch_limit"], plan["links"])
    limit = plan["output_limit"]
    modules = _Modules(sys.path[0]) if speed == "reuse" else None
    if modules is None:
        _import_ahead(program.code)
    gc.freeze()
    for args, stdin in wire.requests():
        if len(stdin) > _PIPE_BYTES:
            wire.reply(flag=wire.DECLINED)
            continue
        if plan["input_file"]:
            scratch.write(plan["input_file"], stdin)
        ftruncate(output, 0)
        dup2(output, 1)
        reading, writing = pipe()
        write(writing, stdin)
        close(writing)
        if reading != 0:
            dup2(reading, 0)
            close(reading)
        if modules is None:
            status = _in_fork(program, args)
        else:
            status = program.run(args)
            modules.restore()
            gc.collect()
            if getpid() != server:
                _exit(status)  # the program forked, and this is its child
        leftovers.kill_children()
        if plan["output_file"]:
            stdout = scratch.read(plan["output_file"], limit + 1)
        else:
            stdout = pread(output, min(fstat(output).st_size, limit + 1), 0)
        within_limits = scratch.reset() and len(stdout) <= limit
        wire.reply(
            stdout[:limit], status=status, flag=wire.FINE if within_limits else wire.DECLINED
        )
