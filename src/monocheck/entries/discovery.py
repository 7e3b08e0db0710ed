"""Finding submissions under the paths that the judge gave."""

import os
import shlex
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from monocheck.config.file_names import (
    MANIFEST_NAME,
    ROLES,
    Role,
    children_of,
    is_named_an_entry,
    manifest_of,
    possible_sources,
)
from monocheck.config.languages import Language, language_of
from monocheck.entries.main_file import (
    in_first_languages,
    is_program,
    main_files,
    names_the_problem,
    needed_by,
)
from monocheck.entries.near_misses import misnamed_files
from monocheck.entries.neighbours import code_of
from monocheck.entries.one_file import PAIRS, declares_modes, modes_in
from monocheck.errors import UsageError
from monocheck.posts.find import is_markdown, posts_among

EntryKind = Literal["codec", "simulator"]

_NOT_ENTRIES = {"__pycache__", "__MACOSX", "node_modules"}


class Entry(NamedTuple):
    """Where a submission is. Finding one cannot fail, whatever its files hold."""

    path: Path
    kind: EntryKind | None
    rivals: tuple[Path, ...] = ()  # for a lone file: the other entries in its folder

    @property
    def id(self) -> str:
        return as_text(self.path.as_posix())

    @property
    def name(self) -> str:
        return as_text(Path(os.path.abspath(self.path)).name)


def as_text(name: str) -> str:
    """A file name may hold bytes that are no text; JSON and terminals need text."""
    return os.fsencode(name).decode(errors="backslashreplace")


def tidy_path(path: str | Path) -> Path:
    """One spelling per place: relative to the working folder where it lies below it."""
    absolute = Path(os.path.abspath(path))
    return absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute


def named_sources(folder: Path, languages: Mapping[str, Language]) -> dict[Role, list[Path]]:
    """The files that are named for a role."""
    files, found = possible_sources(folder), {}
    for role in ROLES:
        if named := [file for file in files if file.stem.lower() == role and file.suffix]:
            known = [file for file in named if language_of(file, languages)]
            found[role] = in_first_languages(known, languages) or known or named
    return found


def sources_of(path: Path, languages: Mapping[str, Language]) -> dict[Role, list[Path]]:
    """The candidates for each role that the submission at `path` fills."""
    if path.is_file():
        return {} if is_markdown(path) else _lone([path], None, languages)
    named = named_sources(path, languages)
    if "simulator" in named and len(named) == 1:
        return named
    sources = [file for file in possible_sources(path) if language_of(file, languages)]
    for stems in PAIRS:
        pair = {
            role: named.get(role) or [file for file in sources if file.stem.lower() == stem]
            for role, stem in zip(ROLES, stems, strict=False)
        }
        if all(pair.values()):
            return named | pair
    if named or not sources:
        return named
    return _lone(_unnamed(path, sources, languages), manifest_of(path), languages)


def _lone(
    files: list[Path], manifest: Path | None, languages: Mapping[str, Language]
) -> dict[Role, list[Path]]:
    """A program that is named for no role is a simulator, unless it has a codec's two modes."""
    language = language_of(files[0], languages) if len(files) == 1 else None
    if declares_modes(manifest) or (language and modes_in(code_of(files[0], language))):
        return {"encoder": files, "decoder": files}
    return {"simulator": files}


def _posts(path: Path, languages: Mapping[str, Language]) -> list[Path]:
    if path.is_file():
        return [path] * is_markdown(path)
    return [] if sources_of(path, languages) else posts_among(children_of(path), languages)


def post_of(path: Path, languages: Mapping[str, Language]) -> Path | None:
    """The post that the submission at `path` consists of. Source files come first."""
    posts = _posts(path, languages)
    return posts[0] if len(posts) == 1 else None


def _unnamed(folder: Path, sources: list[Path], languages: Mapping[str, Language]) -> list[Path]:
    first = in_first_languages(sources, languages)
    # Shell is a common language, but a run.sh beside p84.go is no solution.
    if len(first) == 1 and (language_of(first[0], languages) != "shell" or manifest_of(folder)):
        return first
    return main_files(sources, languages)


