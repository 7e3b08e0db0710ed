"""The states that the prover asks to have run: those that take each condition both ways."""

import shutil

import pytest

from corpus.generated.cut_down import really_run
from monocheck.codec.bounding.predictions import departure
from monocheck.prover import prover
from monocheck.prover.fields import StateShape
from monocheck.prover.job import ProofJob
from monocheck.sandbox import Run
from monocheck.spec.compression import is_valid, parse_state

HEADS = {
    "python": "f = input().split(';'); a, b = int(f[3]), int(f[8])\n",
    "ruby": "f = gets.split(';'); a, b = f[3].to_i, f[8].to_i\n",
}
needs_ruby = pytest.mark.skipif(not shutil.which("ruby"), reason="needs Ruby")


@pytest.fixture(autouse=True)
def two_solvent_players(monkeypatch):
    monkeypatch.setattr(prover, "shapes", lambda *_: [StateShape(2, (0, 1))])


def proof_of(body, language="python"):
    source = (HEADS[language] + body).encode()
    proof = prover.prove(
        ProofJob(language=language, source=source, profile="standard", form="bits")
    )
    assert proof.refusal is None
    assert all(is_valid(parse_state(each.state)) for each in proof.predictions)
    return proof


def amounts(proof):
    """The two players' money, in each state that is to be run."""
    states = (parse_state(each.state) for each in proof.predictions)
    return [tuple(player.money for player in state.players) for state in states]


def ruby(body):
    return pytest.param(body, "ruby", marks=needs_ruby)


@pytest.mark.parametrize(
    ("body", "language"),
    [
        ("if a == 31_337 and b == 4_242: pass\nprint(1)", "python"),
        ("x = 0 if a != 31_337 else 0 if b != 4_242 else 0\nprint(1)", "python"),
        ("x = [0 for _ in 'x' if a == 31_337 if b == 4_242]\nprint(1)", "python"),
        ("while (a, b) == (31_337, 4_242): break\nprint(1)", "python"),
        ("x = [0, 0][(a == 31_337) * (b == 4_242)]\nprint(1)", "python"),
        ("exec('if a == 31337 and b == 4242: pass')\nprint(1)", "python"),
        ruby("x = 0 if a == 31_337 && b == 4_242\np 1"),
        ruby("x = a != 31_337 || b != 4_242 ? 0 : 0\np 1"),
        ruby("case a when 31_337 then case b when 4_242 then 0 end end\np 1"),
    ],
)
def test_a_rare_side_is_run_though_the_model_says_that_it_changes_nothing(body, language):
    proof = proof_of(body, language)
    assert (31_337, 4_242) in amounts(proof)
    assert (proof.bound_bits, proof.untried_lines) == (1, ())


@pytest.mark.parametrize(
    ("body", "language"),
    [
        ("x = (a * 40_503 + 977) % 65_536\nprint(1)", "python"),  # its greatest value
        ("x = min(a % 2 + 1, abs(a - 24_130))\nprint(1)", "python"),  # a third
        ("x = 1 // (a - 24_130)\nprint(1)", "python"),  # an error
        ("from operator import *\n[*map(mul, [0], map(eq, [a], [24_130]))]\nprint(1)", "python"),
        ruby("x = [*{ 24_130 => [0] }[a]]\np 1"),  # a case within a method
    ],
)
def test_a_rare_value_is_run_though_common_states_give_two_others(body, language):
    assert 24_130 in {first for first, _ in amounts(proof_of(body, language))}


@pytest.mark.parametrize(
    "stop",
    [
        "[].first(n)",
        "'x' * n",
        "n.chr",
        "n.digits",
        "(a * b).to_s.rjust(99, '0' * -~n)",
        "(n < 0 ? nil : 1) + 1",
    ],
)
@needs_ruby
def test_the_newline_is_not_free_where_ruby_may_raise_before_it(stop):
    assert proof_of(f"print 1\nn = a == 777 ? -1 : 0\n{stop}\nputs", "ruby").bound_bits == 1 + 8


def test_code_is_run_though_its_condition_has_been_both_ways_elsewhere():
    decoys = "for n in range(99): is_it(b % 2, 1), is_it(b % (n + 3), n)\n"
    guarded = "[lambda: 0, lambda: abs(-1)][is_it(a, 31_337)]()\nprint(1)"
    proof = proof_of(f"def is_it(x, y): return x == y\n{decoys}{guarded}")
    assert 31_337 in {first for first, _ in amounts(proof)}


def test_a_hash_of_several_fields_is_solved_by_drawing():
    proof = proof_of("if (a * a * 31 + b * b * b) % 100_003 == 777: pass\nprint(1)")
    assert any((a * a * 31 + b**3) % 100_003 == 777 for a, b in amounts(proof))
    assert proof.untried_lines == ()


def test_a_side_that_is_neither_reached_nor_ruled_out_has_its_line_named():
    proof = proof_of("print(1)\nif (a * 65_537 + b + 9) ** 3 % (2**61 - 1) == 5: pass")
    assert (proof.bound_bits, proof.untried_lines) == (1, (3,))


@pytest.mark.parametrize("never", ["a + b > 140_000", "int(f[4]) + int(f[9]) > 2"])
def test_a_side_that_no_valid_state_takes_need_not_be_run(never):
    assert proof_of(f"if {never}: pass\nprint(1)").untried_lines == ()


def test_a_modelled_error_is_to_be_run_and_what_it_hides_is_untried():
    proof = proof_of("print(1)\nif a == 777:\n raise ValueError\n print(a)")
    ends = {each.outcomes[-1].error_line for each in proof.predictions if each.is_rare}
    assert 4 in ends
    assert proof.untried_lines == (5,)


@pytest.mark.parametrize("stop", ["raise SystemExit(1)", "raise ValueError", "1 // (a - 777)"])
def test_no_exit_status_excuses_an_output_without_the_free_newline(stop):
    assert proof_of(f"print(1, end='')\nif a == 777: {stop}\nprint()").bound_bits == 1 + 8


def test_a_newline_costs_its_byte_where_an_error_may_make_it_the_last():
    body = "print(1, end='\\n' * (a == 777))\nx = 1 // (a - 777)\nprint(1, end='')"
    assert proof_of(body).bound_bits >= 1 + 8


def test_the_predictions_are_exact_where_the_model_knows_the_output():
    body = "print(f'{a * 65_536 + b:b}' + '0' * (a % 3))"
    predictions = proof_of(body).predictions
    assert len(predictions) > 2
    for each in predictions:
        output, _ = really_run(HEADS["python"] + body, each.state)
        assert departure(each.outcomes, Run(output), is_fresh=False) is None
        assert departure(each.outcomes, Run(b"x" + output[1:]), is_fresh=False)
        assert departure(each.outcomes, Run(output + b"\n"), is_fresh=False)
