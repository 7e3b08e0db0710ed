"""Copying a program out of its submission, under a stock name, and building it there, sealed."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from monocheck.config.languages import for_its_tool
from monocheck.config.options import Limits, Options
from monocheck.entries.load import Program
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.files import decode_text
from monocheck.sandbox.java import file_name_wanted, main_class
from monocheck.sandbox.levels import new_cell, strongest_level
from monocheck.sandbox.missing_modules import skip_if_a_module_is_missing
from monocheck.sandbox.runs import Call, Run, describe_breach, describe_status
from monocheck.sandbox.sandbox import Cell, Job
from monocheck.sandbox.server import Server
from monocheck.sandbox.toolchain import (
    PYTHON,
    SYSTEM_PATH,
    find_tool,
    own_python,
    python_packages,
    tool_names,
)
from monocheck.sandbox.view import view_for

_COMPILER_LINES = 8
# The stock flags serve gcc and clang, and each warns about those of the other.
_FLAG_NOTES = re.compile("-fpermissive|-Wno-everything")
_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


@dataclass(frozen=True)
class Built:
    """A program that is ready to run, in its cell."""

    program: Program
    cell: Cell
    tools: dict[str, str]
    source_name: str
    main_class: str = ""
    hooks: tuple[tuple[str, str], ...] = ()  # further environment variables
    maps_shadow_memory: bool = False  # as AddressSanitizer does: terabytes, never touched

    @property
    def folder(self) -> Path:
        return self.cell.given / "program"

    @property
    def places(self) -> dict[str, str]:
        """What the placeholders of a command stand for inside the sandbox."""
        folder = f"{self.cell.given_inside}/program"
        return {
            "{folder}": folder,
            "{source}": f"{folder}/{self.source_name}",
            "{program}": f"{folder}/{self.program.role}",
            "{class}": self.main_class,
            "{guest}": f"{self.cell.given_inside}/guest",
        }

    def command(self, template: str, flags: str) -> tuple[str, ...]:
        words = shlex.split(template)
        if "{flags}" not in words:
            words.append("{flags}")
        words[words.index("{flags}") : words.index("{flags}") + 1] = shlex.split(flags)
        places = self.places
        filled = [re.sub(r"\{\w+\}", lambda m: places.get(m[0], m[0]), word) for word in words]
        return self.tools.get(filled[0], filled[0]), *filled[1:]

    @property
    def environment(self) -> dict[str, str]:
        """A run's whole environment, which holds nothing of the judge's."""
        folders = [os.path.dirname(tool) for tool in (*self.tools.values(), PYTHON)]
        own_folders = [folder for folder in folders if folder not in SYSTEM_PATH]
        guest = self.places["{guest}"]
        packages = [f"{guest}/no_shm"] * (self.cell.level == "landlock") + python_packages()
        if self.program.language_name == "python2" or any(map(own_python, self.tools.values())):
            packages = []  # they may be built for another Python, and would hide its own
        return {
            "PATH": os.pathsep.join(dict.fromkeys((*own_folders, *SYSTEM_PATH))),
            "LANG": _LOCALE,
            "PYTHONPATH": os.pathsep.join((f"{guest}/site", *packages)),
            "PYTHONNOUSERSITE": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
            # What a simulator printed is judged even if a limit then stops it.
            **({"PYTHONUNBUFFERED": "1"} if self.program.role == "simulator" else {}),
            **dict(self.hooks),
        }


@contextmanager
def build(
    program: Program, options: Options, more_tools: dict[str, str] | None = None
) -> Iterator[Built]:
    """The program, copied to a temporary cell and compiled there.

    `more_tools` are further tools that it may start, by name. Raises `SubmissionError` or
    `MissingLanguage`.
    """
    tools = (more_tools or {}) | find_tools(program, options)
    view = view_for(tools.values(), [program.path.parent, program.path.absolute().parent.parent])
    with new_cell(options.sandbox or strongest_level(), view) as cell:
        source = _as_tools_read_it(program)
        built = Built(program, cell, tools, _stock_name(program))
        for name, data in {**program.files, built.source_name: source}.items():
            (built.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (built.folder / name).write_bytes(data)
            (built.folder / name).chmod(0o755)
        if program.language.build:
            built = _compile(built, options.limits)
        if "{class}" in program.language.run:
            if not (main := main_class(built.folder, built.source_name, program.units)):
                raise SubmissionError(f"{program.path}: no class has a main method")
            built = replace(built, main_class=main)
        yield built


def find_tools(program: Program, options: Options) -> dict[str, str]:
    """The path of each tool that the program's commands start, by name.

    A manifest can name only a tool of the judge's languages, or one in the system's folders.
    """
    tools = {}
    for name in tool_names(program.language):
        rows = (row for row in options.languages.values() if name in tool_names(row))
        row = next(rows, None)
        path = (
            find_tool(name, row) if row else shutil.which(name, path=os.pathsep.join(SYSTEM_PATH))
        )
        if path:
            tools[name] = path
        elif row or "/" not in name:
            advice = f"Install {row.install if row and row.install else name} to check it."
            raise MissingLanguage(f"{program.path}: {name} is not installed", [advice])
    return tools


def _as_tools_read_it(program: Program) -> bytes:
    """The source without UTF-16, a BOM or CRLF, which trip tools. The original is scored."""
    source = program.source
    if program.language_name == "custom":
        return source
    if program.language.code_page:
        return for_its_tool(source, program.language)
    if not json.detect_encoding(source).startswith("utf-8"):
        return decode_text(source).encode()
    source = source.removeprefix(b"\xef\xbb\xbf")
    is_crlf = source.count(b"\r\n") == source.count(b"\n")
    return source.replace(b"\r\n", b"\n") if is_crlf else source


def _stock_name(program: Program) -> str:
    extension = program.language.extensions[0] if program.language.extensions else ".src"
    if program.language_name == "javascript":
        extension = program.path.suffix.lower() if program.path.suffix.lower() == ".mjs" else ".js"
    # Its own name is the likeliest to suit javac. An encoder could hide data in the name.
    if program.language_name == "java" and program.role != "encoder":
        own = program.path.stem
        return (own if own.isidentifier() else program.role) + extension
    return program.role + extension


def _compile(built: Built, limits: Limits) -> Built:
    program = built.program
    # Compilers need more than the judge may care to give a run.
    limits = msgspec.structs.replace(
        limits,
        memory_mib=max(limits.memory_mib, 2 * Limits().memory_mib),
        scratch_mib=max(limits.scratch_mib, 4 * Limits().scratch_mib),
        processes=max(limits.processes, Limits().processes),
    )
    argv = built.command(program.language.build, program.commands.build_flags)
    run = _run_compiler(built, argv, limits)
    if run.status and (name := file_name_wanted(run.stderr, built.places["{source}"])):
        # That name is in the source, so it is scored. If renaming fails, the error is reported.
        with suppress(OSError):
            (built.folder / built.source_name).replace(built.folder / name)
            built = replace(built, source_name=name)
        argv = built.command(program.language.build, program.commands.build_flags)
        run = _run_compiler(built, argv, limits)
    # Alone first, since a source file beside it may be no part of the program.
    if run.status and not run.breach and program.units and built.places["{source}"] in argv:
        at = argv.index(built.places["{source}"]) + 1
        units = [f"{built.places['{folder}']}/{name}" for name in program.units]
        run = _run_compiler(built, (*argv[:at], *units, *argv[at:]), limits)
    if run.breach:
        cause = describe_breach(run.breach, limits, limits.build_seconds)
        raise SubmissionError(f"{program.path}: the build {cause}")
    if run.status:
        skip_if_a_module_is_missing(program, run)
        said = (run.stderr + run.stdout).decode(errors="replace")
        said = said.replace(built.places["{source}"], program.path.name)
        said = said.replace(built.places["{folder}"] + "/", "")
        lines = [
            line[:200]
            for line in said.splitlines()
            if line.strip() and not _FLAG_NOTES.search(line)
        ]
        raise SubmissionError(
            f"{program.path}: does not compile: the build {describe_status(run.status)}",
            lines[:_COMPILER_LINES],
        )
    # Under Landlock a linker's chmod has no effect.
    executable = built.folder / program.role
    if executable.is_file() and not executable.is_symlink():
        executable.chmod(0o755)
    return built


def _run_compiler(built: Built, argv: tuple[str, ...], limits: Limits) -> Run:
    with Server(built.cell, Job(argv, built.environment, limits, building=True)) as server:
        return server.run([Call()], limits.build_seconds)[0]
