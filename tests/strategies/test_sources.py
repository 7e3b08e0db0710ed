from itertools import islice, product

import pytest

from monocheck.spec.compression import PROFILES, format_state, is_valid, parse_state
from monocheck.strategies import edge_states
from monocheck.strategies.dictionary.extract import extract_statements
from monocheck.strategies.dictionary.inject import dictionary_states
from monocheck.strategies.dictionary.words import SHARES
from monocheck.strategies.generators.money_sweep import sweep_states
from monocheck.strategies.generators.swarm import swarm_states
from monocheck.strategies.mutators.draft import Edit, mutate
from monocheck.strategies.mutators.regions import REGIONS
from monocheck.strategies.mutators.simplify import PASSES, complexity, simpler_states
from monocheck.strategies.random import Draws
from support import IMPLEMENTATIONS

STATEMENTS = extract_statements(
    path.read_bytes() for path in sorted(IMPLEMENTATIONS.glob("*/*coder.*"))
)


def assert_valid_as_text(states, profile):
    """Through the text, since `True` in place of 1 is valid as a value."""
    for state in states:
        assert parse_state(format_state(state)) == state
        assert is_valid(state, profile), format_state(state)


@pytest.mark.parametrize("profile", PROFILES)
def test_every_source_gives_valid_states(profile):
    base = [*(edge.state for edge in edge_states(profile)), *islice(sweep_states(profile, 1), 400)]
    draws = Draws("nudges")
    assert_valid_as_text(base, profile)
    assert_valid_as_text(islice(swarm_states(profile, 2), 1_000), profile)
    assert_valid_as_text(islice(dictionary_states(STATEMENTS, profile, 1), 1_000), profile)
    edits = [region.nudge for region in REGIONS]
    assert_valid_as_text((mutate(s, [draws.pick(edits)], profile, draws) for s in base), profile)


@pytest.mark.parametrize("profile", PROFILES)
def test_each_column_takes_the_numbers_at_both_ends_of_its_range(profile):
    draws = Draws("beds")
    for column, state in product(SHARES, islice(swarm_states(profile, 3), 4)):
        for number in (column.values[0], column.values[-1]):
            edit = Edit(column.force, (None, number))
            assert_valid_as_text([mutate(state, [edit], profile, draws)], profile)


@pytest.mark.parametrize("profile", PROFILES)
def test_simpler_states_are_valid_and_simpler(profile):
    for state in islice(swarm_states(profile, 1), 2):
        simpler = [s for number in range(PASSES) for s in simpler_states(state, profile, number)]
        assert_valid_as_text(simpler, profile)
        assert max(map(complexity, simpler)) < complexity(state)


def test_one_pass_of_the_sweep_has_every_amount_of_money():
    states = islice(sweep_states("standard", 1), 2**16 // 8)
    assert {player.money for state in states for player in state.players} == set(range(2**16))
