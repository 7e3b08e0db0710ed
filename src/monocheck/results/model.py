"""What a run found: the types behind the results JSON."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from monocheck.config.languages import LANGUAGES, Language
from monocheck.config.options import Effort, Limits, Options, Resource, SandboxLevel
from monocheck.entries.discovery import EntryKind
from monocheck.errors import UsageError
from monocheck.files import read_text, write_atomically
from monocheck.printable import printable
from monocheck.spec.compression import Profile
from monocheck.spec.compression.invariants import ClaimStatus, WorstCaseEvidence
from monocheck.spec.compression.scoring import Output

FORMAT = 1
MAX_RESULTS_BYTES = 64 * 1024 * 1024

Verdict = Literal["pass", "fail", "skipped", "incomplete"]
Outcome = Literal["pass", "fail", "warn", "skipped"]
EvidenceLevel = Literal["answer", "odds", "trace"]


class CheckResult(Struct, frozen=True):
    id: str
    outcome: Outcome
    message: str
    witness: str | None = None
    details: tuple[str, ...] = ()
    replay: str | None = None  # one shell command

    def lines(self) -> list[str]:
        """The outcome as people read it, safe to print."""
        replay = [f"replay: {self.replay}"] if self.replay else []
        return [printable(line) for line in (f"{self.id}: {self.message}", *self.details, *replay)]


class Timing(Struct, frozen=True):
    """What `monocheck bench` measured of one program. An IQR is the spread of the rounds."""

    seconds: float  # the median wall time of a fresh process, start-up included
    rounds: int
    peak_bytes: int
    start_up_seconds: float | None = None  # of an empty program in the same language
    rolls_per_second: float | None = None
    work_seconds: float | None = None  # a run's time over an empty program's, warm if it can be
    iqr_seconds: float | None = None
    start_up_iqr_seconds: float | None = None
    work_iqr_seconds: float | None = None


class UnrunLine(Struct, frozen=True):
    """A line of a program with a branch that no case took."""

    file: str
    line: int
    text: str  # the entry's own words: the test or the line, cut short
    why: str  # "never true", "never false" or "never ran"


class BranchCoverage(Struct, frozen=True):
    """Of one program's branches, how many the observed cases took."""

    total: int
    run: int
    never_run: tuple[UnrunLine, ...] = ()  # in the order of the source; the first 200


class CostliestInput(Struct, frozen=True):
    """What `monocheck hunt --for` found. Amounts are seconds or bytes, of a fresh process."""

    resource: Resource
    role: str
    amount: float
    example_amount: float  # for the challenge's example
    witness: str


class ProofPart(Struct, frozen=True):
    """Where some of an output's bits go."""

    name: str
    bits: float  # those of all the parts add up to the bound
    lines: tuple[int, ...] = ()  # of the encoder


class QuotedLine(Struct, frozen=True):
    line: int
    text: str  # the entry's own words, cut short


class ProofRecord(Struct, frozen=True):
    """How a bound came about, or why there is none."""

    refusal: str | None = None  # why the source gave no bound
    refusal_line: int | None = None
    model_refusal: str | None = None  # why the declared costs gave none
    unfinished: bool = False  # through a limit or a fault of monocheck's, so it is never reused
    parts: tuple[ProofPart, ...] = ()
    gap_lines: tuple[int, ...] = ()  # where the bound is above what the witness spends
    witness: str | None = None  # of the largest output found
    untried_lines: tuple[int, ...] = ()  # where the model could not be held to a run
    source: tuple[QuotedLine, ...] = ()  # the lines that are named above


class EntryResult(Struct, frozen=True, kw_only=True):
    path: str
    name: str
    kind: EntryKind | None = None
    verdict: Verdict = "incomplete"
    cases: int | None = None

    worst_bits: int | None = None
    found_bits: int | None = None
    encoder_bytes: int | None = None
    score: int | None = None
    provisional: bool | None = None
    unverified: bool | None = None  # it has no decoder
    claimed_score: int | None = None  # in a post's header
    profile: Profile | None = None
    output: Output | None = None
    claim: ClaimStatus | None = None
    worst_case_evidence: WorstCaseEvidence | None = None
    bound_bits: int | None = None  # no output is larger, by the encoder's source
    model_bits: int | None = None  # or by the costs that the manifest declares
    proof: ProofRecord | None = None  # None: none was attempted
    mean_bits: float | None = None  # over uniformly drawn states
    sources: dict[str, int] | None = None  # how many of the cases came from each source
    branches: dict[str, BranchCoverage] | None = None  # by role, for the programs observed
    run_modes: dict[str, str] | None = None  # by role, where its runs ended: reuse, fork or fresh
    costliest: CostliestInput | None = None

    evidence: EvidenceLevel | None = None
    evidence_source: Literal["printed", "observed"] | None = None
    resolution: float | None = None  # the smallest error in points that the odds could have shown
    reading: str | None = None
    answer: str | None = None
    sides: int | None = None  # of the dice behind `odds`
    odds: tuple[float | None, ...] | None = None  # by square, as fractions of one

    bench: dict[str, Timing] | None = None  # by role: encoder, decoder or simulator

    language: str | None = None
    author: str | None = None
    hash: str | None = None
    sandbox: SandboxLevel | None = None
    seed: int | None = None  # these two: only in merged results, where unlike the file's own
    effort: Effort | None = None
    seconds: float | None = None
    reused: bool = False  # unchanged since an earlier run, whose result this is
    known_failure: bool = False
    hints: tuple[str, ...] = ()
    checks: tuple[CheckResult, ...] = ()


class Results(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    seed: int
    effort: Effort | None = None
    sandbox: SandboxLevel | None = None
    limits: Limits | None = None
    languages: dict[str, Language] = {}  # the rows that the judge added or changed
    shard: str | None = None
    complete: bool | None = None  # no entry is incomplete, and no shard is missing
    interrupted: bool = False
    versions: dict[str, str] = {}
    submissions: tuple[EntryResult, ...]


def all_judged(entries: Sequence[EntryResult]) -> bool:
    return all(entry.verdict != "incomplete" for entry in entries)


def results_of(
    entries: Sequence[EntryResult],
    options: Options,
    versions: dict[str, str],
    *,
    shard: tuple[int, int] | None = None,
    interrupted: bool = False,
) -> Results:
    return Results(
        seed=options.seed,
        effort=None if options.is_hunt else options.effort,
        sandbox=options.sandbox,
        limits=options.limits,
        languages={n: row for n, row in options.languages.items() if row != LANGUAGES.get(n)},
        shard=f"{shard[0]}/{shard[1]}" if shard else None,
        complete=all_judged(entries) and not interrupted and shard in (None, (1, 1)),
        interrupted=interrupted,
        versions=versions,
        submissions=tuple(entries),
    )


def results_json(results: Results) -> str:
    return msgspec.json.format(msgspec.json.encode(results)).decode() + "\n"


def write_results(results: Results, path: Path) -> None:
    write_atomically(path, results_json(results).encode())


class _Header(Struct):
    format: int


def read_results(path: Path) -> Results:
    text = read_text(path, MAX_RESULTS_BYTES)
    try:
        found = msgspec.json.decode(text, type=_Header).format
        if found != FORMAT:
            raise UsageError(f"{path}: format is {found}, but this monocheck reads {FORMAT}")
        return msgspec.json.decode(text, type=Results)
    except (msgspec.DecodeError, RecursionError) as cause:
        raise UsageError(f"{path}: not a monocheck results file: {cause}") from None
