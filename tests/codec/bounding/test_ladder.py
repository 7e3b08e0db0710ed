"""What `codec.worst-case` makes of a prover's answer. The answers here are scripted."""

from itertools import islice

import pytest
from msgspec.structs import replace

from monocheck.codec.bounding import upper_bound
from monocheck.codec.bounding.declared_costs import UNITS_PER_BIT
from monocheck.codec.bounding.sealed_prover import ProverStopped
from monocheck.codec.bounding.wording import NoVerdictOnProof
from monocheck.codec.under_test import open_codec
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.config.settings import Settings
from monocheck.conformance import test_codec as checks
from monocheck.conformance.check import Check
from monocheck.conformance.properties import Falsifier
from monocheck.prover.job import Part, PredictedRun, Prediction, Proof, ProofJob
from monocheck.prover.prover import prove
from monocheck.results.cache import Reuse
from monocheck.results.model import EntryResult, ProofRecord
from monocheck.spec.compression import EXAMPLE_TEXT, Player, State, format_state
from monocheck.spec.compression.invariants import worst_case_evidence
from monocheck.strategies.generators.uniform import uniform_states
from support import cat_codec, echo_codec, load

SIZE = 8 * 600
PADDED = {"encoder_py": "print(input().ljust(599))", "decoder_py": "print(input().strip())"}
# No search finds it: the encoders below know it only by a digest.
RARE = format_state(next(islice(uniform_states("standard", 12345), 7, None)))
DIGEST = "int.from_bytes(s.encode()) ** 3 % (2**61 - 1)"
IS_RARE = f"{DIGEST} == {eval(DIGEST, {'s': RARE})}"
FEW = {name: replace(row, cases=16) for name, row in LANGUAGES.items()}


@pytest.mark.parametrize(
    ("largest", "claim", "bound", "model", "due"),
    [
        (500, 500, 500, None, "proved"),
        (500, None, 500, None, "proved"),
        (500, 510, 500, None, "bounded"),
        (490, 500, 500, None, "bounded"),
        (500, 500, 510, None, "bounded"),
        (500, 499, 500, None, "refuted"),
        (500, 500, 499, None, "reached"),
        (500, 500, None, 500, "modelled"),
        (490, None, None, 500, "modelled"),
        (500, 500, None, 501, "reached"),
        (490, 500, None, None, "not reached"),
        (500, None, None, None, None),
    ],
)
def test_the_rung_follows_from_the_four_sizes(largest, claim, bound, model, due):
    assert worst_case_evidence(largest, claim, bound, model) == due


@pytest.fixture
def judged(tmp_path, monkeypatch):
    """The check's outcome and the entry's result, when the prover gives these answers in turn."""

    def run(*answers, files=PADDED, manifest="", make=echo_codec, **changes):
        left = list(answers)

        def answer(job, _):
            run.jobs.append(job)
            if isinstance(left[0], Exception):
                raise left.pop(0)
            return left.pop(0)

        monkeypatch.setattr(upper_bound, "run_prover", answer)
        options = replace(
            Options(languages=FEW, prove=None, home=str(tmp_path / "home")), **changes
        )
        folder = make(tmp_path / "entry", submission_toml=manifest, **files)
        check = Check("codec.worst-case")
        with open_codec(load(folder, options), options) as codec:
            try:
                checks.test_no_output_is_larger_than_the_claim(codec, check, Falsifier(0, 0))
            except (pytest.fail.Exception, pytest.skip.Exception):
                run.stands = codec.is_to_blame(check.id)
            run.lost = codec.evidence.failure
            assert not left
            return check.result, codec.summarise(EntryResult(path="e", name="e", verdict="pass"))

    run.jobs = []
    return run


def test_a_proved_worst_case_needs_no_claim(judged):
    proof = Proof(bound_bits=SIZE, witnesses=(RARE,), parts=(Part("money", SIZE, (1,)),))
    check, entry = judged(proof, require_proof=True)
    assert (check.outcome, check.message) == ("pass", "the worst case of 4800 bits is proved")
    assert (entry.worst_case_evidence, entry.bound_bits) == ("proved", SIZE)
    assert (entry.provisional, entry.claim, entry.sources["proof"]) == (False, None, 1)
    assert entry.proof.witness == check.witness
    assert entry.proof.source[0].text == PADDED["encoder_py"]
    (job,) = judged.jobs
    assert (job.language, job.form, job.reached_bits) == ("python", "bytes", SIZE)


def test_a_loose_bound_names_its_lines_and_is_no_proof(judged):
    proof = Proof(bound_bits=SIZE + 8, witnesses=("no state",), gap_lines=(1,))
    check, entry = judged(proof, require_proof=True)
    assert (entry.worst_case_evidence, entry.provisional) == ("bounded", True)
    assert "at most 4808 bits, reached 4800" in check.details[1]
    assert check.details[2] == f"  line 1: {PADDED['encoder_py']}"
    assert (check.outcome, judged.stands) == ("fail", False)


