"""Commands for a reader who has the entry, but neither the judge's findings nor settings."""

import json
import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from monocheck.config.languages import LANGUAGES, Language
from monocheck.config.options import Limits, Options
from monocheck.entries.discovery import Entry
from monocheck.reports.content.notices import seed_and_effort
from monocheck.results.findings import flags_for_settings, replay_command
from monocheck.results.model import CheckResult, EntryResult, Results
from monocheck.spec.compression import DEFAULT_PROFILE

# Older results name a saved finding, where newer ones hold the input itself.
_NAMES_A_FINDING = re.compile(r"\.txt'?( --profile \w+)?$")


def portable(results: Results) -> Results:
    """The same results, with the input in place of each finding's file that a command names."""

    def mended(check: CheckResult, entry: EntryResult) -> CheckResult:
        if check.witness and (old := _NAMES_A_FINDING.search(check.replay or "")):
            command = replay_of(check.witness, entry, results, is_forced=bool(old[1]))
            return replace(check, replay=command)
        return check

    entries = (
        replace(entry, checks=tuple(mended(check, entry) for check in entry.checks))
        for entry in results.submissions
    )
    return replace(results, submissions=tuple(entries))


def replay_of(witness: str, entry: EntryResult, results: Results, is_forced: bool = False) -> str:
    """The command that replays `witness`. `is_forced`: the judge's profile overrode the entry's."""
    located = Entry(Path(entry.path), entry.kind)
    options = Options(
        limits=results.limits or Limits(),
        profile=entry.profile or DEFAULT_PROFILE,
        forced_profile=entry.profile if is_forced else None,
    )
    terms = flags_for_settings(located, options, entry.profile)
    return " ".join([replay_command(located, witness), *terms])


def recheck_of(entry: EntryResult, results: Results) -> str:
    """The command that checks the entry again, from inside its own folder."""
    seed, effort = seed_and_effort(entry, results)
    flags = {"--seed": seed, "--effort": effort, "--profile": entry.profile}
    given = (f"{flag} {value}" for flag, value in flags.items() if value is not None)
    was_asked = ["--prove"] if entry.proof and effort == "quick" else []
    return " ".join(["monocheck check .", *given, *was_asked, "--no-reuse"])


def judges_settings(results: Results) -> str | None:
    """The limits and the languages, as a settings file; None if they are the stock ones."""
    tables = {"limits": _changes(results.limits or Limits(), Limits())}
    for name, row in results.languages.items():
        stock = LANGUAGES.get(name, Language(run=""))
        # With a `run` of its own, a row may not inherit the stock `build` and `locate`.
        whole = {"build": row.build, "locate": row.locate} if row.run != stock.run else {}
        given = {key: value for key, value in whole.items() if value}
        tables[f"languages.{_toml(name)}"] = _changes(row, stock) | given
    written = [
        "\n".join([f"[{name}]", *(f"{key} = {_toml(value)}" for key, value in table.items())])
        for name, table in tables.items()
        if table
    ]
    return "\n\n".join(written) or None


def _changes(given: Struct, stock: Struct) -> dict[str, object]:
    return {key: value for key, value in asdict(given).items() if value != getattr(stock, key)}


def _toml(value: object) -> str:
    """`value` as TOML, with unprintable characters escaped."""
    if isinstance(value, float):
        return f"{value:.10g}"
    written = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in written)
