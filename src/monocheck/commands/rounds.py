"""Checking entries in rounds, until each codec has met the witnesses of all the others."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from monocheck.config.options import Options
from monocheck.config.settings import Settings
from monocheck.conformance.engine import run_plan
from monocheck.conformance.plan import Plan, Planned, planned
from monocheck.conformance.trial import unchecked
from monocheck.entries.discovery import Entry
from monocheck.printable import counted
from monocheck.reports.terminal.progress import ending_log, progress_line, say
from monocheck.results.cache import fingerprint, fingerprints
from monocheck.results.evidence import Progress
from monocheck.results.kept_failures import ROUND_TRIP
from monocheck.results.model import CheckResult, EntryResult
from monocheck.spec.compression import Profile, is_valid, parse_state

_SHORT_CHECKS = ("submission.runs", ROUND_TRIP)
# A codec that is checked again may find a new worst case to share. Only those whose sizes change
# from run to run could go on so for ever.
_MOST_ROUNDS = 5


class _Tally:
    """The latest result of each entry, and how far the run has come."""

    def __init__(self, due: Sequence[Planned], show: Progress, *, logs_verdicts: bool) -> None:
        self.results = {each.entry.id: unchecked(each) for each in due}
        self._waiting = {each.entry.id: each.entry.name for each in due}
        self._show, self._ended = show, ending_log(len(due)) if logs_verdicts else None

    def add(self, result: EntryResult) -> None:
        self.results[result.path] = result
        if result.verdict != "incomplete" and result.path in self._waiting:
            del self._waiting[result.path]
            if self._ended:
                self._ended(result)
            self.progress(0, "")

    def progress(self, share: float, note: str) -> None:
        total, done = len(self.results), len(self.results) - len(self._waiting)
        current = f"{next(iter(self._waiting.values()), '')}: {note}" if note else ""
        self._show((done + share) / total, f"{done}/{total} done  " * (total > 1) + current)


@dataclass
class Rounds:
    """Its mappings are by an entry's id."""

    settings: Settings
    options: Options
    workers: Sequence[str]
    listed: dict[str, str | None]  # the witnesses of known failures
    saved: tuple[str, ...]  # the findings of earlier runs that are shared
    witnesses: set[str]  # of worst cases and of lost states, from every codec so far
    results: dict[str, EntryResult] = field(default_factory=dict)
    met: dict[str, frozenset[str]] = field(default_factory=dict)  # fingerprints of `witnesses`
    was_interrupted: bool = False

    def check(self, entries: Sequence[Entry]) -> None:
        """In full, starting from all that is shared so far."""
        due = [planned(entry, False, self.listed[entry.id]) for entry in entries]
        witnesses = tuple(sorted(self.witnesses))
        options = replace(self.options, shared_inputs=self.saved, shared_witnesses=witnesses)
        for path, result in self._run(due, options).items():
            self.results[path] = result
            self.met[path] = fingerprints([*witnesses, *_witnesses_of(result)])

    def share(self, entries: Sequence[Entry]) -> None:
        """Tries each codec's witnesses on the others that passed.

        It goes in rounds, so that no verdict depends on the order in which entries were checked.
        """
        for _ in range(_MOST_ROUNDS):
            self.witnesses.update(*map(_witnesses_of, self.results.values()))
            unmet = {entry.id: self._unmet(self.results[entry.id]) for entry in entries}
            for path, states in unmet.items():  # those that its profile rules out count as met
                self.met[path] |= fingerprints(self.witnesses - states)
            behind = [entry for entry in entries if unmet[entry.id]]
            if not behind or self.was_interrupted:
                return
            outgrown = self._try(behind, set().union(*unmet.values()))
            if outgrown and not self.was_interrupted:
                say(f"checking {counted(len(outgrown), 'codec')} again, with those states")
                self.check(outgrown)

    def _unmet(self, result: EntryResult) -> set[str]:
        if (result.kind, result.verdict) != ("codec", "pass") or not result.profile:
            return set()
        unmet = (each for each in self.witnesses if fingerprint(each) not in self.met[result.path])
        return {each for each in unmet if _is_valid(each, result.profile)}

    def _try(self, entries: Sequence[Entry], states: set[str]) -> list[Entry]:
        """Runs only `states`. Gives the codecs that lost none, but whose results no longer hold."""
        many, codecs = counted(len(states), "state"), counted(len(entries), "codec")
        say(f"trying {many} from other codecs on {codecs} that passed")
        due = [planned(entry, False, _largest_input(self.results[entry.id])) for entry in entries]
        options = replace(self.options, shared_witnesses=tuple(sorted(states)), shared_only=True)
        tried, outgrown = self._run(due, options, _SHORT_CHECKS), []
        for entry in entries:
            before, now = self.results[entry.id], tried[entry.id]
            if _lost_state(now):
                others = [each.id for each in before.checks if each.id not in _SHORT_CHECKS]
                skips = (CheckResult(each, "skipped", "a state was lost") for each in others)
                self.results[entry.id] = replace(now, checks=(*now.checks, *skips))
            elif now.found_bits is not None and now.found_bits <= (before.found_bits or 0):
                self.met[entry.id] |= fingerprints(states)
            else:
                outgrown.append(entry)
        return outgrown

    def _run(
        self, due: Sequence[Planned], options: Options, checks: tuple[str, ...] = ()
    ) -> dict[str, EntryResult]:
        if not due:
            return {}
        local = min(options.jobs, len(due))
        options = replace(options, jobs=1 if self.workers else options.jobs // local)
        plan = Plan(tuple(due), options, os.getcwdb(), self.settings.require_sandbox, checks)
        with progress_line() as show:
            tally = _Tally(due, show, logs_verdicts=not checks)
            try:
                workers = self.workers or ["popen"] * local * (local > 1)
                run_plan(plan, workers, tally.add, tally.progress)
            except KeyboardInterrupt:
                self.was_interrupted = True
        return tally.results


@functools.cache
def _is_valid(text: str, profile: Profile) -> bool:
    return is_valid(parse_state(text), profile)


def _lost_state(result: EntryResult) -> str | None:
    lost = (c.witness for c in result.checks if (c.id, c.outcome) == (ROUND_TRIP, "fail"))
    return next(lost, None)


def _largest_input(result: EntryResult) -> str | None:
    return next((c.witness for c in result.checks if c.id == "codec.worst-case"), None)


def _witnesses_of(result: EntryResult) -> list[str]:
    return [each for each in (_lost_state(result), _largest_input(result)) if each]