def test_a_witness_refutes_a_claim_that_the_search_could_not(judged):
    files = PADDED | {"encoder_py": f"s = input()\nprint(s.ljust(599 + ({IS_RARE})))"}
    proof = Proof(bound_bits=SIZE + 8, witnesses=(RARE,))
    check, entry = judged(proof, files=files, manifest=f"claimed_bits = {SIZE}")
    assert (check.outcome, entry.worst_case_evidence, judged.stands) == ("fail", "refuted", True)
    assert RARE in check.replay


@pytest.mark.parametrize("run", [{"hunt_seconds": 0.1}, {"saves_worst_case": True}])
def test_a_witness_that_a_hunt_or_a_proof_found_is_met_by_later_checks(judged, run):
    files = PADDED | {"encoder_py": f"s = input()\nprint(s.ljust(599 + ({IS_RARE})))"}
    judged(Proof(bound_bits=SIZE + 8, witnesses=(RARE,)), files=files, prove=True, **run)
    assert judged(files=files, prove=False)[1].found_bits == SIZE + 8


def test_a_witness_is_a_round_trip_too(judged):
    files = PADDED | {"decoder_py": f"s = input().strip()\nprint(s[{IS_RARE}:])"}
    _, entry = judged(Proof(bound_bits=SIZE, witnesses=(RARE,)), files=files)
    assert judged.lost.witness == RARE
    assert entry.bound_bits is None


def test_an_invalid_witness_is_never_run(judged):
    invalid = format_state(State(players=(Player(position=30),)))
    check, entry = judged(Proof(bound_bits=SIZE, witnesses=(invalid,)))
    assert "proof" not in entry.sources
    assert entry.proof.witness == check.witness != invalid


def test_a_bound_is_asked_for_again_if_its_witness_changes_how_sizes_count(judged):
    bits = "''.join(f'{ord(c):07b}' for c in s.ljust(560))"
    files = {
        "encoder_py": f"s = input()\nprint({bits}, end='' if {IS_RARE} else '\\n')",
        "decoder_py": "b = input()\nprint(bytes(int(b[i:i+7], 2) for i in range(0, 3920, 7))"
        ".decode())",
    }
    _, entry = judged(
        Proof(bound_bits=3920, witnesses=(RARE,)), Proof(bound_bits=3928), files=files
    )
    assert [job.newline_is_free for job in judged.jobs] == [True, False]
    assert (entry.worst_case_evidence, entry.bound_bits) == ("proved", 3928)


def test_an_output_over_the_bound_is_monochecks_fault(judged):
    check, entry = judged(Proof(bound_bits=SIZE - 8), manifest=f"claimed_bits = {SIZE}")
    assert (check.outcome, entry.worst_case_evidence, entry.bound_bits) == ("warn", "reached", None)
    assert "a fault in monocheck's prover: its bound was 4792 bits" in check.details[1]


@pytest.mark.parametrize("answer", [Proof(bound_bits=SIZE - 8), ProverStopped("out of time")])
def test_a_required_proof_that_monocheck_botched_fails_nobody(judged, answer):
    with pytest.raises(NoVerdictOnProof):
        judged(answer, require_proof=True)


def predicting(*outcome, is_rare=False):
    return Proof(
        bound_bits=SIZE, predictions=(Prediction(RARE, (PredictedRun(*outcome),), is_rare),)
    )


ENDS_IN_AN_ERROR = PADDED | {"encoder_py": "print(input().ljust(599))\n1 / 0"}


@pytest.mark.parametrize("is_rare", [False, True])
@pytest.mark.parametrize(
    ("outcome", "cause"),
    [
        ((590, 599), "it predicted 590 to 599 bytes of output for an input that gives 600"),
        ((601, 601), "it predicted 601 bytes of output for an input that gives 600"),
        ((600, 600, ((598, b"x"),)), "it predicted another output"),
        ((600, 600, (), 1), "it predicted an error on line 1"),
    ],
)
def test_one_missed_prediction_withdraws_the_bound(judged, outcome, cause, is_rare):
    check, entry = judged(predicting(*outcome, is_rare=is_rare))
    assert (check.outcome, entry.worst_case_evidence, entry.bound_bits) == ("warn", None, None)
    assert cause in check.details[1]
    assert entry.proof.witness == RARE


@pytest.mark.parametrize(("line", "due"), [(2, "proved"), (1, None)])
def test_a_modelled_error_counts_only_if_the_run_ends_on_its_line(judged, line, due):
    proof = predicting(600, 600, ((0, RARE.encode()),), line, is_rare=True)
    assert judged(proof, files=ENDS_IN_AN_ERROR)[1].worst_case_evidence == due


def test_a_state_that_is_run_for_the_model_can_refute_the_claim(judged):
    files = PADDED | {"encoder_py": f"s = input()\nprint(s.ljust(599 + ({IS_RARE})))"}
    proof = predicting(600, 600, is_rare=True)
    check, entry = judged(proof, files=files, manifest=f"claimed_bits = {SIZE}")
    assert (check.outcome, entry.worst_case_evidence, entry.bound_bits) == ("fail", "refuted", None)
    assert RARE in check.replay


