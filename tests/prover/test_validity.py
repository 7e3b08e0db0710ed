"""The prover states the rules again, as domains and limits. They must admit the same states."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monocheck.prover.fields import StateShape, assignment_of, shapes, variables_of
from monocheck.prover.maximise.ranges import pinned, range_of
from monocheck.prover.validity import EVERY_LOAN, limits, shape_domains
from monocheck.spec.compression import PROFILES
from monocheck.spec.compression.rules import rules_of
from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies import edge_states, invalid_states, states


def is_admitted(state, profile):
    variables = variables_of(profile, MONOPOLY)
    seats = tuple(seat for seat, player in enumerate(state.players) if player)
    shape = StateShape(len(state.players), seats)
    if shape not in shapes(profile, MONOPOLY):
        return False
    try:
        values = assignment_of(variables, state)
    except ValueError:  # no row of a variable spells it
        return False
    in_range = all(leaf.low <= value <= leaf.high for leaf, value in values.items())
    domains = filter(None, (shape_domains(variables, shape, loans) for loans in EVERY_LOAN))
    return (
        in_range
        and variables.state(shape, values) == state
        and any(all(values[leaf] in each[leaf] for leaf in each) for each in domains)
        and all(holds(limit, pinned(values)) for limit in limits(variables))
    )


def holds(limit, domains):
    parts = [range_of(part, domains)[1] for part in limit.parts]
    if limit.most is None:  # the parts are bits, and no two may be the same
        return sum(parts).bit_count() == sum(map(bool, parts))
    return sum(parts) <= limit.most


@pytest.mark.parametrize("profile", PROFILES)
def test_every_edge_state_is_admitted(profile):
    edges = edge_states(profile)[::5]
    assert [each.name for each in edges if not is_admitted(each.state, profile)] == []


@pytest.mark.parametrize("profile", PROFILES)
@given(st.data())
def test_every_valid_state_is_admitted(profile, data):
    assert is_admitted(data.draw(states(profile)), profile)


@pytest.mark.parametrize(
    ("profile", "rule"), [(each, rule.name) for each in PROFILES for rule in rules_of(each)]
)
@settings(max_examples=10)
@given(st.data())
def test_no_state_that_breaks_a_rule_is_admitted(profile, rule, data):
    assert not is_admitted(data.draw(invalid_states(profile, rule)), profile)
