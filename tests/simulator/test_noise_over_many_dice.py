"""Programs that print only the answer. Their answers alone show how much noise they have."""

from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from monocheck.config.options import Options
from monocheck.simulator import gather
from monocheck.simulator.parsing.output import parse_output
from monocheck.simulator.running.dice_input import DiceInput, SimulatorRun
from monocheck.spec.odds.answer import modal_string
from monocheck.spec.odds.chain import by_square, chain_of
from monocheck.spec.odds.fault_odds import faults
from monocheck.spec.odds.invariants import true_answer
from monocheck.spec.odds.rules import Rules
from support import load, write_submission


@pytest.fixture
def evidence_of(tmp_path, monkeypatch):
    def evidence_of(prints, source="", manifest=""):
        options = Options(home=tmp_path, effort="quick", inspect=False)
        files = {"simulator.py": source, "submission.toml": manifest}
        submission, asked = load(write_submission(tmp_path / "entry", files), options), []

        def ask(sides):
            asked.append(sides)
            run = SimpleNamespace(stdout=prints(sides).encode(), breach=None)
            return SimulatorRun(sides, None, run, parse_output(run.stdout, sides), None)

        simulator = SimpleNamespace(
            submission=submission,
            program=submission.programs["simulator"],
            dice_input=DiceInput(("{sides}",)),
            call=None,
            breaches=set(),
            ask=ask,
            read=lambda run, sides: parse_output(run.stdout, sides),
        )
        monkeypatch.setattr(gather, "open_simulator", lambda *_: nullcontext(simulator))
        with gather.gather(submission, options, lambda *_: None) as evidence:
            return evidence, asked

    return evidence_of


def exact_but(six):
    return lambda sides: six if sides == 6 else true_answer(sides)


def played(rolls, seed):
    """A seeded run, roll by roll, that was lucky with the question."""

    def prints(sides):
        steps = chain_of(sides, Rules()).step.cumsum(axis=1)
        state, visits = 0, np.zeros(len(steps))
        for draw in np.random.default_rng(seed).random(rolls):
            state = steps[state].searchsorted(draw)
            visits[state] += 1
        return true_answer(4) if sides == 4 else modal_string(by_square(visits))

    return prints


@pytest.mark.parametrize("source", ["", "# operand", "import random\nROLLS = 10_000"])
def test_one_far_answer_among_exact_ones_fails_whatever_the_source_says(evidence_of, source):
    finding = evidence_of(exact_but("102416"), source)[0].wrong_for_other_dice
    assert finding.message == "for 6 sides it gives 102416, not 102400"
    assert "right for 2, 5, 7" in finding.details[-1]


@pytest.mark.parametrize(("rolls", "seed"), [(500, 1), (2_000, 2), (2_000, 3), (10_000, 4)])
def test_a_short_seeded_run_only_warns_whatever_the_source_lacks(evidence_of, rolls, seed):
    evidence, asked = evidence_of(played(rolls, seed))
    assert len(asked) > 2
    assert evidence.wrong_for_other_dice is None
    assert "only noise" in evidence.doubt_about_other_dice.details[0]


def test_an_exact_chain_with_a_wrong_rule_fails_on_its_answers_alone(evidence_of):
    fault = next(each for each in faults(True) if each.cause == "one die always has 4 sides")
    evidence, _ = evidence_of(lambda sides: modal_string(fault.odds(sides, Rules())))
    assert "wrong: 101519 for 2" in evidence.wrong_for_other_dice.details[-1]


def test_an_answer_that_a_shuffle_can_give_leads_to_no_more_dice(evidence_of):
    evidence, asked = evidence_of(exact_but("102419"))
    assert (asked, evidence.wrong_for_other_dice) == ([4, 6], None)


@pytest.mark.parametrize(("six", "manifest"), [("102416", "rolls = 10000000"), ("102430", "")])
def test_an_answer_beyond_all_noise_fails_at_once(evidence_of, six, manifest):
    evidence, asked = evidence_of(exact_but(six), manifest=manifest)
    assert asked == [4, 6]
    assert "explains a gap" in evidence.wrong_for_other_dice.details[-1]


def test_a_right_answer_beside_a_wrong_one_leaves_those_dice_unchecked(evidence_of):
    evidence, _ = evidence_of(exact_but("102416 or 102400"))
    assert evidence.other_dice_runs == []
    assert "ambiguous: it holds the answers 102416, 102400" in evidence.unanswered[6]
