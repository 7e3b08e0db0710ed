"""Getting an upper bound, from the source or else from the declared costs, and trying it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from monocheck.codec.bounding.declared_costs import (
    UNITS_PER_BIT,
    DeclaredCosts,
    UndefinedCost,
    whole_bits,
)
from monocheck.codec.bounding.predictions import PROOF, Miss, first_miss
from monocheck.codec.bounding.sealed_prover import (
    OutOfReach,
    ProverStopped,
    front_end_for,
    run_prover,
    with_effort,
)
from monocheck.codec.repeats import Variation
from monocheck.prover.job import Proof, ProofJob
from monocheck.results.model import ProofPart, ProofRecord, QuotedLine
from monocheck.search.loop import Search
from monocheck.spec.compression import State, StateError, format_state, is_valid, parse_state
from monocheck.spec.compression.scoring import Output

_CRASHED = "the prover crashed, through a fault in monocheck"
_MOST_WITNESSES = 64
_MOST_QUOTED, _QUOTED_WIDTH = 200, 300

_Counting = tuple[Output, bool]  # the form, and whether a final newline is free


@dataclass(frozen=True)
class UpperBound:
    record: ProofRecord
    bits: int | None = None  # from the source
    model_bits: int | None = None  # from the declared costs
    is_model_exact: bool = False  # some state has that cost
    counting: _Counting | None = None  # how outputs were counted when it was found
    is_wrong: bool = False  # a run went against it

    def without_model(self) -> "UpperBound":
        """For when a case has gone against the declared costs."""
        if self.model_bits is None:
            return self
        return UpperBound(msgspec.structs.replace(self.record, parts=(), witness=None))


def _counting(search: Search) -> _Counting:
    sizes = search.corpus.sizes
    return sizes.form, sizes.form == "bits" and sizes.always_a_newline


def find_bound(search: Search, model: DeclaredCosts | None) -> UpperBound:
    """The witnesses are cases like any other: one may raise `RoundTripFailed`."""
    bound = search.faults.attempt("the prover", _settled_from_source, search)
    bound = bound or UpperBound(ProofRecord(_CRASHED, unfinished=True))
    if bound.bits is not None or model is None:
        return bound
    record = bound.record
    bound = search.faults.attempt("the bound on declared costs", _from_model, search, model, record)
    return bound or UpperBound(
        msgspec.structs.replace(record, model_refusal=_CRASHED, unfinished=True)
    )


def _settled_from_source(search: Search) -> UpperBound:
    bound = _from_source(search)
    # A witness may be the first output that is not bits, or that lacks the newline.
    while bound.counting not in (None, _counting(search)):
        bound = _from_source(search)
    return bound


def _from_source(search: Search) -> UpperBound:
    prepared, sizes, counting = search.prepared, search.corpus.sizes, _counting(search)
    sample = [*search.corpus.to_repeat.samples, sizes.largest, sizes.shortest or sizes.largest]
    try:
        job = ProofJob(
            language=front_end_for(prepared),
            source=(prepared.encoder.folder / prepared.encoder.source_name).read_bytes(),
            profile=search.profile,
            form=sizes.form,
            newline_is_free=sizes.always_a_newline,
            takes_argument=prepared.encoder_input == "argument",
            reached_bits=sizes.largest_bits,
            reached_state=format_state(sizes.largest.state),
            sample=tuple(format_state(each.state) for each in sample),
        )
        proof = run_prover(with_effort(job, prepared.options), prepared)
    except (OutOfReach, ProverStopped) as cause:
        return UpperBound(ProofRecord(str(cause), unfinished=isinstance(cause, ProverStopped)))
    _run_witnesses(search, _parsed(proof))
    if miss := first_miss(search, proof.predictions):
        return _withdrawn(miss)
    if proof.bound_bits is None:
        lines = [proof.refusal_line] if proof.refusal_line else []
        refusal = f"cannot model {proof.refusal}"[:_QUOTED_WIDTH]
        return UpperBound(
            ProofRecord(refusal, proof.refusal_line, source=_quoted(job.source, lines))
        )
    lines = [
        *proof.untried_lines,
        *proof.gap_lines,
        *(line for part in proof.parts for line in part.lines),
    ]
    record = ProofRecord(
        parts=tuple(ProofPart(part.name, part.bits, part.lines) for part in proof.parts),
        gap_lines=proof.gap_lines,
        untried_lines=proof.untried_lines,
        source=_quoted(job.source, lines),
    )
    return UpperBound(record, proof.bound_bits, counting=counting)


def _withdrawn(miss: Miss) -> UpperBound:
    refusal = f"a fault in monocheck's prover: {miss.cause}"
    return UpperBound(ProofRecord(refusal, witness=miss.state, unfinished=True), is_wrong=True)


def _from_model(search: Search, model: DeclaredCosts, record: ProofRecord) -> UpperBound:
    """`record` says why the source gave no bound."""
    try:
        job = ProofJob(language="python", source=model.program, profile=search.profile, form="bits")
        proof = run_prover(with_effort(job, search.prepared.options), search.prepared)
    except UndefinedCost as cause:
        return UpperBound(msgspec.structs.replace(record, model_refusal=str(cause)))
    except ProverStopped as cause:
        return UpperBound(
            msgspec.structs.replace(record, model_refusal=str(cause), unfinished=True)
        )
    tried = _run_witnesses(search, map(model.with_costliest_decks, _parsed(proof)))
    if proof.bound_bits is None:
        refusal = f"cannot model {proof.refusal}"[:_QUOTED_WIDTH]
        return UpperBound(msgspec.structs.replace(record, model_refusal=refusal))
    sizes, costs = search.corpus.sizes, dict[str, int]()
    form = sizes.form
    most = whole_bits(proof.bound_bits, form)
    with suppress(UndefinedCost):  # which the model's test reports
        costs = model.units_by_part(max([sizes.largest.state, *tried], key=model.units))
    is_exact = bool(costs) and whole_bits(sum(costs.values()), form) == most
    costs["the rest" if is_exact else "gap"] = most * UNITS_PER_BIT - sum(costs.values())
    parts = (ProofPart(name, round(n / UNITS_PER_BIT, 2)) for name, n in costs.items() if n)
    return UpperBound(
        msgspec.structs.replace(record, parts=tuple(parts)),
        model_bits=most,
        is_model_exact=is_exact,
        counting=_counting(search),
    )


def _run_witnesses(search: Search, witnesses: Iterable[State]) -> list[State]:
    states = [state for state in witnesses if is_valid(state, search.profile)]
    if states:
        search.outputs(PROOF, states)
    return states


def _parsed(proof: Proof) -> Iterator[State]:
    for text in proof.witnesses[:_MOST_WITNESSES]:
        with suppress(StateError):
            yield parse_state(text)


def _quoted(source: bytes, numbers: list[int]) -> tuple[QuotedLine, ...]:
    lines = source.split(b"\n")
    wanted = [number for number in dict.fromkeys(numbers) if 0 < number <= len(lines)]
    return tuple(
        QuotedLine(number, lines[number - 1].decode(errors="replace").strip()[:_QUOTED_WIDTH])
        for number in sorted(wanted[:_MOST_QUOTED])
    )


def held_to_the_runs(
    bound: UpperBound, search: Search, largest: str | None, variation: Variation | None
) -> UpperBound:
    """Call it after the last case. `largest` is an input with the largest output."""
    sizes = search.corpus.sizes
    bits = sizes.largest_bits
    # A state that is run again is no new case, so its second output is not among the sizes.
    if (
        variation
        and (again := max(sizes.bits(variation.first), sizes.bits(variation.second))) > bits
    ):
        bits, largest = again, format_state(variation.state)
    most = bound.model_bits if bound.bits is None else bound.bits
    if most is None:
        return bound
    if bound.counting != _counting(search):
        return UpperBound(ProofRecord("a later output changed how sizes count", unfinished=True))
    if bits > most:
        return _withdrawn(Miss(largest, f"its bound was {most} bits, but an input takes {bits}"))
    gap_lines = bound.record.gap_lines if bits < most else ()
    record = msgspec.structs.replace(bound.record, witness=largest, gap_lines=gap_lines)
    return replace(bound, record=record)
