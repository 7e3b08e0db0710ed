"""From entries to `Results`: the one path behind `check`, `hunt`, `prove` and `bench`."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import click
from msgspec.structs import replace

from monocheck.commands.rounds import Rounds
from monocheck.config.options import Options
from monocheck.config.settings import Settings, read_settings
from monocheck.conformance.known_failures import expects_failure, idle_listings, listed_witness
from monocheck.entries.discovery import Entry, find_entry
from monocheck.entries.load import load_submission
from monocheck.errors import MissingLanguage, SubmissionError, UsageError
from monocheck.files import refuse_unwritable, write_atomically
from monocheck.printable import counted
from monocheck.reports.markdown import markdown_proof
from monocheck.reports.terminal.console import make_console
from monocheck.reports.terminal.progress import say
from monocheck.reports.terminal.results import print_results
from monocheck.results.cache import Reuse
from monocheck.results.findings import breaking_inputs, declared_witnesses
from monocheck.results.kept_failures import KeptFailures
from monocheck.results.model import Results, results_json, results_of
from monocheck.results.ranking import exit_status
from monocheck.results.versions import versions
from monocheck.sandbox.levels import (
    UNSEALED_WARNING,
    NoSandbox,
    choose_level,
    strongest_level,
)

Shard = tuple[int, int]  # I of N, from 1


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
        say(f"warning: {UNSEALED_WARNING}")
    return replace(options, sandbox=level)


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
    for warning in idle_listings(settings, entries):
        say(f"warning: {warning}")
    if workers and not options.sandbox:  # each chooses or refuses for its own machine
        here = replace(options, sandbox=strongest_level())
    else:
        here = with_sandbox(settings, options)
    saved = breaking_inputs(options.home) if settings.share_findings else ()
    declared = declared_witnesses(entries, options) if settings.share_findings else ()
    if shard:
        entries = sorted(entries, key=lambda entry: entry.id)[shard[0] - 1 :: shard[1]]
    listed = {entry.id: listed_witness(settings, entry) for entry in entries}
    used = versions()
    cache = Reuse(here, used) if reuse else None
    rounds = Rounds(settings, options if workers else here, workers, listed, saved, {*declared})
    for entry in entries:
        if cache and (found := cache.find(entry, listed[entry.id], saved)):
            rounds.results[entry.id], rounds.met[entry.id] = found
    rounds.check([entry for entry in entries if entry.id not in rounds.results])
    if settings.share_findings:
        rounds.share(entries)
    results = rounds.results
    if cache:
        for entry in entries:
            cache.keep(entry, results[entry.id], listed[entry.id], saved, rounds.met[entry.id])
    judged = [replace(results[e.id], known_failure=expects_failure(settings, e)) for e in entries]
    return results_of(judged, here, used, shard=shard, interrupted=rounds.was_interrupted)


def write_files(results: Results, *files: tuple[Path | None, Callable[[Results], str]]) -> None:
    """Each with its renderer. A run that was stopped before any verdict replaces no older file."""
    is_empty = all(each.reused or each.verdict == "incomplete" for each in results.submissions)
    for file, render in files:
        if file and results.interrupted and is_empty and file.is_file():
            say(f"{file} is left as it was, since no verdict was reached")
        elif file:
            write_atomically(file, render(results).encode())


def find_codec(path: str, options: Options, *, verb: str) -> Entry:
    entry = find_entry(path, options.languages)
    if entry.kind == "simulator":
        raise UsageError(f"{entry.id}: is a simulator, and only a codec has a worst case to {verb}")
    return entry


def judge_worst_case(
    verb: str, path: str, json_file: Path | None, markdown: Path | None = None, **given: object
) -> int:
    """All of `hunt` and `prove`, which differ only in their options. Returns the exit status."""
    refuse_unwritable({"--json": json_file, "--markdown": markdown})
    settings = read_settings()
    options = settings.options(**given)
    results = judge([find_codec(path, options, verb=verb)], settings, options)
    try:
        write_files(results, (json_file, results_json), (markdown, markdown_proof))
    finally:
        print_results(make_console(), results, verbose=True)
    return exit_status(results.submissions)


def forget_failures(entries: Sequence[Entry], options: Options) -> None:
    for entry in entries:
        with suppress(SubmissionError, MissingLanguage):
            if number := KeptFailures(load_submission(entry, options), options).forget():
                say(f"{entry.id}: forgot {counted(number, 'failure')}")