def test_a_bound_with_an_untried_line_is_no_proof(judged):
    check, entry = judged(Proof(bound_bits=SIZE, untried_lines=(1,)), require_proof=True)
    assert (check.outcome, entry.worst_case_evidence, entry.provisional) == (
        "fail",
        "bounded",
        True,
    )
    assert entry.proof.untried_lines == (1,)
    assert f"  line 1: {PADDED['encoder_py']}" in check.details


def test_a_prover_that_is_cut_short_is_warned_of_and_fails_nobody(judged):
    check, entry = judged(ProverStopped("out of time"), manifest=f"claimed_bits = {SIZE}")
    assert (check.outcome, entry.worst_case_evidence) == ("warn", "reached")
    assert check.details[1] == "not proved: out of time"


def test_a_refusal_quotes_its_line(judged):
    check, entry = judged(Proof(refusal="`ljust`", refusal_line=1))
    assert check.details[1:] == (
        "not proved: cannot model `ljust`",
        f"  line 1: {PADDED['encoder_py']}",
    )
    assert (check.outcome, entry.bound_bits, entry.proof.unfinished) == ("pass", None, False)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"make": cat_codec, "files": {}}, "reads Python 3 and Ruby, not shell"),
        ({"manifest": "encoder.run_flags = '-O'"}, "is run with flags"),
        ({"manifest": "encoder.run = 'python3 -O {source}'"}, "a command of its own"),
        ({"manifest": "encoder.arguments = ['e']"}, "arguments beside the state"),
        ({"manifest": "encoder.files = ['a.txt']", "files": {"a_txt": ""}}, "has extra files"),
    ],
)
def test_more_than_a_source_decides_the_output_so_the_prover_is_not_asked(judged, entry, why):
    assert why in judged(**entry)[1].proof.refusal


@pytest.mark.parametrize(
    ("options", "due"),
    [
        (Options(prove=None), True),
        (Options(prove=False), False),
        (Options(effort="quick", prove=None), False),
        (Options(effort="quick", prove=True), True),
        (Options(effort="quick", require_proof=True), True),
        (Options(hunt_seconds=1, prove=None, require_proof=True), False),
        (Options(hunt_seconds=1, prove=True), True),
        (Options(hunt_seconds=30, prove=None), True),
        (Options(hunt_seconds=30, prove=None, hunt_for="time"), False),
    ],
)
def test_which_runs_prove(options, due):
    assert options.proves == due


@pytest.mark.parametrize(
    ("run", "is_limited"),
    [({}, True), ({"prove": True}, False), ({"require_proof": True}, False)],
)
def test_only_a_routine_check_limits_all_of_the_provers_work(judged, run, is_limited):
    judged(Proof(bound_bits=SIZE), **run)
    assert (judged.jobs[0].most_work is not None) == is_limited


def test_counted_work_ends_an_encoder_that_the_prover_would_run_for_ever():
    source = b"for a in range(500):\n for b in range(500):\n  for c in range(500): n = a"
    job = ProofJob(language="python", source=source, profile="standard", form="bits", most_work=999)
    assert "within a check's budget" in prove(job).refusal


def test_counted_work_ends_comparisons_that_change_nothing():
    source = b"f = input().split(';')\nsorted(zip(f, f[1:], f[2:]))"
    job = ProofJob(
        language="python", source=source, profile="standard", form="bits", most_work=9999
    )
    assert "within a check's budget" in prove(job).refusal


def test_a_flag_beats_the_settings_which_beat_the_environment(monkeypatch):
    assert not Settings().options().proves
    assert Settings(prove=True).options(prove=None).proves
    assert not Settings(prove=True).options(prove=False).proves
    monkeypatch.delenv("MONOCHECK_NO_PROVE")
    assert Settings().options().proves


def test_declared_costs_are_modelled_and_never_proved(judged):
    model = Proof(bound_bits=SIZE * UNITS_PER_BIT, witnesses=(EXAMPLE_TEXT,))
    manifest = "costs = { table = 3904, property = 32 }"
    check, entry = judged(Proof(refusal="it"), model, manifest=manifest)
    assert (entry.worst_case_evidence, entry.provisional) == ("modelled", True)
    assert (entry.bound_bits, entry.model_bits) == (None, SIZE)
    assert "the declared costs come to at most 4800 bits" in check.details[-1]


def test_a_result_whose_proof_was_cut_short_is_not_reused(tmp_path):
    options = Options(home=str(tmp_path / "home"))
    submission, cache = load(cat_codec(tmp_path / "entry"), options), Reuse(options, {})
    for unfinished in (True, False):
        proof = ProofRecord("no", unfinished=unfinished)
        result = EntryResult(path="e", name="e", verdict="pass", hash=submission.hash, proof=proof)
        cache.keep(submission.entry, result)
        assert (cache.find(submission.entry) is None) == unfinished
    assert Reuse(replace(options, require_proof=True), {}).find(submission.entry) is None
