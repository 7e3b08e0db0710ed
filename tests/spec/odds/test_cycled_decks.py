"""Decks that are shuffled once: the odds depend on the shuffle."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from monocheck.spec.board import JAIL, POSITION, Kind, positions_of
from monocheck.spec.odds import Reading, Throw, long_run_odds, modal_string, play, rules_of
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.cycled import shuffle_effects
from monocheck.spec.odds.rules import Rules
from monocheck.strategies.random import Draws

CYCLED = Reading(cycled=True)
DRAWS = Draws("test shuffles")
SHUFFLES = [{deck: DRAWS.shuffled(range(16)) for deck in ("chance", "chest")} for _ in range(40)]


@cache
def odds_by_shuffle(sides):
    return np.array([long_run_odds(sides, CYCLED, **decks) for decks in SHUFFLES])


def points_moved(sides):
    return 100 * (odds_by_shuffle(sides) - long_run_odds(sides))


def test_the_answer_for_six_sides_depends_on_the_shuffle():
    answers = Counter(map(modal_string, odds_by_shuffle(6)))
    assert list(dict(answers.most_common())) == ["102400", "102419", "102425"]
    assert 6 <= len(SHUFFLES) - answers["102400"] <= 18
    d3 = 100 * odds_by_shuffle(6)[:, POSITION["D3"]]
    assert (d3.min(), d3.max()) == pytest.approx((3.066, 3.107), abs=0.01)


def test_the_answer_for_four_sides_does_not():
    assert set(map(modal_string, odds_by_shuffle(4))) == {"101524"}


def test_a_shuffle_moves_single_squares_far_more_than_jail_or_chance_as_a_whole():
    moved = points_moved(4)
    assert 0.03 < np.median(abs(moved).max(axis=1)) < 0.06
    assert abs(moved).max() < 0.12
    assert abs(moved[:, JAIL]).max() < 0.02
    assert abs(moved[:, positions_of(Kind.CHANCE)].sum(axis=1)).max() < 0.005


def test_cutting_a_deck_changes_nothing():
    chance, chest = (list(deck) for deck in SHUFFLES[0].values())
    cut = long_run_odds(4, CYCLED, chance=chance[5:] + chance[:5], chest=chest[9:] + chest[:9])
    assert cut == pytest.approx(odds_by_shuffle(4)[0], abs=1e-12)


def test_the_effects_of_the_two_decks_very_nearly_add_up():
    effects = sum(
        shuffle_effects(4, Rules(), deck, np.array([each[deck] for each in SHUFFLES]))
        for deck in ("chance", "chest")
    )
    assert abs(100 * effects - points_moved(4)).max() < 0.0015


def chi_squared(shares, odds, sides, rolls):
    """It has 38 degrees of freedom."""
    error = shares - np.array(odds)
    return rolls * error @ np.linalg.pinv(chain_of(sides, Rules()).noise, rcond=1e-9) @ error


@pytest.mark.parametrize("reading", [CYCLED, Reading(True, False, True)], ids=str)
def test_a_long_run_of_moves_agrees_with_the_cycled_chain_alone(reading):
    # With two sides, a shuffle matters enough to show in a run of this length.
    rolls, decks = 600_000, SHUFFLES[0]
    throws = Random(84).choices([Throw.of(*faces) for faces in product((1, 2), repeat=2)], k=rolls)
    squares = [made.token.square for made in play(throws, *decks.values(), rules_of(reading))]
    shares = np.bincount(squares, minlength=40) / rolls
    assert chi_squared(shares, long_run_odds(2, reading, **decks), 2, rolls) < 70
    assert chi_squared(shares, long_run_odds(2, reading._replace(cycled=False)), 2, rolls) > 140
