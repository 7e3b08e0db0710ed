"""An entry's failing inputs and worst cases, saved so that later runs try them first."""

import os
import re
import shlex
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict, replace

from monocheck.config.options import Limits, Options
from monocheck.entries.discovery import Entry
from monocheck.entries.load import load_submission
from monocheck.errors import UsageError
from monocheck.files import digest, read_text, write_atomically
from monocheck.results.evidence import Replay
from monocheck.results.model import CheckResult
from monocheck.spec.compression import DEFAULT_PROFILE, State, StateError, format_state, parse_state
from monocheck.spec.compression.text import MAX_STATE_CHARACTERS

FORMAT = 1
NOT_SAVED = "warning: this was not saved, so a later run may miss it"

_HEADER = re.compile(r"#\s*monocheck finding, format (\d{1,9})", re.IGNORECASE)


def check_format(text: str, origin: str) -> None:
    """Text without the comment line is a plain input."""
    header = _HEADER.search(text)
    if header and int(header[1]) != FORMAT:
        raise UsageError(f"{origin}: format is {header[1]}, but this monocheck reads {FORMAT}")


class Findings:
    """One text file per finding: a comment line with the format, then the input."""

    def __init__(self, home: str, entry: Entry) -> None:
        # Two entries may share a name, so the folder also carries a digest of the path.
        where = os.path.relpath(entry.path, Path(home).parent)
        # The name is spelt in UTF-8 on disk, whatever the locale.
        name = os.fsdecode(re.sub(r"[^\w.-]", "_", entry.name)[:60].encode())
        self.folder = Path(home) / "findings" / f"{name}-{digest(os.fsencode(where))[:8]}"

    def save_text(self, label: str, text: str) -> Path:
        """Named by its content, so no finding overwrites another and old replay commands hold."""
        path = self.folder / f"{label}-{digest(text.encode())[:8]}.txt"
        write_atomically(path, f"# monocheck finding, format {FORMAT}\n{text}\n".encode())
        return path

    def save(self, label: str, state: State) -> Path:
        return self.save_text(label, format_state(state))

    def try_to_save(self, label: str, text: str) -> list[str]:
        """A warning if it cannot be written: that must not keep a failure from being shown."""
        try:
            self.save_text(label, text)
        except UsageError as error:
            return [f"{NOT_SAVED}: {error.message}"]
        return []

    def texts(self, label: str = "[!.]") -> dict[Path, str]:
        """Each file's text. Raises `UsageError`: to pass over one could let a failure through."""
        found = {}
        for path in sorted(self.folder.glob(f"{label}*.txt")):
            found[path] = read_text(path, 4 * MAX_STATE_CHARACTERS)
            check_format(found[path], str(path))
        return found

    def states(self, label: str = "[!.]") -> list[State]:
        """Every saved state, whichever profile it was found under."""
        states = []
        for path, text in self.texts(label).items():
            try:
                states.append(parse_state(text))
            except StateError as cause:
                raise UsageError(f"{path}: {cause}", ["Mend or delete this finding."]) from None
        return states


def breaking_inputs(home: str) -> tuple[str, ...]:
    """The states that any codec has lost, and then every saved worst case."""
    lost, largest = (_saved_by_any(home, label) for label in ("round-trip", "worst-case"))
    return tuple(dict.fromkeys(lost + largest))


def _saved_by_any(home: str, label: str) -> list[str]:
    """Those that the most entries have come first."""
    times: Counter[str] = Counter()
    for path in Path(home).glob(f"findings/*/{label}-*.txt"):
        with suppress(UsageError, StateError):  # its own entry reports a damaged file
            check_format(text := read_text(path, 4 * MAX_STATE_CHARACTERS), str(path))
            times[format_state(parse_state(text))] += 1
    return sorted(times, key=lambda text: (-times[text], text))


def declared_witnesses(entries: Iterable[Entry], options: Options) -> tuple[str, ...]:
    """The worst cases that the codecs' manifests and posts give."""
    texts = set()
    for entry in entries:
        with suppress(Exception):  # its own check says why it cannot be read
            if entry.kind == "codec" and (state := load_submission(entry, options).witness):
                texts.add(format_state(state))
    return tuple(sorted(texts))


def save_replayed(check: CheckResult, replay: Replay, entry: Entry, home: str) -> CheckResult:
    """A check that failed on a given case, with that case as its witness."""
    findings, twin = Findings(home, entry), format_state(replay.twin) if replay.twin else None
    label = "collision" if twin else check.id.partition(".")[2]
    unsaved = findings.try_to_save(label, replay.text)
    unsaved = unsaved or (findings.try_to_save(label, twin) if twin else [])
    command = replay_command(entry, replay.text, replay.runs, twin)
    return replace(check, witness=replay.text, details=(*check.details, *unsaved), replay=command)


def shell_path(path: str | Path) -> str:
    """A path as one harmless word of a shell command."""
    text = os.fspath(path)
    text = f"./{text}" if text.startswith("-") else text
    if text.isprintable():
        return shlex.quote(text)
    return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(text)) + "'"


def replay_command(entry: Entry, witness: str, runs: int = 1, twin: str | None = None) -> str:
    """It holds the input, so it works wherever the entry is. Commas stand for line breaks."""
    case, again = shlex.quote(", ".join(witness.splitlines())), f" --runs {runs}" * (runs > 1)
    pair = f" --twin {shlex.quote(twin)}" if twin else ""
    return f"monocheck replay {shell_path(entry.path)} {case}{pair}{again}"


def runs_in(command: str | None) -> int:
    """What `replay_command` was given."""
    found = re.search(r" --runs (\d+)$", command or "")
    return int(found[1]) if found else 1


def twin_in(command: str | None) -> str | None:
    found = re.search(r" --twin '([^']*)'(?: --runs \d+)?$", command or "")
    return found[1] if found else None


def flags_for_settings(entry: Entry, options: Options, profile: str | None) -> list[str]:
    """Flags for whatever the judge set, which a folder without the settings would not know."""
    is_codec, stock = entry.kind == "codec", asdict(Limits())
    del stock["simulator_seconds" if is_codec else "codec_seconds"], stock["proof_seconds"]
    limits = asdict(options.limits)
    flags = [f"--limit {name}={limits[name]:.10g}" for name in stock if limits[name] != stock[name]]
    if is_codec and profile and (options.forced_profile or options.profile != DEFAULT_PROFILE):
        flags.append(f"--profile {profile}")
    return flags
