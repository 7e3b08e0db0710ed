"""Everything that was learnt about one codec. The checks assert on this record."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from monocheck.codec.bounding.upper_bound import UpperBound
from monocheck.codec.repeats import Variation
from monocheck.entries.load import Submission
from monocheck.results.evidence import Finding
from monocheck.results.model import (
    BranchCoverage,
    CheckResult,
    CostliestInput,
    EntryResult,
    ProofRecord,
)
from monocheck.spec.compression import score
from monocheck.spec.compression.counting_bound import Surplus, floor_of
from monocheck.spec.compression.invariants import (
    ClaimStatus,
    WorstCaseEvidence,
    claim_status,
    scored_bits,
    worst_case_evidence,
)
from monocheck.spec.compression.scoring import Output


@dataclass(frozen=True, kw_only=True)
class Measures:
    """Of a codec that gave every state back. A replay has only those without a default."""

    form: Output
    bits: int  # of the largest output
    largest: Finding  # its message is the state in words
    not_bits: Finding | None  # an output that the manifest wrongly calls bits
    witness_bits: int | None = None  # of the manifest's witness
    mean_bits: float = 0
    uniform_states: int = 0
    uniform_at_floor: int = 0
    surplus: Surplus | None = None
    repeats: int = 0
    variation: Variation | None = None
    hints: tuple[str, ...] = ()
    bound: UpperBound | None = None  # None: no proof was attempted
    over_model: Finding | None = None  # a case that goes against the manifest's costs


@dataclass(frozen=True)
class CodecEvidence:
    submission: Submission
    sources: dict[str, int]
    libraries: list[str]
    failure: Finding | None = None
    measures: Measures | None = None  # None after a failure
    branches: dict[str, BranchCoverage] | None = None
    undefined: Finding | None = None  # what the sanitizers reported of states that came back
    costliest: CostliestInput | None = None
    may_be_the_machine: bool = False  # that caused `failure`
    run_modes: Mapping[str, str] | None = None  # by role
    notes: tuple[str, ...] = ()  # the faster runs and the copies that the entry did not suit
    warnings: tuple[CheckResult, ...] = ()  # of monocheck's or the machine's faults

    @property
    def cases(self) -> int:
        return sum(self.sources.values())

    @property
    def claimed_bits(self) -> int | None:
        return self.submission.manifest.claimed_bits

    @property
    def form(self) -> Output:
        return self.measures.form if self.measures else "bits"

    @property
    def floor(self) -> int:
        return floor_of(self.submission.profile, self.form)

    @property
    def claim(self) -> ClaimStatus | None:
        if self.claimed_bits is None or self.measures is None:
            return None
        return claim_status(self.measures.bits, self.claimed_bits)

    @property
    def bound(self) -> UpperBound | None:
        return self.measures.bound if self.measures else None

    @property
    def worst_case_evidence(self) -> WorstCaseEvidence | None:
        if self.measures is None:
            return None
        bound = self.bound or UpperBound(ProofRecord())
        sizes = self.measures.bits, self.claimed_bits, bound.bits, bound.model_bits
        return worst_case_evidence(*sizes, is_tried=not bound.record.untried_lines)

    @property
    def is_understated(self) -> bool:
        """Whether some output is larger than the manifest says."""
        found = self.measures
        return self.claim == "refuted" or bool(found and (found.not_bits or found.over_model))

    @property
    def is_provisional(self) -> bool:
        return self.claimed_bits is None and self.worst_case_evidence != "proved"

    @property
    def is_unverified(self) -> bool:
        return "decoder" not in self.submission.programs

    @property
    def worst_bits(self) -> int | None:
        """The worst case that is scored."""
        if self.measures is None:
            return None
        return scored_bits(self.measures.bits, self.claimed_bits, self.submission.profile)

    def summarise(self, result: EntryResult) -> EntryResult:
        profile, size = self.submission.profile, self.submission.programs["encoder"].size
        result = replace(
            result,
            cases=self.cases,
            sources=self.sources,
            encoder_bytes=size,
            profile=profile,
            run_modes=dict(self.run_modes) if self.run_modes else None,
            checks=result.checks + self.warnings,
        )
        if post := self.submission.post:
            result = replace(result, claimed_score=post.claims.score)
        if self.measures is None or (worst := self.worst_bits) is None:
            return result
        passed = result.verdict == "pass"
        return replace(
            result,
            worst_bits=worst,
            found_bits=self.measures.bits,
            score=score(worst, size) if passed else None,
            provisional=self.is_provisional if passed else None,
            unverified=self.is_unverified if passed else None,
            output=self.measures.form,
            claim=self.claim,
            branches=self.branches,
            costliest=self.costliest,
            worst_case_evidence=self.worst_case_evidence,
            bound_bits=self.bound.bits if self.bound else None,
            model_bits=self.bound.model_bits if self.bound else None,
            proof=self.bound.record if self.bound else None,
            mean_bits=round(self.measures.mean_bits, 1),
            hints=self.measures.hints if passed else (),
        )
