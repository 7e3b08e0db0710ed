"""What a reader is told beside the tables: the checks that need attention, and the totals."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from monocheck.config.options import SANDBOX_LEVELS, Effort, SandboxLevel
from monocheck.printable import counted, printable
from monocheck.results.model import CheckResult, EntryResult, Results

_TAGS = {"fail": "FAIL", "warn": "WARN", "skipped": "SKIP", "pass": "PASS"}
NOW_PASSES = (
    "passes, but is listed as a known failure: take it off the list if it has been mended, "
    "or else list it with a witness that it fails on"
)


class Notice(NamedTuple):
    """A tagged line about an entry, with its details. Every string is safe to print."""

    tag: str
    headline: str
    details: tuple[str, ...] = ()
    replay: str | None = None


def notice_of(check: CheckResult, tag: str | None = None) -> Notice:
    return Notice(
        tag or _TAGS[check.outcome],
        printable(f"{check.id}: {check.message}"),
        tuple(map(printable, check.details)),
        printable(check.replay) if check.replay else None,
    )


def notices(entry: EntryResult, *, every_check: bool = False) -> list[Notice]:
    """Failures, warnings and the cause of a missing verdict; or every check, passing ones first."""
    by_outcome = {outcome: [c for c in entry.checks if c.outcome == outcome] for outcome in _TAGS}
    unfinished = entry.verdict in ("skipped", "incomplete")
    found = []
    if every_check:
        found += [notice_of(c) for c in by_outcome["pass"]]
        found += [notice_of(c) for c in by_outcome["skipped"] if not unfinished]
    found += [notice_of(c) for c in by_outcome["warn"]]
    found += [notice_of(c, "KNOWN" if entry.known_failure else None) for c in by_outcome["fail"]]
    if unfinished:
        tag = "SKIP" if entry.verdict == "skipped" else "INCOMPLETE"
        # One cause stops every check, so it is given once.
        causes = {c.message: notice_of(c, tag) for c in reversed(by_outcome["skipped"])}
        found += reversed(causes.values())
        found += [] if causes else [Notice(tag, "the run ended without a verdict on it")]
    elif entry.verdict == "fail" and not by_outcome["fail"]:
        found.append(Notice("KNOWN" if entry.known_failure else "FAIL", "no cause is recorded"))
    elif entry.verdict == "pass" and entry.known_failure:
        found.append(Notice("ERROR", NOW_PASSES))
    return found


def case_sources(entry: EntryResult) -> str | None:
    if not entry.sources:
        return None
    return ", ".join(f"{cases:,} {printable(source)}" for source, cases in entry.sources.items())


def warnings(entry: EntryResult) -> str:
    """Such as "2 warnings", or nothing."""
    number = sum(check.outcome == "warn" for check in entry.checks)
    return counted(number, "warning") if number else ""


def totals(results: Results) -> str:
    """Such as "3 passed, 2 failed (1 known), 1 warning"."""
    entries = results.submissions
    verdicts = Counter(entry.verdict for entry in entries)
    listed = Counter(entry.verdict for entry in entries if entry.known_failure)
    warned = sum(check.outcome == "warn" for entry in entries for check in entry.checks)
    reused = sum(entry.reused for entry in entries)
    parts = {
        f"{verdicts['pass']} passed{_aside(listed['pass'], 'unexpected')}": verdicts["pass"],
        f"{verdicts['fail']} failed{_aside(listed['fail'], 'known')}": verdicts["fail"],
        f"{verdicts['skipped']} skipped": verdicts["skipped"],
        f"{verdicts['incomplete']} incomplete": verdicts["incomplete"],
        counted(warned, "warning"): warned,
        f"{reused} reused": reused,
        "interrupted": results.interrupted,
    }
    return ", ".join(part for part, number in parts.items() if number) or "no entries"


def _aside(number: int, word: str) -> str:
    return f" ({number} {word})" if number else ""


def seed_and_effort(entry: EntryResult, results: Results) -> tuple[int, Effort | None]:
    """Those that the entry was checked with. In merged results they may be its own."""
    return results.seed if entry.seed is None else entry.seed, entry.effort or results.effort


def weakest_sandbox(levels: Iterable[SandboxLevel | None]) -> SandboxLevel | None:
    return max(filter(None, levels), key=SANDBOX_LEVELS.index, default=None)


def conditions(results: Results) -> str:
    """Such as "seed 7, effort ci, sandbox bubblewrap". It names the weakest sandbox used."""
    used = {results.sandbox, *(entry.sandbox for entry in results.submissions)}
    facts = {
        "seed": results.seed,
        "effort": results.effort,
        "sandbox": weakest_sandbox(used),
        "shard": results.shard,
    }
    return printable(
        ", ".join(f"{name} {fact}" for name, fact in facts.items() if fact is not None)
    )
