"""Earlier results, which are reused for as long as nothing that they depend on has changed."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from platformdirs import user_cache_path

from monocheck.config.options import Options
from monocheck.entries.discovery import Entry
from monocheck.entries.load import load_submission
from monocheck.entries.near_misses import misnamed_files
from monocheck.errors import MonocheckError
from monocheck.files import digest, read_bytes, write_atomically
from monocheck.results.findings import Findings
from monocheck.results.kept_failures import KeptFailures
from monocheck.results.model import MAX_RESULTS_BYTES, EntryResult
from monocheck.sandbox.build import find_tools


class _Kept(Struct):
    key: str
    result: EntryResult
    saved: frozenset[str]  # fingerprints of the shared findings that it was offered
    met: frozenset[str]  # and of the witnesses of other codecs, which it has all met


class Reuse:
    """Only a cache: a file that cannot be read or written means a new check, never an error."""

    def __init__(self, options: Options, versions: dict[str, str]) -> None:
        self._options = options
        self._run = msgspec.json.encode((replace(options, jobs=1), versions))

    def _file(self, entry: Entry) -> Path:
        """Not in the project, where an entrant could commit a verdict."""
        where = os.path.abspath(self._options.home), os.fspath(entry.path)
        return user_cache_path("monocheck") / "reuse" / f"{digest(ascii(where).encode())}.json"

    def _key(self, entry: Entry, witness: str | None) -> tuple[str, str]:
        """And the entry's hash."""
        submission = load_submission(entry, self._options)
        tools = [
            (path, os.stat(path).st_size, os.stat(path).st_mtime)
            for program in submission.programs.values()
            for path in find_tools(program, self._options).values()
        ]
        findings = Findings(self._options.home, entry).texts()
        failures = KeptFailures(submission, self._options).files()
        known = findings, failures, witness
        facts = self._run, entry.id, submission.hash, tools, known, misnamed_files(entry.path)
        return digest(ascii(facts).encode()), submission.hash

    def find(
        self, entry: Entry, witness: str | None = None, saved: Sequence[str] = ()
    ) -> tuple[EntryResult, frozenset[str]] | None:
        """The result, and the fingerprints of the witnesses that it has met.

        `witness` is the judge's listing's, and `saved` are the findings that are shared.
        """
        with suppress(MonocheckError, msgspec.DecodeError, RecursionError):
            kept = msgspec.json.decode(read_bytes(self._file(entry), MAX_RESULTS_BYTES), type=_Kept)
            is_exposed = (kept.result.kind, kept.result.verdict) == ("codec", "pass")
            is_behind = is_exposed and not fingerprints(saved) <= kept.saved | kept.met
            if not is_behind and kept.key == self._key(entry, witness)[0]:
                return replace(kept.result, reused=True), kept.met
        return None

    def keep(
        self,
        entry: Entry,
        result: EntryResult,
        witness: str | None = None,
        saved: Sequence[str] = (),
        met: frozenset[str] = frozenset(),
    ) -> None:
        """Call it after the check: the findings that it saved are part of the key."""
        if result.proof and result.proof.unfinished:
            return  # on a machine that is less busy, it may be proved
        if any(check.id.startswith("monocheck.") for check in result.checks):
            return  # it was checked without some part of monocheck
        with suppress(MonocheckError):
            key, entry_hash = self._key(entry, witness)
            # The hashes differ if the entry was edited while it was being checked.
            if result.verdict in ("pass", "fail") and result.hash == entry_hash:
                kept = _Kept(key, result, fingerprints(saved), met)
                write_atomically(self._file(entry), msgspec.json.encode(kept))


def fingerprint(state: str) -> str:
    return digest(state.encode())[:16]


def fingerprints(states: Iterable[str]) -> frozenset[str]:
    return frozenset(map(fingerprint, states))
