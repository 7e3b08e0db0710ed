"""The files beside a simulator that it is given, because it includes or imports them."""

import os
import posixpath
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from monocheck.config.file_names import MANIFEST_NAME, ROLES, children_of, is_named_an_entry
from monocheck.config.languages import Language
from monocheck.entries import imports
from monocheck.entries.source_text import without_comments
from monocheck.errors import SubmissionError
from monocheck.files import read_bytes

MAX_SOURCE_BYTES = 1024 * 1024
MAX_EXTRA_FILES = 64

_JUDGES_FILES = {"monocheck.toml", "pyproject.toml", "conftest.py", MANIFEST_NAME}
_MOST_FOLDERS = 200  # searched for a module that a changed search path leads to


class Neighbours(NamedTuple):
    names: tuple[str, ...] = ()  # relative to the program's folder
    units: tuple[str, ...] = ()  # those of them that its compiler may need to be handed


def code_of(file: Path, language: str) -> str:
    """Empty if it cannot be read: loading the entry will say why."""
    try:
        data = read_bytes(file, MAX_SOURCE_BYTES, SubmissionError) if os.path.isfile(file) else b""
    except SubmissionError:
        return ""
    return without_comments(data, language)


def files_under(top: Path) -> Iterator[str]:
    for folder, inner, files in islice(os.walk(top), _MOST_FOLDERS):
        # A virtual environment holds a copy of every module, and none is the entry's.
        inner[:] = [
            name
            for name in sorted(inner)
            if name[0] != "." and not os.path.exists(Path(folder, name, "pyvenv.cfg"))
        ]
        above = os.path.relpath(folder, top)
        yield from (posixpath.normpath(f"{above}/{name}") for name in sorted(files))


def neighbours_of(
    program: Path,
    language: str,
    languages: Mapping[str, Language],
    *,
    owns_folder: bool,
    rivals: Collection[Path] = (),
) -> Neighbours:
    """The search stops once it has more than `MAX_EXTRA_FILES`. `rivals` are other entries."""
    if language not in languages:
        return Neighbours()
    return _Search(program, language, languages[language], owns_folder, rivals).run()


class _Search:
    def __init__(
        self, program: Path, name: str, row: Language, owns_folder: bool, rivals: Collection[Path]
    ) -> None:
        self._program, self._folder, self._language = program, program.parent, name
        self._owns_folder = owns_folder
        self._rivals = [rival.resolve() for rival in rivals]
        self._sources = {*row.extensions, *{"python2": [".py"], "c++": [".c"]}.get(name, [])}
        self._found: dict[str, None] = {}
        self._included: set[str] = set()

    def run(self) -> Neighbours:
        self._follow(self._program.name)
        if self._owns_folder and self._language in imports.LINKED:
            for name in self._other_units():
                if len(self._found) < MAX_EXTRA_FILES and name not in self._found:
                    self._found[name] = None
                    self._follow(name)
        # Only Python looks for the program again under its own name, when a helper imports it.
        if not self._language.startswith("python"):
            self._found.pop(self._program.name, None)
        is_linked = self._language in imports.LINKED
        units = [n for n in self._found if self._is_source(n) and n not in self._included]
        return Neighbours(tuple(self._found), tuple(units) * is_linked)

    def _follow(self, start: str) -> None:
        pending = [start]
        while pending and len(self._found) <= MAX_EXTRA_FILES:
            for name in self._wanted_by(pending.pop()):
                if name not in self._found:
                    self._found[name] = None
                    pending += [name] * self._is_code(name)

    def _wanted_by(self, name: str) -> Iterator[str]:
        code, here = self._code(name), posixpath.dirname(name)
        is_c = self._language in ("c", "c++")
        for path in dict.fromkeys(imports.asked_for(code, self._language)):
            for found in self._places(path, here, posixpath.splitext(name)[0]):
                yield found
                if is_c:
                    self._included.add(found)
                    yield from filter(self._is_unit, imports.bodies_of(found))
        if self._owns_folder:
            data = imports.quoted_names(code)
            # It tells Node that a .js file is a module.
            data += ["package.json"] * (name.endswith(".js") and "\nimport " in f"\n{code}")
            data = list(dict.fromkeys(map(posixpath.normpath, data)))
            yield from (path for path in data if self._is_data(path, code))

    def _is_data(self, name: str, code: str) -> bool:
        """A file that it writes is left out: the copy could not be written over."""
        return (
            not self._is_code(name)
            and self._may_have(name)
            and (self._folder / name).stat().st_size <= MAX_SOURCE_BYTES
            and imports.only_reads(code, name)
        )

    def _places(self, path: str, *near: str) -> list[str]:
        names = dict.fromkeys(posixpath.normpath(posixpath.join(f, path)) for f in (*near, ""))
        if found := list(filter(self._may_have, names)):
            return found
        deeper = self._deeper.get(posixpath.basename(path), [])
        return [name for name in deeper if name.endswith(f"/{path}") and self._may_have(name)]

    @cached_property
    def _deeper(self) -> dict[str, list[str]]:
        """By their last part, the files to which `sys.path.append("lib")` and its kin may lead."""
        found: dict[str, list[str]] = {}
        if self._owns_folder and self._language not in imports.LINKED:
            for name in files_under(self._folder):
                found.setdefault(posixpath.basename(name), []).append(name)
        return found

    def _other_units(self) -> list[str]:
        return [file.name for file in children_of(self._folder) if self._is_unit(file.name)]

    def _is_unit(self, name: str) -> bool:
        return (
            self._is_source(name)
            and self._may_have(name)
            and not name.endswith("_test.go")
            and not imports.starts_a_program(self._code(name), self._language)
        )

    def _code(self, name: str) -> str:
        return code_of(self._folder / name, self._language)

    def _is_source(self, name: str) -> bool:
        return posixpath.splitext(name)[1].lower() in self._sources

    def _is_code(self, name: str) -> bool:
        return self._is_source(name) or name.lower().endswith(imports.HEADERS)

    def _may_have(self, name: str) -> bool:
        if name.startswith(("/", "..")) or not os.path.isfile(self._folder / name):
            return False
        # A link is judged by where it leads.
        real, root = (self._folder / name).resolve(), self._folder.resolve()
        if not real.is_relative_to(root):
            return False
        inside = real.relative_to(root)
        if any(part.startswith(".") for part in inside.parts) or real.name.lower() in _JUDGES_FILES:
            return False
        if self._owns_folder or real == self._program.resolve():
            return True
        return (
            self._is_code(real.name)
            and not (real.stem.lower() in ROLES and self._is_source(real.name))
            and not any(is_named_an_entry(root / above) for above in inside.parents[:-1])
            and not any(real.is_relative_to(rival) for rival in self._rivals)
        )
