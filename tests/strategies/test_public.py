import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import monocheck.strategies
from monocheck.spec.compression import (
    PROFILES,
    RULES,
    State,
    count,
    format_state,
    is_valid,
    parse_state,
    rank,
    unrank,
    violations,
)
from monocheck.strategies import invalid_states, states, uniform_states
from monocheck.strategies.repair import repair


def broken_rules(state, profile):
    return {violation.rule.name for violation in violations(state, profile)}


@pytest.mark.parametrize("profile", PROFILES)
@settings(max_examples=50)
@given(data=st.data())
def test_drawn_states_are_valid(profile, data):
    state = data.draw(states(profile))
    assert violations(state, profile) == []
    assert parse_state(format_state(state)) == state


@pytest.mark.parametrize("profile", PROFILES)
@given(data=st.data())
def test_repair_leaves_a_valid_state_alone_so_every_one_can_be_drawn(profile, data):
    state = unrank(data.draw(st.integers(0, count(profile) - 1)), profile)
    assert repair(state, profile) == state


@pytest.mark.parametrize(
    ("profile", "rule"),
    [
        ("literal", "mover-solvent"),
        ("literal", "bankrupt-own-nothing"),
        ("literal", "jail-square"),
        ("standard", "improved-block-unmortgaged"),
    ],
)
def test_a_profile_reaches_what_a_stricter_one_forbids(profile, rule):
    first_found = settings(phases=[Phase.generate], max_examples=1000)
    state = find(
        states(profile), lambda s: rule in broken_rules(s, "official"), settings=first_found
    )
    assert is_valid(state, profile)


@pytest.mark.slow
def test_states_shrink_to_the_plainest():
    unexplained = settings(phases=[Phase.generate, Phase.shrink])
    assert find(states(), lambda _: True, settings=unexplained) == State()
    rich = find(states(), lambda state: any(p and p.money > 1000 for p in state.players))
    assert rich == State(players=(State().players[0]._replace(money=1001),))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
@settings(max_examples=12)
@given(data=st.data())
def test_an_invalid_state_breaks_the_named_rule_and_no_other(rule, data):
    state = data.draw(invalid_states(rule.profile, rule.name))
    assert broken_rules(parse_state(format_state(state)), "official") == {rule.name}


@settings(max_examples=30)
@given(invalid_states("literal"))
def test_without_a_name_any_one_rule_of_the_profile_is_broken(state):
    assert len(broken_rules(state, "literal")) == 1


def test_unknown_profiles_and_rules_are_refused_at_once():
    with pytest.raises(ValueError, match="the standard profile has no rule 'house-supply'"):
        invalid_states("standard", "house-supply")
    for name in monocheck.strategies.__all__:
        with pytest.raises(ValueError, match="unknown profile 'strict'"):
            getattr(monocheck.strategies, name)("strict")


def test_uniform_states_fall_evenly_over_the_ranks():
    quarters = [4 * rank(state) // count() for state in islice(uniform_states(seed=3), 400)]
    assert all(70 < quarters.count(quarter) < 130 for quarter in range(4))


def test_hypothesis_is_loaded_only_for_its_strategies():
    program = (
        "import sys; from monocheck.strategies import edge_states, uniform_states;"
        "print('hypothesis' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
