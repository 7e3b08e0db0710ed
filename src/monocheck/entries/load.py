"""A submission, read into memory once: its manifest and the programs that it consists of."""

import re
import shlex
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from monocheck.config.file_names import MANIFEST_NAME, Role, manifest_of
from monocheck.config.languages import (
    LANGUAGES,
    UNTRIED_LANGUAGES,
    Language,
    command_fault,
    counted_size,
    language_of,
    uses_a_build,
)
from monocheck.config.options import Options
from monocheck.entries.discovery import Entry, post_of, sources_of
from monocheck.entries.from_post import manifest_for
from monocheck.entries.manifest import Commands, Manifest, read_manifest
from monocheck.entries.neighbours import MAX_EXTRA_FILES, MAX_SOURCE_BYTES, neighbours_of
from monocheck.entries.one_file import modes_in
from monocheck.entries.source_text import without_comments
from monocheck.errors import MissingLanguage, SubmissionError, suggestion
from monocheck.files import decode_text, digest, read_bytes
from monocheck.posts.read import MAX_POST_BYTES, Post, read_post
from monocheck.spec.compression import Profile, State, StateError, parse_state, violations


@dataclass(frozen=True)
class Program:
    role: Role
    path: Path
    language_name: str
    language: Language
    source: bytes
    commands: Commands
    files: dict[str, bytes]  # the extra files, by name
    units: tuple[str, ...] = ()  # those to compile with it, if it does not build alone
    owns_folder: bool = True  # false for a file that is an entry by itself

    @property
    def size(self) -> int:
        """Every byte that the entry chose and the program is given.

        Where one word ends is information too, and so is a word that is empty.
        """
        own = self.commands
        commands = filter(None, (own.build_flags, own.run_flags, own.build, own.run))
        words = " ".join((*commands, *(each or " " for each in own.arguments), *self.files))
        counted = (counted_size(each, self.language) for each in (self.source, words.encode()))
        return sum(counted) + sum(map(len, self.files.values()))

    @property
    def what_ran(self) -> str:
        """The start of a sentence, where it was not plain which files make the program."""
        if self.files:
            return f"ran {self.path.name} with {', '.join(self.files)}; "
        is_plain = not self.owns_folder or self.path.stem.lower() == self.role
        return "" if is_plain else f"ran {self.path.name}; "


@dataclass(frozen=True)
class Submission:
    entry: Entry
    manifest: Manifest
    programs: dict[Role, Program]
    profile: Profile
    witness: State | None  # the manifest's, if it is valid in `profile`
    readme: bytes  # empty if there is none
    post: Post | None = None  # if it was brought as one

    @property
    def origin(self) -> str:
        """The start of a sentence, where it was not plain what the codec's programs are."""
        said = ""
        for role, program in self.programs.items():
            own, name = program.commands, program.language_name
            command = " ".join(filter(None, (name, own.build_flags, own.run_flags, *own.arguments)))
            if self.post:
                line = self.post.programs.get(role, self.post.programs["encoder"]).line
                said += f"the {role} is on line {line} ({command}); "
            elif own.arguments or program.path.stem.lower() != role:
                said += f"the {role} is {' '.join((program.path.name, *own.arguments))}; "
            is_untried = name in UNTRIED_LANGUAGES and program.language.run == LANGUAGES[name].run
            if is_untried and (note := f"monocheck's row for {name} is untried; ") not in said:
                said += note
        return said

    @property
    def hash(self) -> str:
        """Changes with anything in the entry that can change its result."""
        programs = [(p.path.name, p.source, p.files) for p in self.programs.values()]
        return digest(repr((self.manifest, programs, self.readme)).encode())


