"""Warm runs of compiled programs, through a fork server that is preloaded into them."""

from dataclasses import replace

from monocheck.sandbox.build import Built
from monocheck.sandbox.sandbox import Job
from monocheck.sandbox.toolchain import guest_library

_LIBRARY = "fork_server.so"
_LOADER_IS_NAMED_WITHIN = 4_096  # bytes of an executable
# The server writes a request's argument over this one.
_ROOM_FOR_AN_ARGUMENT = "-" * 8_191


def _library() -> bytes:
    # Bound at once: binding later would use memory that the program is using.
    return guest_library("fork_server.c", "-nostartfiles", "-Wl,-z,now")


def _machine(elf: bytes) -> bytes:
    """The magic number, word size, byte order and instruction set."""
    return elf[:6] + elf[18:20]


def can_preload(built: Built) -> bool:
    """Whether the program would load the fork server.

    A static program, or one for another machine, would ignore it and run with no input.
    """
    executable, library = built.folder / built.program.role, built.cell.given / "guest" / _LIBRARY
    has_a_separator = {" ", ":"} & set(built.cell.given_inside)  # of the paths in LD_PRELOAD
    if has_a_separator or "LD_PRELOAD" in built.environment:
        return False
    if executable.is_symlink() or not executable.is_file():
        return False
    with executable.open("rb") as file:
        start = file.read(_LOADER_IS_NAMED_WITHIN)
    if not library.exists():
        library.write_bytes(_library())
    return b"/ld-linux" in start and _machine(start) == _machine(library.read_bytes())


def with_fork_server(job: Job, built: Built, speed: str) -> Job:
    hooks = {"LD_PRELOAD": f"{built.places['{guest}']}/{_LIBRARY}", "MONOCHECK_SPEED": speed}
    argv = (*job.argv, _ROOM_FOR_AN_ARGUMENT)
    return replace(job, argv=argv, environment=job.environment | hooks, warm=True)
