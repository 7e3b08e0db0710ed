"""The judge's settings: `monocheck.toml`, or `[tool.monocheck]` in `pyproject.toml`."""

import os
from itertools import starmap
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from monocheck.config.code_pages import CODE_PAGES, characters_of
from monocheck.config.file_names import DEFAULT_PATH, children_of, is_named_an_entry
from monocheck.config.languages import (
    LANGUAGES,
    Language,
    command_fault,
    uses_a_build,
)
from monocheck.config.options import Effort, Limits, Options, SandboxLevel, fresh_seed
from monocheck.config.schema import MAX_TOML_BYTES, convert, read_toml
from monocheck.errors import UsageError
from monocheck.files import read_text
from monocheck.spec.compression import DEFAULT_PROFILE, Profile

SETTINGS_NAME = "monocheck.toml"
MAX_JOBS = 1024
MAX_ENTRY_SECONDS = 7 * 86_400


class KnownFailure(Struct, frozen=True):
    entry: str  # a name or a path
    witness: str | int | None = None  # an input that it fails on, as `replay` takes it


class Listing(KnownFailure, frozen=True):
    """A known failure, once read."""

    path: str = ""  # `entry` as an absolute path
    origin: str = ""  # the file and the field


class Settings(Struct, frozen=True):
    """Paths are written relative to the settings file, and are absolute once read."""

    paths: tuple[str, ...] = (DEFAULT_PATH,)
    profile: Profile = DEFAULT_PROFILE
    effort: Effort = "ci"
    jobs: Annotated[int, Meta(ge=1, le=MAX_JOBS)] | None = None
    strict: bool = False
    inspect: bool = True
    sandbox: SandboxLevel | None = None
    require_sandbox: bool = False
    prove: bool | None = None
    require_proof: bool = False
    known_failures: tuple[str | KnownFailure, ...] = ()
    share_findings: bool = True
    entry_seconds: Annotated[float, Meta(gt=0, le=MAX_ENTRY_SECONDS)] | None = None
    limits: Limits = Limits()
    languages: dict[str, Language] = {}

    def options(self, **given: Any) -> Options:
        """The settings that are named as options, under the command line's. None is "not given"."""
        own = msgspec.structs.asdict(self)
        options = {name: own[name] for name in Options.__struct_fields__ if name in own}
        options["seed"], options["jobs"] = fresh_seed(), self.jobs or available_cores()
        options["languages"] = LANGUAGES | self.languages
        return Options(**{k: v for k, v in (*options.items(), *given.items()) if v is not None})


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def read_settings() -> Settings:
    """From the working folder or the nearest one above it, as far as the project's root."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if is_named_an_entry(folder):
            continue  # an entry must not set its own limits
        own, project = _file_named(folder, SETTINGS_NAME), _file_named(folder, "pyproject.toml")
        if own:
            table = read_toml(own, UsageError)
            return _settings(_own_section(table, table), own)
        if project and "monocheck" in read_text(project, 16 * MAX_TOML_BYTES):
            return _settings(_own_section(read_toml(project, UsageError), {}), project)
        if project or os.path.exists(folder / ".git"):
            break
    return Settings()


def _file_named(folder: Path, name: str) -> Path | None:
    named = [child for child in children_of(folder) if child.name.lower() == name]
    return Path(os.path.relpath(max(named))) if named else None  # lower case first


def _own_section(table: dict[str, Any], otherwise: object) -> object:
    tool = table.get("tool")
    return tool.get("monocheck", otherwise) if isinstance(tool, dict) else otherwise


def _settings(table: object, path: Path) -> Settings:
    settings = convert(_over_stock_languages(table, path), Settings, path, UsageError)

    def absolute(written: str) -> str:
        return os.path.abspath(path.parent / written.replace("\\", "/"))

    def listing(number: int, written: str | KnownFailure) -> Listing:
        known = KnownFailure(written) if isinstance(written, str) else written
        origin = f"{path}: known_failures[{number}]"
        return Listing(known.entry, known.witness, absolute(known.entry), origin)

    return msgspec.structs.replace(
        settings,
        paths=tuple(map(absolute, settings.paths)),
        known_failures=tuple(starmap(listing, enumerate(settings.known_failures))),
        languages={name: _checked(name, row, path) for name, row in settings.languages.items()},
    )


def _over_stock_languages(table: object, path: Path) -> object:
    """A row for a stock language needs only the keys that it changes."""
    if not isinstance(table, dict):
        return table
    key = next((key for key in table if key.lower() == "languages"), "")
    if not isinstance(table.get(key), dict):
        return table
    rows = {name.lower(): row for name, row in table[key].items()}
    for name, row in rows.items():
        if name in LANGUAGES and isinstance(row, dict):
            rows[name] = _over(LANGUAGES[name], {key.lower(): each for key, each in row.items()})
        # On its own first, since an error from the whole table would not name the row.
        convert(rows[name], Language, path, UsageError, within=f"languages.{name}")
    return table | {key: rows}


def _over(stock: Language, own: dict[str, object]) -> dict[str, object]:
    """The stock `build` and `locate` stay only where they fit the judge's commands."""
    run = str(own.get("run", stock.run))
    build = stock.build if uses_a_build(run) else ""
    tool = str(own.get("build", build) or run).split()[:1]
    locate = stock.locate if tool == (stock.build or stock.run).split()[:1] else ""
    return msgspec.structs.asdict(stock) | {"build": build, "locate": locate} | own


def _checked(name: str, row: Language, path: Path) -> Language:
    for key in ("run", "build", "locate"):
        if fault := command_fault(row.run or " " if key == "run" else getattr(row, key)):
            raise UsageError(f"{path}: languages.{name}.{key}: {fault}")
    if row.code_page and not characters_of(row.code_page):
        raise UsageError(
            f"{path}: languages.{name}.code_page: unknown code page {row.code_page[:40]!r}",
            [f"Give {', '.join(CODE_PAGES)}, a name such as cp437, or the 256 characters."],
        )
    if row.cases < 1:
        raise UsageError(f"{path}: languages.{name}.cases: must be at least 1")
    extensions = tuple(f".{each.lower().lstrip('.')}" for each in row.extensions)
    return msgspec.structs.replace(row, extensions=extensions)
