from itertools import islice

import pytest

from monocheck.codec.analysis.costs import costliest_parts
from monocheck.spec.compression import PROFILES, Player, Property, State, is_valid
from monocheck.strategies.generators.uniform import uniform_states


def size(state):
    money = sum(player.money.bit_length() for player in state.players if player)
    return 50 + money + sum(held.mortgaged for held in state.properties) + state.turn


def test_parts_are_listed_by_what_they_cost():
    state = State(1, (Player(65_535), Player(255)), (Property(0, mortgaged=True),) * 28)
    assert costliest_parts(state, "standard", lambda states: [*map(size, states)]) == [
        "28 bits fewer with nothing owned",
        "28 bits fewer with no mortgages",
        "24 bits fewer with no money",
        "9 bits fewer without player 1",
        "1 bit fewer on player 0's turn",
    ]


@pytest.mark.parametrize("profile", PROFILES)
def test_a_fixed_length_has_no_costly_part_and_only_valid_states_are_run(profile):
    def size_of(states):
        assert all(is_valid(state, profile) for state in states)
        return [400] * len(states)

    for state in [State(), State(1, (None, Player())), *islice(uniform_states(profile), 5)]:
        assert costliest_parts(state, profile, size_of) == []
