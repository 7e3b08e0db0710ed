"""A manifest's `[costs]`: what may be written there, and what it comes to."""

import re
import shlex
from itertools import islice

import pytest

from corpus import example
from monocheck.codec.bounding.declared_costs import (
    UNITS_PER_BIT,
    DeclaredCosts,
    ModelTest,
    whole_bits,
)
from monocheck.entries.manifest import Costs
from monocheck.search.feedback import Sample, Sizes
from monocheck.spec.compression import Player, State, format_state, is_valid
from monocheck.strategies import edge_states
from monocheck.strategies.generators.uniform import uniform_states
from support import cat_codec, check_of, few_cases, monocheck, run_check

EVERY_NAME = Costs(
    table="players + turn / 3",
    player="seat if bankrupt else bit_length(money) + (1, 3, 4)[cards] + position % 7 + jail + 1",
    property="log2(players + index) + street * level + mortgaged + (owner == previous_owner)",
    card="deck + (index >> 1) + min(abs(card - previous_card), 5) + (card in (0, -1))",
)


def test_the_provers_program_prints_what_the_model_costs():
    model, printed = DeclaredCosts(EVERY_NAME), []
    program = compile(model.program, "costs", "exec")
    edges = (edge.state for edge in islice(edge_states("literal"), 60))
    states = [*islice(uniform_states("literal"), 30), *edges]
    assert any(None in state.players for state in states)
    for state in states:
        exec(program, {"input": format_state(state).strip, "print": printed.append})
        assert len(printed.pop()) == model.units(model.with_costliest_decks(state))
        assert model.units(model.with_costliest_decks(state)) >= model.units(state)


def test_the_dearest_order_of_a_deck_is_exact():
    model = DeclaredCosts(Costs(card="card == (previous_card + 5) % 16 or 2 * (card == -1)"))
    whole = model.with_costliest_decks(State())
    assert whole.chance == whole.chest == tuple((4 + 5 * at) % 16 for at in range(16))
    lent = model.with_costliest_decks(State(players=(Player(cards=1),), chest=(*range(1, 16), -1)))
    assert is_valid(lent)
    # Without card 0 the chain from 4 breaks once, and the gap at the end costs 2.
    assert model.units(lent) == (16 + 14 + 2) * UNITS_PER_BIT


def test_fractions_add_up_before_the_output_is_rounded():
    units = DeclaredCosts(Costs(table=1, property=0.25, card="1 / 32")).units(State())
    assert units == 9 * UNITS_PER_BIT
    assert [whole_bits(units, "bits"), whole_bits(units + 1, "bits")] == [9, 10]
    assert whole_bits(units, "bytes") == 16


@pytest.mark.parametrize(
    ("cost", "cause"),
    [
        ("mony", "unknown name 'mony'; did you mean 'money'?"),
        ("owner", "unknown name 'owner'"),
        ("print(1)", "unknown function 'print'"),
        ("money.real", "is not allowed"),
        ("min(1, key=abs)", "is not allowed"),
        ("min(*money)", "is not allowed"),
        ("9 ** money", "is not allowed"),
        ("1 << money", "is not allowed"),
        ("(1,) * money", "is not allowed"),
        ("(1, 2)[:1]", "is not allowed"),
        ("'1' * money", "is not allowed"),
        ("[1 for seat in (1, 2)]", "is not allowed"),
        ("(money := 1)", "is not allowed"),
        ("1e999", "is not allowed"),
        ("1 +", "is not an expression"),
        ("", "is not an expression"),
        ("-" * 100 + "1", "nested deeper"),
        ("1+" * 200 + "1", "longer than the limit of 400"),
    ],
)
def test_only_arithmetic_on_the_parts_own_fields_is_taken(cost, cause):
    with pytest.raises(ValueError, match=rf"^costs\.player: .*{re.escape(cause)}"):
        DeclaredCosts(Costs(player=cost))


def test_letter_case_and_line_breaks_are_forgiven():
    model = DeclaredCosts(Costs(player="\r\n 1 if Bankrupt\r\n else 16 \r\n"))
    assert model.units(State(players=(Player(), None))) == 17 * UNITS_PER_BIT


def breach_of(costs, *outputs):
    test, sizes = ModelTest(DeclaredCosts(costs)), Sizes(None)
    for feedback in (test, sizes):
        feedback.add([Sample(State(players=(Player(money),)), out) for money, out in outputs])
    found = test.counterexample(sizes)
    return found and test.breach(found, sizes)


def test_a_case_is_held_to_its_own_cost_and_not_to_the_largest():
    costs = Costs(player="money")
    assert breach_of(costs, (9, b"101010101\n"), (2, b"10\n")) is None
    assert "allow this input 2 bits, but it takes 3" in breach_of(costs, (9, b"1111"), (2, b"101"))


def test_a_late_output_that_is_not_bits_makes_the_earlier_ones_bytes():
    assert "8 bits, but it takes 16" in breach_of(Costs(player="money"), (2, b"10"), (80, b"x"))


@pytest.mark.parametrize("cost", ["log2(money)", "1 / money", "money - 1", "(1,)[money + 1]"])
def test_a_cost_without_a_value_names_the_fields(cost):
    assert re.match(
        r"costs.player has no value .*money = 0", breach_of(Costs(player=cost), (0, b""))
    )


@pytest.mark.slow
def test_costs_that_are_wrong_fail_with_a_replay_and_costs_that_are_bad_name_their_key(tmp_path):
    few_cases(tmp_path)
    bad = cat_codec(tmp_path / "bad", submission_toml="costs.card = 'crad'")
    wrong = example("costs-forget-a-minus-sign").path
    _, entries = run_check(bad, wrong, cwd=tmp_path)
    message = check_of(entries["bad"], "submission.runs")["message"]
    assert message.endswith(
        "submission.toml: costs.card: unknown name 'crad'; did you mean 'card'?"
    )
    check = check_of(entries[wrong.name], "codec.worst-case")
    replayed = monocheck(*shlex.split(check["replay"])[1:], cwd=tmp_path)
    assert replayed.returncode == 1
    assert check["message"] in replayed.stdout