def _entry(path: Path, languages: Mapping[str, Language]) -> Entry:
    roles = sources_of(path, languages)
    if "encoder" in roles or "decoder" in roles or post_of(path, languages):
        return Entry(path, "codec")
    return Entry(path, "simulator" if len(roles.get("simulator", ())) == 1 else None)


def _is_part(inner: Entry, loose: list[Path], languages: Mapping[str, Language]) -> bool:
    """Whether a folder that looks like an entry only serves the program above it."""
    if len(loose) == 1 and post_of(inner.path, languages):
        return names_the_problem(loose[0])  # its notes, perhaps
    if len(loose) != 1 or inner.kind == "codec" or manifest_of(inner.path):
        return False
    (program,) = sources_of(inner.path, languages)["simulator"]
    if program.stem.lower() in ROLES:
        return False
    if any(file.is_relative_to(inner.path) for file in needed_by(loose[0], languages)):
        return True
    sources = [file for file in children_of(inner.path) if language_of(file, languages)]
    is_plain = names_the_problem(program) or len(in_first_languages(sources, languages)) == 1
    return not is_plain and (names_the_problem(loose[0]) or not is_program(program, languages))


def _entries_under(folder: Path, languages: Mapping[str, Language], given: bool) -> Iterator[Entry]:
    entry = _entry(folder, languages)
    loose = next(iter(sources_of(folder, languages).values()), [])
    if is_named_an_entry(folder):
        yield entry
        return
    inner = [
        found
        for child in children_of(folder)
        if child.is_dir() and child.name not in _NOT_ENTRIES and (given or not child.is_symlink())
        for found in _entries_under(child, languages, given=False)
    ]
    # A script beside submissions is the judge's own, and does not make the folder a simulator.
    has_entries = any(found.kind and not _is_part(found, loose, languages) for found in inner)
    posts = posts_among(children_of(folder), languages) if has_entries or not loose else []
    if has_entries or (len(posts) > 1 and entry.kind is None):
        yield from inner
        yield from (Entry(post, "codec") for post in posts if post.stem.lower() != "readme")
    elif entry.kind or loose or (not given and children_of(folder)):
        yield entry
    else:
        yield from inner


def find_entries(paths: Iterable[str | Path], languages: Mapping[str, Language]) -> list[Entry]:
    """Every submission at or under `paths`, once each, in a stable order."""
    found: dict[Path, Entry] = {}
    for path in map(tidy_path, paths):
        if not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder")
        is_part = path.stem.lower() in ROLES or path.name.lower() == MANIFEST_NAME
        if path.is_file() and path.suffix.lower() == ".json" and not language_of(path, languages):
            advice = "If it is a reply of the Stack Exchange API, run: monocheck unpack"
            raise UsageError(f"{path}: is no submission", [f"{advice} {shlex.quote(str(path))}"])
        if path.is_file():
            entries = [_entry(path.parent if is_part else path, languages)]
        else:
            entries = list(_entries_under(path, languages, given=True))
        if not entries:
            raise UsageError(
                f"{path}: no submission here",
                [
                    *misnamed_files(path),
                    "A submission is a folder with encoder.* and decoder.*, simulator.* or a post",
                ],
            )
        found.update((entry.path, entry) for entry in entries)
    return [_with_rivals(entry, found, languages) for entry in found.values()]


def _with_rivals(entry: Entry, paths: Iterable[Path], languages: Mapping[str, Language]) -> Entry:
    if not entry.path.is_file():
        return entry
    folder = entry.path.absolute().parent
    near = [p for p in paths if p != entry.path and folder in p.absolute().parents]
    needed = needed_by(entry.path, languages) if near else set()
    # `check *.py` names the helpers too, and they are no one's solution.
    rivals = [
        path
        for path in near
        if path.is_dir()
        or (path in needed and (names_the_problem(path) or is_program(path, languages)))
    ]
    return entry._replace(rivals=tuple(rivals))


def find_entry(path: str | Path, languages: Mapping[str, Language]) -> Entry:
    entries = find_entries([path], languages)
    if len(entries) > 1:
        raise UsageError(
            f"{path}: holds {len(entries)} submissions; name one, such as {entries[0].id}"
        )
    return entries[0]
