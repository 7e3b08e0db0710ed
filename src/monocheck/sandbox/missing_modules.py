"""Telling a module that this machine lacks from a fault of the program that wants it."""

import re
from pathlib import PurePosixPath

from monocheck.entries.imports import HEADERS
from monocheck.entries.load import Program
from monocheck.entries.neighbours import files_under
from monocheck.errors import MissingLanguage
from monocheck.files import decode_text
from monocheck.sandbox.runs import Run

_NAME = r"[`'\"\u2018]?([\w@.][\w@./:+-]{0,99}|/[\w@./+-]{1,200})"
_COMPLAINTS = [
    re.compile(pattern.replace("NAME", _NAME), re.MULTILINE)
    for pattern in (
        r"Error: No module named NAME",  # Python
        r"fatal error: NAME(?:: No such file|' file not found)",  # C and C++
        r"\bld: cannot find -lNAME",
        r"(?:can't find crate for|undeclared crate or module|unlinked crate) NAME",  # Rust
        r"unresolved import `(\w+)`",
        r"error: package NAME does not exist",  # Java
        r"Cannot find (?:module|package) NAME",  # JavaScript
        r"^Can't locate NAME in @INC",  # Perl
        r"cannot load such file -- NAME",  # Ruby
        r"line \d+: NAME: command not found",  # shell
        r"\benv: NAME\W: No such file",
        r"(?:no required module provides|cannot find) package NAME",  # Go
        r"package NAME is not in (?:GOROOT|std)",
        r"Could not (?:find|load) module NAME",  # Haskell
        r"Failed opening required NAME",  # PHP
        r"Call to undefined function (gmp|bc|mb)(?:_|add|sub|mul|div|pow|mod|comp|scale)",
        r"module NAME' not found",  # Lua
        r"Package NAME not found",  # Julia
        r"there is no package called NAME",  # R
    )
]
# C# and Kotlin say the same of a misspelt variable, so the name must be one that is imported.
_UNKNOWN_NAME = re.compile(r"(?:namespace name [`']|[Uu]nresolved reference:? '?)(\w+)")
# A Java solution often leans on its author's library, which needs no import in the same package.
_UNKNOWN_CLASS = re.compile(r"(?m)^ *symbol: +(?:class|variable) ([A-Z][a-z]\w*)$")
_OUTPUT_READ = 16 * 1024


def missing_module(program: Program, run: Run) -> str | None:
    """The module for want of which a build or a run failed."""
    if not run.status:
        return None
    said = (run.stderr + b"\n" + run.stdout[:_OUTPUT_READ]).decode(errors="replace")
    for complaint in _COMPLAINTS:
        if found := complaint.search(said):
            return found[1].rpartition("/program/")[2].rstrip(".:")
    if program.role == "simulator" and (found := _UNKNOWN_CLASS.search(said)):
        return found[1]
    names = _UNKNOWN_NAME.findall(said)
    lines = re.findall(r"(?m)^[ \t]*(?:using|import) ([\w.]+)", decode_text(program.source))
    return next((line for line in lines for name in names if name in line.split(".")), None)


def skip_if_a_module_is_missing(program: Program, run: Run) -> None:
    """Raises `MissingLanguage`, unless no machine could be expected to have the module."""
    name = missing_module(program, run)
    if name and name.partition(".")[0] != "monocheck" and not is_beside(program, name):
        raise MissingLanguage(
            f"{program.path}: needs {name}, which is not installed",
            [f"Install {name} to check it. If it is the author's own, put it in the entry."],
        )


def is_beside(program: Program, module: str) -> bool:
    """Whether the program's folder has the module. Folders beside a lone file are not its own."""
    name, folder = PurePosixPath(module.lower()).name, program.path.parent
    files = files_under(folder) if program.owns_folder else (f.name for f in folder.glob("*"))
    paths = (PurePosixPath(file.lower()) for file in files)
    had = {part for path in paths for part in (*path.parts, path.stem)}
    return name in had or (name.partition(".")[0] in had and not name.endswith(HEADERS))
