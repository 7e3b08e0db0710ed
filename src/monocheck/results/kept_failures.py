"""Failures that are kept, so that an unchanged entry cannot pass by luck on a later run."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.errors import UsageError
from monocheck.files import digest, read_text, write_atomically
from monocheck.results.findings import (
    FORMAT,
    NOT_SAVED,
    replay_command,
    runs_in,
    shell_path,
    twin_in,
)
from monocheck.results.model import CheckResult
from monocheck.results.versions import source_digest
from monocheck.sandbox.build import find_tools
from monocheck.spec.compression import is_valid, parse_state

ROUND_TRIP = "codec.round-trip"

_MOST_BYTES = 4 * 1024 * 1024


class _Record(Struct):
    format: int
    terms: str
    check: CheckResult  # without its command, which names the entry wherever it then was
    runs: int = 1  # that a replay needs, if the failure is random
    twin: str | None = None  # the other state of a collision


def _digest(*facts: object) -> str:
    return digest(ascii(facts).encode())[:16]


class KeptFailures:
    """Filed by the programs' contents, so a new name, README or author changes nothing."""

    def __init__(self, submission: Submission, options: Options) -> None:
        self._submission, self._options = submission, options
        self._folder = Path(options.home, "findings", "standing")
        self._programs = _digest([(p.source, p.files) for p in submission.programs.values()])
        self._clear = f"monocheck check {shell_path(submission.entry.path)} --forget"

    def _terms(self, check_id: str) -> str:
        """A digest of all else that could have been the cause. A change expires the failure."""
        submission, options = self._submission, self._options
        programs = submission.programs.values()
        manifest = replace(submission.manifest, author=None, witness=None, profile=None)
        # By size, since two machines of one image differ in their files' dates.
        tools = [
            os.stat(path).st_size for p in programs for path in find_tools(p, options).values()
        ]
        how = [(p.language.build, p.language.run) for p in programs], tools, options.sandbox
        if check_id == ROUND_TRIP:  # a state that came back wrong needs no judgement
            return _digest(
                check_id,
                _stated(replace(manifest, claimed_bits=None, output=None, costs=None)),
                how,
            )
        is_codec = submission.entry.kind == "codec"
        own = submission.profile if is_codec else (options.limits, options.inspect)
        return _digest(check_id, _stated(manifest), how, own, source_digest())

    def files(self) -> list[Path]:
        return sorted(self._folder.glob(f"{self._programs}-*.json"))

    def read(self) -> dict[str, CheckResult]:
        """By check id. Raises `UsageError`: to pass over a file could let a failure through."""
        failures = {}
        for file in self.files():
            try:
                record = msgspec.json.decode(read_text(file, _MOST_BYTES), type=_Record)
                if record.format != FORMAT:
                    raise ValueError(
                        f"format is {record.format}, but this monocheck reads {FORMAT}"
                    )
                if record.terms == self._terms(record.check.id) and self._is_due(record.check):
                    failures[record.check.id] = self._restated(record)
            except (msgspec.DecodeError, ValueError, RecursionError) as cause:
                raise UsageError(f"{file}: {cause}", [f"To delete it: {self._clear}"]) from None
        return failures

    def _is_due(self, check: CheckResult) -> bool:
        """A stricter profile may rule its input out."""
        profile = self._submission.profile
        return check.id != ROUND_TRIP or is_valid(parse_state(check.witness or ""), profile)

    def _restated(self, record: _Record) -> CheckResult:
        check, entry = record.check, self._submission.entry
        why = f"seen in an earlier run of the same code, so it is kept until: {self._clear}"
        replay = check.witness and replay_command(entry, check.witness, record.runs, record.twin)
        return replace(check, outcome="fail", details=(*check.details, why), replay=replay)

    def keep(self, check: CheckResult) -> CheckResult:
        """`check`, with a warning if it could not be written."""
        terms = self._terms(check.id)
        said = tuple(line for line in check.details if not line.startswith(NOT_SAVED))
        kept = replace(check, details=said, replay=None)
        record = _Record(FORMAT, terms, kept, runs_in(check.replay), twin_in(check.replay))
        try:
            file = self._folder / f"{self._programs}-{terms}-{self._submission.profile}.json"
            write_atomically(file, msgspec.json.format(msgspec.json.encode(record)) + b"\n")
        except UsageError as error:
            if said == check.details:
                return replace(check, details=(*said, f"{NOT_SAVED}: {error.message}"))
        return check

    def forget(self) -> int:
        """Deletes them, and returns how many there were."""
        files = self.files()
        for file in files:
            try:
                file.unlink()
            except OSError as cause:
                raise UsageError(f"{file}: cannot be deleted: {cause.strerror}") from None
        return len(files)


def _stated(value: object) -> object:
    """Without the keys that are unset, so that a release which adds one clears nothing."""
    if not isinstance(value, Struct):
        return value
    fields = msgspec.structs.asdict(value).items()
    stated = {name: _stated(each) for name, each in fields}
    return sorted((name, each) for name, each in stated.items() if each or repr(each) == "0")