def load_submission(entry: Entry, options: Options) -> Submission:
    """Raises `SubmissionError` or `MissingLanguage`."""
    path = manifest_of(entry.path)
    manifest = read_manifest(_inside(path, entry)) if path else Manifest()
    path = path or entry.path / MANIFEST_NAME
    post, readme = None, _readme(entry)
    if file := post_of(entry.path, options.languages):
        text = decode_text(read_bytes(_inside(file, entry), MAX_POST_BYTES, SubmissionError))
        post, readme = read_post(file, text, options.languages), text.encode()
        manifest = manifest_for(post, manifest, options)
        path = path if path.exists() else file
    sources = _posted_sources(post, manifest) if post else _sources(entry, options)
    programs = {
        role: _program(role, source, entry, manifest, path, options)
        for role, source in sources.items()
    }
    programs |= _with_modes(programs)
    if manifest.output_file is not None and not re.fullmatch(
        r"\w[\w.-]{0,99}", manifest.output_file
    ):
        raise SubmissionError(f"{path}: output_file: must be a plain file name, such as 'out.bin'")
    own_profile = manifest.profile or options.profile
    profile = options.forced_profile or own_profile
    witness = _witness(manifest, own_profile, profile, path)
    return Submission(entry, manifest, programs, profile, witness, readme, post)


class _Source(NamedTuple):
    path: Path
    text: bytes
    files: dict[str, bytes]  # those that a post holds


def _sources(entry: Entry, options: Options) -> dict[Role, _Source]:
    found = sources_of(entry.path, options.languages)
    roles: list[Role] = ["encoder"] if entry.kind == "codec" else ["simulator"]
    if entry.kind == "codec" and "decoder" in found:
        roles.append("decoder")
    paths = {role: _only_source(entry, role, found) for role in roles}
    return {role: _Source(path, _read(path, entry), {}) for role, path in paths.items()}


def _posted_sources(post: Post, manifest: Manifest) -> dict[Role, _Source]:
    encoder = post.programs["encoder"]
    sources: dict[Role, _Source] = {"encoder": _Source(post.path, encoder.source, post.files)}
    code = without_comments(encoder.source, manifest.encoder.language or "")
    has_modes = manifest.decoder.arguments or modes_in(code)
    if decoder := post.programs.get("decoder", encoder if has_modes else None):
        sources["decoder"] = _Source(post.path, decoder.source, post.files)
    return sources


def _with_modes(programs: dict[Role, Program]) -> dict[Role, Program]:
    """One program in both roles is given the arguments that its code names."""
    first, *others = programs.values()
    is_one = others and (others[0].path, others[0].source) == (first.path, first.source)
    if not is_one or any(program.commands.arguments for program in programs.values()):
        return {}
    modes = modes_in(without_comments(first.source, first.language_name)) or ()
    return {
        role: replace(each, commands=msgspec.structs.replace(each.commands, arguments=(mode,)))
        for (role, each), mode in zip(programs.items(), modes, strict=False)
    }


def _inside(file: Path, entry: Entry) -> Path:
    """A link out of the folder would hand the judge's files to the submission."""
    if file != entry.path and not file.resolve().is_relative_to(entry.path.resolve()):
        raise SubmissionError(f"{file}: leads outside the submission's folder")
    if not file.is_file():
        raise SubmissionError(f"{file}: is missing or not a regular file")
    return file


def _read(file: Path, entry: Entry) -> bytes:
    return read_bytes(_inside(file, entry), MAX_SOURCE_BYTES, SubmissionError)


def _readme(entry: Entry) -> bytes:
    for file in sorted(entry.path.glob("[Rr][Ee][Aa][Dd][Mm][Ee]*")):
        try:
            return _read(file, entry)
        except SubmissionError:
            continue  # other files are ignored, so a bad one fails nobody
    return b""


def _only_source(entry: Entry, role: Role, sources: dict[Role, list[Path]]) -> Path:
    candidates = sources.get(role, [])
    if len(candidates) == 1:
        return candidates[0]
    advice = ["A codec is encoder.* with decoder.*; a simulator is simulator.* or one program."]
    if candidates:
        names = ", ".join(file.name for file in candidates)
        raise SubmissionError(f"{entry.id}: cannot tell which file is the {role}: {names}", advice)
    missing = f"no {role}.* file" if entry.kind else "no source file in a known language"
    raise SubmissionError(f"{entry.id}: {missing}", advice)


