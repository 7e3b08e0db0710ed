"""The chain against figures from a separate program, and against the text's own."""

import math

import pytest

from monocheck.spec.board import POSITION, SQUARES
from monocheck.spec.odds import DEFAULT_READING, READINGS, Reading, long_run_odds, modal_string
from monocheck.spec.odds.answer import ranking
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.fault_odds import faults
from monocheck.spec.odds.invariants import (
    ACCEPTED_RULES,
    PUBLISHED_ANSWERS,
    PUBLISHED_PERCENTAGES,
    true_answer,
)
from monocheck.spec.odds.rules import DiceRules, Rules

COLUMNS = {6: ("JAIL", "E3", "GO", "D3"), 4: ("JAIL", "R2", "E3", "D1")}
PERCENT = {
    Reading(False, True): (6.2422, 3.1838, 3.0952, 3.0869, 7.0226, 3.6166, 3.2882, 3.2272),
    Reading(False, False): (6.2330, 3.1830, 3.0888, 3.0858, 7.0141, 3.6149, 3.2872, 3.2258),
    Reading(True, True): (6.2195, 3.1858, 3.0961, 3.0852, 6.9592, 3.6025, 3.2944, 3.2315),
    Reading(True, False): (6.2103, 3.1850, 3.0897, 3.0841, 6.9509, 3.6008, 3.2935, 3.2302),
}
WITHOUT_DOUBLES = (5.8964, 3.1878, 3.1138, 3.0710, 5.9901, 3.4648, 3.2944, 3.1361)


def row(odds_for):
    return tuple(
        round(100 * odds_for(sides)[POSITION[code]], 4)
        for sides, codes in COLUMNS.items()
        for code in codes
    )


def closest_lead(sides, reading=DEFAULT_READING):
    """In points, among the leads that decide the top three."""
    top = sorted(long_run_odds(sides, reading), reverse=True)
    return 100 * min(top[place] - top[place + 1] for place in range(3))


def chance_that_d1_passes_e3(rolls):
    chain, e3, d1 = chain_of(4, Rules()), POSITION["E3"], POSITION["D1"]
    variance = chain.noise[e3, e3] + chain.noise[d1, d1] - 2 * chain.noise[e3, d1]
    return math.erfc((chain.odds[e3] - chain.odds[d1]) / math.sqrt(2 * variance / rolls)) / 2


def test_there_are_eight_readings():
    assert len(set(READINGS)) == 8
    assert {reading for reading in READINGS if not reading.cycled} == PERCENT.keys()


@pytest.mark.parametrize("reading", PERCENT, ids=str)
def test_each_reading_gives_its_reference_row(reading):
    assert row(lambda sides: long_run_odds(sides, reading)) == PERCENT[reading]


@pytest.mark.parametrize(("sides", "answer"), PUBLISHED_ANSWERS.items())
def test_all_accepted_rules_give_the_published_answers(sides, answer):
    assert true_answer(sides) == answer
    assert {modal_string(chain_of(sides, rules).odds) for rules in ACCEPTED_RULES} == {answer}


def test_only_the_default_reading_gives_the_published_percentages():
    def cut(reading):
        odds = long_run_odds(6, reading)
        return {SQUARES[at].code: int(1e4 * odds[at]) / 100 for at in ranking(odds)[:3]}

    assert [each for each in PERCENT if cut(each) == PUBLISHED_PERCENTAGES] == [DEFAULT_READING]


def test_a_game_without_the_doubles_rule_gives_its_reference_row():
    rules = Rules(DiceRules(doubles_to_jail=0))
    assert row(lambda sides: chain_of(sides, rules).odds) == WITHOUT_DOUBLES


def test_a_flat_chance_of_jail_is_a_third_of_a_point_off():
    (fault,) = (each for each in faults(True) if "1 in sides cubed" in each.cause)
    odds = fault.odds(4, Rules())
    gaps = [round(100 * abs(odds - long_run_odds(4, each)).max(), 2) for each in PERCENT]
    assert gaps == [0.31, 0.32, 0.38, 0.39]
    assert modal_string(odds) == "101524"


def test_third_place_for_four_sides_is_a_near_tie():
    assert ranking(long_run_odds(4))[2:4] == (POSITION["E3"], POSITION["D1"])
    assert round(closest_lead(4), 2) == 0.06
    assert 1 / chance_that_d1_passes_e3(1e5) == pytest.approx(5, rel=0.15)
    assert 1 / chance_that_d1_passes_e3(1e6) == pytest.approx(300, rel=0.3)


@pytest.mark.parametrize("sides", [5, 6, 9, 14])
def test_some_dice_all_but_tie_for_a_top_place(sides):
    assert min(closest_lead(sides, reading) for reading in PERCENT) < 0.007


@pytest.mark.parametrize("sides", [2, 3, *range(16, 21)])
def test_other_dice_keep_the_top_places_well_apart(sides):
    assert round(closest_lead(sides), 2) >= 0.09
