"""A near tie. Each run's output is given, since a real program would swap it only by chance."""

from contextlib import nullcontext
from itertools import count, cycle
from types import SimpleNamespace

import pytest

from monocheck.config.options import Options
from monocheck.sandbox import Run
from monocheck.simulator import gather
from monocheck.simulator.parsing.output import parse_output
from monocheck.simulator.running.dice_input import DiceInput, SimulatorRun
from support import load, write_submission


@pytest.fixture
def evidence_of(tmp_path, monkeypatch):
    options = Options(home=tmp_path, inspect=False)
    clock = SimpleNamespace(now=0.5)

    def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(gather, "time", SimpleNamespace(time=lambda: clock.now, sleep=sleep))
    submission = load(write_submission(tmp_path / "entry", {"simulator.py": ""}), options)

    def evidence_of(*answers, by_the_clock=False):
        timed = (answers[int(clock.now) % len(answers)] for _ in count())
        outputs = timed if by_the_clock else cycle(answers)
        simulator = SimpleNamespace(
            submission=submission,
            program=submission.programs["simulator"],
            dice_input=DiceInput(),
            call=None,
            breaches=set(),
            ask=lambda sides: SimulatorRun(
                sides, None, Run(b""), parse_output(next(outputs), sides), None
            ),
        )
        monkeypatch.setattr(gather, "open_simulator", lambda *_: nullcontext(simulator))
        with gather.gather(submission, options, lambda *_: None) as evidence:
            return evidence

    return evidence_of


def test_a_right_answer_is_asked_for_once(evidence_of):
    evidence = evidence_of(b"101524", b"101516")
    assert (len(evidence.question_runs), evidence.wrong_answer, evidence.unsteady_answer) == (
        1,
        None,
        None,
    )


def test_a_near_tie_that_is_sometimes_swapped_warns_with_the_rate_and_the_rolls(evidence_of):
    evidence = evidence_of(b"101516", b"101524", b"101524")
    assert evidence.wrong_answer is None
    message, details, *_ = evidence.unsteady_answer
    assert message == "in 2 of 5 runs it swaps a near tie: for 4 sides it gives 101516, not 101524"
    assert details == ["with under 2,000,000 rolls, noise can swap squares 0.06 points apart"]


def test_a_near_tie_that_is_always_swapped_fails_after_ten_reruns(evidence_of):
    assert "wrong in all 11 runs" in evidence_of(b"101516").wrong_answer.details[-1]


def test_a_program_that_is_seeded_by_the_clock_gets_a_new_second_for_each_run(evidence_of):
    assert evidence_of(b"101516", b"101524", by_the_clock=True).wrong_answer is None


def test_more_than_a_near_tie_fails_at_once(evidence_of):
    evidence = evidence_of(b"101507", b"101524")
    assert len(evidence.question_runs) == 1
    assert evidence.wrong_answer.message == "for 4 sides it gives 101507, not 101524"
