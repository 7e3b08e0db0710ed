"""One entry on its way through the checks: built once, and with its result so far."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cached_property

from msgspec.structs import replace

from monocheck.codec.replayed import replay_codec
from monocheck.codec.under_test import open_codec
from monocheck.config.options import Options
from monocheck.conformance.plan import Planned
from monocheck.entries.load import Submission, load_submission
from monocheck.entries.unlisted import advise_on_unlisted_files
from monocheck.errors import MissingLanguage, MonocheckError, SubmissionError
from monocheck.faults import machine_fault, save_traceback
from monocheck.results.evidence import EntryUnderTest, Finding, Progress, Replay
from monocheck.results.findings import flags_for_settings, runs_in, save_replayed
from monocheck.results.kept_failures import ROUND_TRIP, KeptFailures
from monocheck.results.model import CheckResult, EntryResult, Verdict
from monocheck.time_limit import Allowance, OutOfTime


def unchecked(planned: Planned) -> EntryResult:
    entry = planned.entry
    return EntryResult(
        path=entry.id, name=entry.name, kind=entry.kind, known_failure=planned.known_failure
    )


def own_fault(error: BaseException, home: str = Options().home) -> tuple[str, tuple[str, ...]]:
    """What to say when monocheck or the machine, and not the entry, kept a check from its end."""
    if isinstance(error, MonocheckError):
        return f"could not be checked: {error.message}", error.details
    if trouble := machine_fault(error):
        return f"could not be checked on this machine: {trouble}", ()
    message = f"could not be checked, through a fault in monocheck: {error!r}"
    return message, (save_traceback(error, home),)


class Trial:
    def __init__(
        self, planned: Planned, options: Options, progress: Progress, replay: Replay | None
    ) -> None:
        self.planned, self._options = planned, replace(options, listed_witness=planned.witness)
        self._progress, self._replay = progress, replay
        self.checks_due = 0
        self.fault: BaseException | None = None  # monocheck's own, which kept a check from its end
        self._said_of_fault: tuple[str, tuple[str, ...]] = "", ()
        self._checks: list[CheckResult] = []
        self._facts = replace(unchecked(planned), sandbox=options.sandbox)
        self._open, self._started = ExitStack(), 0.0
        self._allowance = Allowance(None if replay or options.is_hunt else options.entry_seconds)
        self._store: KeptFailures | None = None
        self._earlier: dict[str, CheckResult] = {}

    @cached_property
    def found(self) -> EntryUnderTest | Exception:
        """The entry, ready to run; or what stood in its way."""
        self._started = time.monotonic()
        self._progress(0, "building")
        try:
            submission = load_submission(self.planned.entry, self._options)
            self._facts = replace(
                self._facts,
                language=next(iter(submission.programs.values())).language_name,
                author=submission.manifest.author,
                hash=submission.hash,
                profile=submission.profile if self.planned.kind == "codec" else None,
            )
            self._store = KeptFailures(submission, self._options)
            self._earlier = {} if self._replay else self._store.read()
            try:
                return self._open.enter_context(self._opener(submission))
            except SubmissionError as error:
                advise_on_unlisted_files(error, submission)
                raise
        except Exception as error:
            return error

    def _opener(self, submission: Submission) -> AbstractContextManager[EntryUnderTest]:
        if self.planned.kind == "simulator":
            # Imported here because it loads NumPy and SciPy, which a codec does without.
            from monocheck.simulator.gather import gather, replay_simulator

            if self._replay:
                return replay_simulator(submission, self._options, self._replay)
            return gather(submission, self._options, self._progress)
        if self._replay:
            return replay_codec(submission, self._options, self._replay)
        # Only a random failure is taken on trust: its command asks for many runs.
        lost = self._earlier.get(ROUND_TRIP)
        is_random = lost is not None and runs_in(lost.replay) > 1
        rare_failure = Finding(lost.message) if lost and is_random else None
        return open_codec(submission, self._options, self._progress, rare_failure)

    @contextmanager
    def on_the_clock(self) -> Iterator[None]:
        try:
            with self._allowance.spending():
                yield
        except OutOfTime as error:
            vars(self).setdefault("found", error)  # or it would be built again, with no limit
            raise

    def close(self) -> None:
        """Ends its sandboxes. A check that is run out of order would open them again."""
        vars(self).pop("found", None)
        self._open.close()

    def record(self, check: CheckResult) -> CheckResult:
        """The outcome as it counts, which is a failure if one is kept from an earlier run."""
        if check.outcome == "fail" and not self._is_taken_on_trust(check):
            check = self._kept(check)
        else:
            check = self._earlier.get(check.id, check)
        if check.replay:
            flags = flags_for_settings(self.planned.entry, self._options, self._facts.profile)
            check = replace(check, replay=" ".join([check.replay, *flags]))
        if self._checks and isinstance(self.found, Exception) and check.outcome != "fail":
            self.checks_due -= 1  # the first check has said why there is nothing to check
        else:
            self._checks.append(check)
        return check

    def _is_taken_on_trust(self, check: CheckResult) -> bool:
        """Whether it is the earlier failure itself, which was not run again."""
        return check.id == ROUND_TRIP and bool(getattr(self.found, "rare_failure", None))

    def _kept(self, check: CheckResult) -> CheckResult:
        if self._replay:
            if not (self._replay.saves and self._store):
                return check
            check = save_replayed(check, self._replay, self.planned.entry, self._options.home)
        if isinstance(self.found, Exception) or not self.found.is_to_blame(check.id):
            return check
        return self._store.keep(check) if self._store else check

    def record_fault(self, check_id: str, error: BaseException) -> CheckResult:
        """For a check that monocheck or the machine kept from its end."""
        if error is not self.fault:  # each later check raises it again, with a longer traceback
            self.fault, self._said_of_fault = error, own_fault(error, self._options.home)
        message, details = self._said_of_fault
        return self.record(CheckResult(check_id, "skipped", message, details=details))

    @property
    def is_unread(self) -> bool:
        return self._facts.hash is None

    @property
    def is_over(self) -> bool:
        return len(self._checks) == self.checks_due

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.found, SubmissionError) or any(
            c.outcome == "fail" for c in self._checks
        ):
            return "fail"
        if isinstance(self.found, MissingLanguage):
            return "skipped"
        return "pass" if self.is_over and not self.fault else "incomplete"

    @property
    def result(self) -> EntryResult:
        result = replace(self._facts, verdict=self.verdict, checks=tuple(self._checks))
        if self.is_over and not (isinstance(self.found, Exception) or self.fault or self._replay):
            result = self.found.summarise(result)
        return replace(result, seconds=round(time.monotonic() - self._started, 2))
