from functools import cache
from itertools import product

import pytest

from monocheck.spec.compression import (
    PROFILES,
    count,
    format_state,
    parse_state,
    unrank,
    violations,
)
from monocheck.spec.compression.counting import places
from monocheck.spec.compression.fields import Field, fields
from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies import edge_states

catalogue = cache(edge_states)


@cache
def values_seen(profile):
    return {pair for edge in catalogue(profile) for pair in fields(edge.state)}


@pytest.mark.parametrize("profile", PROFILES)
def test_edge_states_are_valid_distinct_and_explained(profile):
    edges = catalogue(profile)
    assert len({edge.name for edge in edges}) == len({edge.state for edge in edges}) == len(edges)
    for name, why, state in edges:
        assert violations(parse_state(format_state(state)), profile) == [], name
        assert why


@pytest.mark.parametrize("profile", PROFILES)
def test_every_small_field_takes_every_value_in_every_place(profile):
    streets = [index for block in MONOPOLY.blocks for index in block]
    due = {
        "players": product([0], range(1, 9)),
        "turn": product([0], range(8)),
        "bankrupt": product(range(8), range(2)),
        "cards": product(range(8), range(3)),
        "position": product(range(8), {position for position, _ in places(profile)}),
        "jail": product(range(8), range(-1, 3)),
        "owner": product(range(28), range(-1, 8)),
        "mortgaged": product(range(28), range(2)),
        "level": product(streets, range(6)),
        "chance": [*product(range(16), range(16)), (15, -1)],
        "chest": [*product(range(16), range(16)), (15, -1)],
    }
    wanted = {(Field(kind, at), value) for kind, pairs in due.items() for at, value in pairs}
    assert wanted - values_seen(profile) == set()


def test_every_seat_has_the_money_around_each_power_of_two_and_ten():
    marks = [2**power for power in range(17)] + [10**power for power in range(5)]
    amounts = {mark + step for mark in marks for step in (-1, 0, 1) if mark + step < 2**16}
    wanted = {(Field("money", seat), money) for seat in range(8) for money in amounts}
    assert wanted <= values_seen("standard")


@pytest.mark.parametrize("profile", PROFILES)
def test_the_first_and_the_last_rank_are_there(profile):
    ends = {unrank(0, profile), unrank(count(profile) - 1, profile)}
    assert ends <= {edge.state for edge in catalogue(profile)}


def test_the_longest_text_has_the_longest_spelling_of_every_field():
    players = 8 * len("false;65535;0;39;-1;")
    decks = 2 * len("1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;-1;")
    longest = max(len(format_state(edge.state)) for edge in catalogue("standard"))
    assert longest == len("8;0;") + players + 28 * len("-1;false;0;") + decks
