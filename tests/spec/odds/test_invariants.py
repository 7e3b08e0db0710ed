"""What the text says of the odds, for all dice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monocheck.spec.board import GO_TO_JAIL, JAIL, Kind, positions_of
from monocheck.spec.odds import READINGS, SIDES, Reading, long_run_odds, modal_string
from monocheck.spec.odds.answer import ranking

DECKS = st.permutations(range(16))


def chance_gets_least(odds):
    rest = [square for square in ranking(odds) if square != GO_TO_JAIL]
    return set(rest[-3:]) == set(positions_of(Kind.CHANCE))


def assert_invariants(odds, sides):
    assert sum(odds) == pytest.approx(1, abs=1e-12)
    assert [square for square, share in enumerate(odds) if share <= 0] == [GO_TO_JAIL]
    assert odds[GO_TO_JAIL] == 0
    assert ranking(odds)[0] == JAIL
    assert sides == 2 or chance_gets_least(odds)


@pytest.mark.parametrize("sides", SIDES)
def test_the_invariants_hold_for_independent_draws(sides):
    for reading in READINGS:
        if not reading.cycled:
            assert_invariants(long_run_odds(sides, reading), sides)


@settings(max_examples=12)
@given(st.integers(2, 40), st.sampled_from([r for r in READINGS if r.cycled]), DECKS, DECKS)
def test_the_invariants_hold_for_any_shuffle(sides, reading, chance, chest):
    assert_invariants(long_run_odds(sides, reading, chance=chance, chest=chest), sides)


def test_with_two_sides_the_chance_squares_are_not_the_least_visited():
    assert not chance_gets_least(long_run_odds(2))


def test_a_modal_string_pads_each_square_to_two_digits():
    assert modal_string([5, 0, 0, 9, 0, 0, 0, 7]) == "030700"


@pytest.mark.parametrize("sides", [1, 41, 4.5, "4"])
def test_other_dice_are_refused(sides):
    with pytest.raises(ValueError, match="sides must be 2 to 40"):
        long_run_odds(sides)


@pytest.mark.parametrize("deck", [range(15), range(1, 17), [0] * 16])
def test_a_deck_must_hold_each_card_once(deck):
    with pytest.raises(ValueError, match="an order of 0 to 15"):
        long_run_odds(4, Reading(cycled=True), chest=deck)
