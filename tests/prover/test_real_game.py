"""The prover's variables stand for every valid state of the real game, and spell its text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prover.lying_within import Point, own_terms

from monocheck.prover.fields import StateShape, assignment_of, shapes, state_text, variables_of
from monocheck.prover.maximise.ranges import pinned, range_of
from monocheck.prover.validity import limits, shape_domains
from monocheck.spec.compression import PROFILES, format_state
from monocheck.spec.compression.state import HELD, MONOPOLY
from monocheck.strategies import edge_states, states


@pytest.mark.parametrize("profile", PROFILES)
def test_no_valid_state_is_ruled_out_or_misspelt(profile):
    edges = st.sampled_from([each.state for each in edge_states(profile)])
    every_shape = set(shapes(profile, MONOPOLY))

    @settings(max_examples=40, database=None)
    @given(states(profile) | edges)
    def is_covered(state):
        solvent = tuple(seat for seat, player in enumerate(state.players) if player is not None)
        shape, assignment = StateShape(len(state.players), solvent), assignment_of(variables, state)
        assert shape in every_shape
        domains = shape_domains(variables, shape, (HELD in state.chance, HELD in state.chest))
        assert all(assignment[leaf] in values for leaf, values in domains.items())
        at = pinned(assignment)
        for limit in rules:
            parts = [range_of(part, at)[1] for part in limit.parts]
            if limit.most is None:
                assert sum(parts).bit_count() == sum(part.bit_count() for part in parts)
            else:
                assert sum(parts) <= limit.most
        assert Point(assignment).admits(state_text(shape, profile, MONOPOLY), format_state(state))

    with own_terms():
        variables = variables_of(profile, MONOPOLY)
        rules = [*limits(variables)]
        is_covered()
