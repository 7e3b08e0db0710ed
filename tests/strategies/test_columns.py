import pytest

from monocheck.spec.compression import Player, State
from monocheck.spec.compression.fields import Field, field_ranges, fields
from monocheck.strategies.mutators import columns
from monocheck.strategies.mutators.draft import Draft, Edit, mutate
from monocheck.strategies.random import Draws

RANGES = field_ranges(8)


@pytest.mark.parametrize("kind", RANGES)
def test_forcing_a_column_sets_the_specs_field_of_that_kind(kind):
    column = columns.BY_KIND[kind]
    slot, value = 5 if column.slots else 0, RANGES[kind][-1]
    if kind == "level":
        slot = 1  # a street
    state = mutate(State(), [Edit(column.force, (slot, value))], "standard", Draws(1))
    assert column.values == RANGES[kind]
    assert dict(fields(state))[Field(kind, slot)] == value


def test_writing_adds_no_player():
    edit = columns.MONEY.writing([0, 5], [7, 9])
    assert mutate(State(), [edit], "standard", Draws(1)) == State(players=(Player(7),))


def test_an_owner_is_nobody_or_a_seat_at_the_table():
    draft = Draft(State(players=(Player(),) * 3), "standard", Draws(1))
    assert list(columns.OWNER.values_in(draft)) == [-1, 0, 1, 2]
    assert columns.MONEY.values_in(draft) == RANGES["money"]
