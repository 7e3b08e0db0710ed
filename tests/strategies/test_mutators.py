from itertools import islice

import pytest

from monocheck.spec.compression import (
    PROFILES,
    Player,
    Property,
    State,
    format_state,
    parse_state,
    violations,
)
from monocheck.strategies.generators.uniform import uniform_states
from monocheck.strategies.mutators import columns, seats
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.mutators.draft import Draft, mutate
from monocheck.strategies.mutators.money import suggested_amounts
from monocheck.strategies.mutators.parts import PARTS, graft
from monocheck.strategies.random import Draws


def assert_valid(state, profile):
    assert violations(state, profile) == []
    assert parse_state(format_state(state)) == state


def tables(profile):
    """From the smallest to the fullest."""
    nobody_solvent = [State(players=(None, None))] if profile == "literal" else []
    return [State(), *nobody_solvent, *islice(uniform_states(profile), 2)]


@pytest.mark.parametrize("profile", PROFILES)
def test_every_move_keeps_a_state_valid_and_can_change_it(profile):
    draws = Draws(1)
    neighbours, effective = Catalogue(profile, draws, [777]), set()
    for state in tables(profile):
        for kind in draws.shuffled(neighbours.kinds * 4):
            moved = mutate(state, [kind.draw(Draft(state, profile, draws))], profile, draws)
            assert_valid(moved, profile)
            if moved != state:
                effective.add(kind)
            state = moved
    assert effective == set(neighbours.kinds)


@pytest.mark.parametrize("profile", PROFILES)
def test_grafting_every_part_gives_the_donor(profile):
    for donor in tables(profile):
        edits = [edit for part in PARTS for edit in graft(part, Draft(donor, profile, Draws()))[1]]
        assert mutate(State(), edits, profile, Draws(3)) == donor


def test_hotels_everywhere_use_the_whole_supply_and_no_more():
    hotels = columns.STATUS.filling(6)
    levels = [held.level for held in mutate(State(), [hotels], "official", Draws(4)).properties]
    assert levels.count(5) == 12
    assert sum(level for level in levels if level < 5) == 32


def test_sharing_out_alternates_the_players_who_stay():
    state = State(players=(Player(),) * 3, properties=(Property(owner=1),) * 28)
    shared = mutate(state, [seats.seated((3, 0b010), share_out=True)], "standard", Draws(5))
    assert [held.owner for held in shared.properties] == [2, 0] * 14


def test_constants_suggest_themselves_before_their_bytes_and_neighbours():
    assert suggested_amounts([3, 126, 2**40]) == [126, 0x7E7E, 0x0303, 125, 127]
