"""What must hold of a codec: `spec.compression.invariants`, applied to the entry."""

import pytest
from hypothesis import given

from monocheck.codec.analysis.completeness import manifest_lines, missing_parts
from monocheck.codec.bounding.wording import NoVerdictOnProof, describe_bound
from monocheck.codec.evidence import Measures
from monocheck.codec.under_test import CodecUnderTest
from monocheck.conformance.check import Check
from monocheck.conformance.properties import Falsifier
from monocheck.printable import counted
from monocheck.round_trips.diff import quote_output
from monocheck.spec.compression import State, format_state
from monocheck.spec.compression.counting_bound import is_possible_claim
from monocheck.spec.compression.invariants import comes_back, is_within_claim
from monocheck.strategies import states


def _measured(codec: CodecUnderTest, check: Check) -> Measures:
    return codec.evidence.measures or check.skip("sizes mean nothing until every state comes back")


@pytest.mark.check("codec.round-trip")
def test_every_state_comes_back(codec: CodecUnderTest, check: Check, falsify: Falsifier) -> None:
    @given(states(codec.profile))
    def decoding_undoes_encoding(state: State) -> None:
        trip = codec.round_trip(state)
        assert comes_back(trip.text, trip.printed)

    if codec.rare_failure:
        check.fail(*codec.rare_failure)
    if lost := falsify(decoding_undoes_encoding, first=codec.known_states):
        check.fail(*codec.explain(lost))
    if failure := codec.evidence.failure:  # gathering it is the search in bulk
        check.fail(*failure)
    tried, notes = counted(codec.evidence.cases, "state"), codec.evidence.notes
    if codec.evidence.is_unverified:
        advice = "Add a decoder: until then nothing shows that a state can be got back."
        message = f"unverified: it has no decoder, but no two of {tried} share an output"
        check.warn(message, [advice, *notes])
    elif undefined := codec.evidence.undefined:
        message, details, witness, _ = undefined
        check.warn(f"{tried} came back, but {message}", [*details, *notes], witness)
    else:
        check.ok(f"{tried} came back", notes)


@pytest.mark.check("codec.worst-case")
def test_no_output_is_larger_than_the_claim(
    codec: CodecUnderTest, check: Check, falsify: Falsifier
) -> None:
    @given(states(codec.profile))
    def the_output_is_within_the_claim(state: State) -> None:
        assert is_within_claim(codec.bits_of(state), codec.claimed_bits)

    # The round trip has drawn the states already, unless this check is run alone.
    tried = codec.tried_states
    larger = None
    if codec.claimed_bits is not None and not codec.rare_failure:
        larger = falsify(the_output_is_within_the_claim, first=tried, draws=not tried)
    found, status = _measured(codec, check), codec.evidence.claim
    if found.not_bits:
        check.fail(*found.not_bits)
    words, costs, witness, replay = found.largest
    details = [f"largest input: {words}", *costs]
    details += describe_bound(found.bound, found.bits)
    details += manifest_lines(codec.evidence) if codec.options.is_worst_case_asked_for else []
    claim = f"the claim of {codec.claimed_bits} bits is {status}"
    largest = f"the largest output found has {found.bits} bits"
    if larger or status == "refuted":
        check.fail(f"{claim}: this input takes {found.bits} bits", details, witness, replay)
    elif found.over_model:
        check.fail(*found.over_model)
    elif codec.evidence.worst_case_evidence == "proved":
        check.ok(f"the worst case of {found.bits} bits is proved", details, witness)
    elif codec.options.requires_proof:
        if found.bound and found.bound.record.unfinished:
            raise NoVerdictOnProof(found.bound.record)
        check.fail("the judge requires a proof, and the worst case is not proved", details, witness)
    elif found.bound and found.bound.is_wrong:
        check.warn(f"{largest}, and a run went against monocheck's own bound", details, witness)
    elif found.bound and found.bound.record.unfinished:
        said = largest if status is None else claim
        check.warn(f"{said}, but the prover was cut short", details, witness, replay)
    elif status == "not reached":
        check.warn(f"{claim}: {largest}", details, witness, replay)
    elif status == "reached":
        check.ok(f"{claim}, and no larger output was found", details, witness)
    else:
        check.ok(f"{largest}; with no claim, the score is provisional", details, witness)


@pytest.mark.check("codec.floor")
def test_nothing_is_smaller_than_counting_allows(codec: CodecUnderTest, check: Check) -> None:
    floor = f"the {codec.profile} floor of {codec.evidence.floor} bits"
    if not is_possible_claim(codec.claimed_bits, codec.profile, codec.evidence.form):
        reason = "there are more valid states than outputs of that size or less"
        check.fail(f"the claim of {codec.claimed_bits} bits is under {floor}", [reason])
    found = _measured(codec, check)
    if found.surplus:
        bits, short, drawn, share = found.surplus
        check.fail(
            f"the outputs are too small for {floor}: data travels some other way",
            [
                f"{short:,} of {drawn:,} uniformly drawn states came back from {bits} bits or less",
                f"such outputs are enough for {100 * share:.3g}% of all states",
            ],
        )
    drawn_states = counted(found.uniform_states, "uniformly drawn state")
    check.ok(f"{found.uniform_at_floor:,} of {drawn_states} need {floor} or more")


@pytest.mark.check("codec.no-compression-library")
def test_the_encoder_uses_no_compression_library(codec: CodecUnderTest, check: Check) -> None:
    if uses := codec.evidence.libraries:
        check.fail(uses[0], uses[1:])
    check.ok("no compression library or program was seen in use")


@pytest.mark.check("codec.repeatable")
def test_a_state_always_has_the_same_output(codec: CodecUnderTest, check: Check) -> None:
    found = _measured(codec, check)
    if found.variation:
        state, first, second = found.variation
        details = [f"once: {quote_output(first)}", f"then: {quote_output(second)}"]
        message = "one state gave two outputs, so a larger one than was seen may turn up"
        check.warn(message, details, format_state(state))
    else:
        check.ok(f"{counted(found.repeats, 'state')} gave the same output again")


@pytest.mark.check("codec.complete-answer")
def test_the_answer_has_every_part_that_is_asked_for(codec: CodecUnderTest, check: Check) -> None:
    if missing := missing_parts(codec.evidence):
        check.warn(f"the answer lacks {counted(len(missing), 'part')}", missing)
    else:
        check.ok("it has an explanation, an output example, a claim and its input")
