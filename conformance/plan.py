"""What one pytest run is to check, in a form that travels to xdist workers."""

import os
from pathlib import Path

import msgspec
import pytest
from msgspec import Struct

from monocheck.config.options import Options, fresh_seed
from monocheck.config.settings import read_settings
from monocheck.conformance.known_failures import expects_failure, idle_listings, listed_witness
from monocheck.conformance.stash import SHARED
from monocheck.entries.discovery import Entry, EntryKind, find_entries
from monocheck.errors import UsageError
from monocheck.results.findings import breaking_inputs, declared_witnesses
from monocheck.sandbox.levels import choose_level

_PLAN = pytest.StashKey["Plan"]()


class Planned(Struct, frozen=True):
    path: bytes  # a file's name need not be text
    kind: EntryKind | None
    known_failure: bool = False
    rivals: tuple[bytes, ...] = ()
    witness: str | None = None  # that the judge lists with it

    @property
    def entry(self) -> Entry:
        rivals = tuple(Path(os.fsdecode(path)) for path in self.rivals)
        return Entry(Path(os.fsdecode(self.path)), self.kind, rivals)


class Plan(Struct, frozen=True):
    entries: tuple[Planned, ...]
    options: Options
    folder: bytes  # what the paths are relative to
    require_sandbox: bool = False
    checks: tuple[str, ...] = ()  # if any are named, the others are left out
    warnings: tuple[str, ...] = ()  # about the settings


def planned(entry: Entry, known_failure: bool, witness: str | None = None) -> Planned:
    rivals = tuple(map(os.fsencode, entry.rivals))
    return Planned(os.fsencode(entry.path), entry.kind, known_failure, rivals, witness)


def plan_of(config: pytest.Config) -> Plan:
    """The plan that `monocheck check` handed over, or else one from pytest's own options."""
    if _PLAN not in config.stash:
        handed = config.stash[SHARED].get("plan")
        try:
            plan = msgspec.json.decode(handed, type=Plan) if handed else _from_options(config)
            # Another machine may offer another level.
            flag = "--sandbox" if handed else "--monocheck-sandbox"
            level = choose_level(plan.options.sandbox, required=plan.require_sandbox, flag=flag)
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None
        options = msgspec.structs.replace(plan.options, sandbox=level)
        config.stash[_PLAN] = msgspec.structs.replace(plan, options=options)
    return config.stash[_PLAN]


def _from_options(config: pytest.Config) -> Plan:
    settings, seed = read_settings(), config.getoption("monocheck_seed")
    options = settings.options(
        seed=fresh_seed(config.stash[SHARED]["entropy"]) if seed is None else seed,
        effort=config.getoption("monocheck_effort"),
        forced_profile=config.getoption("monocheck_profile"),
        sandbox=config.getoption("monocheck_sandbox"),
        jobs=1 if hasattr(config, "workerinput") else None,
    )
    entries = find_entries(config.getoption("monocheck") or settings.paths, options.languages)
    listed = tuple(
        planned(entry, expects_failure(settings, entry), listed_witness(settings, entry))
        for entry in entries
    )
    if settings.share_findings:
        options = msgspec.structs.replace(
            options,
            shared_inputs=breaking_inputs(options.home),
            shared_witnesses=declared_witnesses(entries, options),
        )
    warnings = tuple(idle_listings(settings, entries))
    return Plan(listed, options, os.getcwdb(), settings.require_sandbox, warnings=warnings)
