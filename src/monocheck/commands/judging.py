"""From entries to `Results`: the one path behind `check`, `hunt`, `prove` and `bench`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeGuard

import click
from msgspec.structs import replace

from monocheck.conformance.engine import run_plan
from monocheck.conformance.plan import Plan, Planned, planned
from monocheck.conformance.trial import unchecked
from monocheck.harness.config.options import Options
from monocheck.harness.config.settings import Settings
from monocheck.harness.errors import MissingLanguage, SubmissionError
from monocheck.harness.evidence import Progress
from monocheck.harness.printable import counted, printable
from monocheck.harness.results.cache import Reuse
from monocheck.harness.results.findings import breaking_inputs
from monocheck.harness.results.model import CheckResult, EntryResult, Results, results_of
from monocheck.harness.results.standing import ROUND_TRIP, StandingFailures
from monocheck.harness.results.versions import versions
from monocheck.harness.running.levels import (
    UNSEALED_WARNING,
    NoSandbox,
    choose_level,
    strongest_level,
)
from monocheck.harness.submission.discovery import Entry
from monocheck.harness.submission.load import load_submission
from monocheck.terminal.progress import ending_log, progress_line

Shard = tuple[int, int]  # I of N, from 1


class _Standings:
    """The latest result of each entry, and how far the run has come."""

    def __init__(self, due: Sequence[Planned], show: Progress) -> None:
        self.results = {each.entry.id: unchecked(each) for each in due}
        self._waiting = {each.entry.id: each.entry.name for each in due}
        self._show, self._ended = show, ending_log(len(due))

    def add(self, result: EntryResult) -> None:
        self.results[result.path] = result
        if result.verdict != "incomplete" and result.path in self._waiting:
            del self._waiting[result.path]
            self._ended(result)
            self.progress(0, "")

    def progress(self, share: float, note: str) -> None:
        total, done = len(self.results), len(self.results) - len(self._waiting)
        current = f"{next(iter(self._waiting.values()), '')}: {note}" if note else ""
        self._show((done + share) / total, f"{done}/{total} done  " * (total > 1) + current)


def with_sandbox(settings: Settings, options: Options) -> Options:
    """`options` with its level chosen. If no sandbox works, a terminal is asked first."""
    try:
        level = choose_level(options.sandbox, required=settings.require_sandbox)
    except NoSandbox:
        question = f"No sandbox works on this machine: {UNSEALED_WARNING}\nRun them anyway?"
        if not (os.isatty(0) and os.isatty(2) and click.confirm(question, err=True)):
            raise
        return replace(options, sandbox="limits")
    if level == "limits":
        _say(f"warning: {UNSEALED_WARNING}")
    return replace(options, sandbox=level)


def _say(text: str) -> None:
    with suppress(OSError):  # a log that is full or closed must not cost the run
        click.echo(printable(text), err=True)


def judge(
    entries: Sequence[Entry],
    settings: Settings,
    options: Options,
    *,
    shard: Shard | None = None,
    reuse: bool = False,
    workers: Sequence[str] = (),
) -> Results:
    """After Ctrl-C it still returns, with the entries that it did not finish `incomplete`."""
    for warning in settings.idle_listings(entries):
        _say(f"warning: {warning}")
    if shard:
        entries = sorted(entries, key=lambda entry: entry.id)[shard[0] - 1 :: shard[1]]
    listed = {entry.id: settings.listed_witness(entry) for entry in entries}
    if workers:  # each chooses for its own machine, and nothing is run on this one
        here = replace(options, sandbox=options.sandbox or strongest_level())
    else:
        here = with_sandbox(settings, options)
    used = versions()
    cache = Reuse(here, used) if reuse else None
    shared = breaking_inputs(options.home) if settings.share_findings else ()
    results = {e.id: r for e in entries if cache and (r := cache.find(e, listed[e.id], shared))}
    run = _Run(settings, options if workers else here, workers, listed)
    due = [entry for entry in entries if entry.id not in results]
    results |= run.check(due, shared_inputs=shared)
    if settings.share_findings:
        shared += run.share(entries, results, shared)
    if cache:
        for entry in entries:
            cache.keep(entry, results[entry.id], listed[entry.id], shared)
    judged = [replace(results[e.id], known_failure=settings.expects_failure(e)) for e in entries]
    return results_of(judged, here, used, shard=shard, interrupted=run.was_interrupted)


def worth_writing(file: Path | None, results: Results) -> TypeGuard[Path]:
    """A run that was stopped before its first verdict does not replace an older file."""
    is_empty = all(each.reused or each.verdict == "incomplete" for each in results.submissions)
    if file and results.interrupted and is_empty and file.is_file():
        _say(f"{file} is left as it was, since no verdict was reached")
        return False
    return file is not None


@dataclass
class _Run:
    settings: Settings
    options: Options
    workers: Sequence[str]
    witnesses: dict[str, str | None]
    was_interrupted: bool = False

    def check(
        self, entries: list[Entry], checks: tuple[str, ...] = (), **changes: object
    ) -> dict[str, EntryResult]:
        if not entries:
            return {}
        local = min(self.options.jobs, len(entries))
        jobs = 1 if self.workers else self.options.jobs // local
        due = tuple(planned(entry, False, self.witnesses[entry.id]) for entry in entries)
        options = replace(self.options, jobs=jobs, **changes)
        plan = Plan(due, options, os.getcwdb(), self.settings.require_sandbox, checks)
        with progress_line() as show:
            standings = _Standings(due, show)
            try:
                workers = self.workers or ["popen"] * local * (local > 1)
                run_plan(plan, workers, standings.add, standings.progress)
            except KeyboardInterrupt:
                self.was_interrupted = True
        return standings.results

    def share(
        self, entries: Sequence[Entry], results: dict[str, EntryResult], met: tuple[str, ...]
    ) -> tuple[str, ...]:
        """Tries the states that this run's codecs lost on those that passed, and gives the states.

        It comes last, so that no verdict depends on the order in which the entries were checked.
        """
        lost = (_lost_state(result) for result in results.values())
        news = tuple(sorted({each.witness for each in lost if each and each.witness} - {*met}))
        if not news or self.was_interrupted:
            return ()
        passed = [e for e in entries if e.kind == "codec" and results[e.id].verdict == "pass"]
        if passed:
            states, codecs = counted(len(news), "lost state"), counted(len(passed), "codec")
            click.echo(f"trying {states} on the {codecs} that passed", err=True)
        checks = ("submission.runs", ROUND_TRIP)
        again = self.check(passed, checks, shared_inputs=news, shared_only=True)
        for path, result in again.items():
            if _lost_state(result):
                others = [each.id for each in results[path].checks if each.id not in checks]
                skips = (CheckResult(each, "skipped", "a state was lost") for each in others)
                results[path] = replace(result, checks=(*result.checks, *skips))
        return news if all(each.verdict != "incomplete" for each in again.values()) else ()


def _lost_state(result: EntryResult) -> CheckResult | None:
    return next((c for c in result.checks if (c.id, c.outcome) == (ROUND_TRIP, "fail")), None)


def forget_failures(entries: Sequence[Entry], options: Options) -> None:
    for entry in entries:
        with suppress(SubmissionError, MissingLanguage):
            if number := StandingFailures(load_submission(entry, options), options).forget():
                _say(f"{entry.id}: forgot {counted(number, 'failure')}")