def _program(
    role: Role,
    found: _Source,
    entry: Entry,
    manifest: Manifest,
    manifest_path: Path,
    options: Options,
) -> Program:
    path, source, posted_files = found
    commands: Commands = getattr(manifest, role)
    for key in ("build_flags", "run_flags", "build", "run"):
        if fault := command_fault(getattr(commands, key)):
            raise SubmissionError(f"{manifest_path}: {role}.{key}: {fault}")
    if commands.arguments and role == "simulator":
        raise SubmissionError(f"{manifest_path}: simulator.arguments: put it above every table")
    if "\0" in "".join(commands.arguments):
        raise SubmissionError(f"{manifest_path}: {role}.arguments: holds a NUL character")
    if len(commands.files) > MAX_EXTRA_FILES:
        raise SubmissionError(f"{manifest_path}: {role}.files: more than {MAX_EXTRA_FILES} files")
    for file in commands.files:
        if Path(file).is_absolute() or ".." in Path(file).parts or "\0" in file:
            raise SubmissionError(f"{manifest_path}: {role}.files: {file!r} is not in the folder")
        if role == "encoder" and Path(file).stem.lower() == "decoder":
            raise SubmissionError(f"{manifest_path}: encoder.files: the encoder may not see {file}")
    named = commands.language or manifest.language
    if named and named.lower() not in options.languages:
        advice = suggestion(named, options.languages)
        raise SubmissionError(f"{manifest_path}: language: unknown language {named!r}; {advice}")
    name = named.lower() if named else _language_of(path, source, options)
    if name is None and not commands.run:
        raise MissingLanguage(
            f"{path}: no language is known for {path.suffix or 'a file without an extension'}",
            [f"Add one to the judge's settings, or set {role}.run in {MANIFEST_NAME}."],
        )
    language = options.languages[name] if name else Language(run="", extensions=(".src",))
    language = _with_commands(language, commands)
    files = {
        file: posted_files[file] if file in posted_files else _read(entry.path / file, entry)
        for file in commands.files
    }
    program = Program(role, path, name or "custom", language, source, commands, files)
    # A codec lists its files, because the encoder's are scored.
    return _with_neighbours(program, entry, options) if role == "simulator" else program


def _with_commands(row: Language, own: Commands) -> Language:
    """A code page goes with its language's tool. Any other would get uncounted bytes."""
    stock_build = row.build if not own.run or uses_a_build(own.run) else ""
    language = msgspec.structs.replace(row, build=own.build or stock_build, run=own.run or row.run)
    has_its_tool = not own.build and shlex.split(language.run)[:1] == shlex.split(row.run)[:1]
    return language if has_its_tool else msgspec.structs.replace(language, code_page="")


def _with_neighbours(program: Program, entry: Entry, options: Options) -> Program:
    path, owns_folder = program.path, program.path != entry.path
    found = neighbours_of(
        path, program.language_name, options.languages, owns_folder=owns_folder, rivals=entry.rivals
    )
    files = dict(program.files)
    if len({*files, *found.names}) > MAX_EXTRA_FILES:
        raise SubmissionError(f"{path}: needs more than the limit of {MAX_EXTRA_FILES} other files")
    for name in found.names:
        files[name] = read_bytes(path.parent / name, MAX_SOURCE_BYTES, SubmissionError)
    return replace(program, files=files, units=found.units, owns_folder=owns_folder)


def _language_of(path: Path, source: bytes, options: Options) -> str | None:
    if path.suffix.lower() == ".py" and re.match(rb"#!.*python2", source):
        return "python2"
    return language_of(path, options.languages)


def _witness(manifest: Manifest, own: Profile, judged: Profile, path: Path) -> State | None:
    if manifest.witness is None:
        return None
    try:
        state = parse_state(manifest.witness)
    except StateError as cause:
        raise SubmissionError(f"{path}: witness: {cause}") from None
    if not violations(state, judged):
        return state
    if broken := violations(state, own):
        raise SubmissionError(f"{path}: witness: not a valid {own} state", [str(broken[0])])
    return None  # honest in its own profile, but the judge asked for a stricter one
