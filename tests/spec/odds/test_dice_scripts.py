"""The scripted games reach what they claim to."""

from itertools import combinations, islice, product

import pytest
from hypothesis import given

from monocheck.simulator.cases import parse_scripts
from monocheck.spec.board import GO_TO_JAIL, POSITION
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.movement import Token, advance
from monocheck.spec.odds.rules import Rules, Throw
from monocheck.strategies import dice


def steps(scripts, rules):
    """For each roll: the token before it, its faces, and the cards drawn with their squares."""
    for script in scripts:
        token, chance, chest = Token(), list(script.chance), list(script.chest)
        for roll, made in zip(script.rolls, script.moves(rules), strict=True):
            reached = advance(token, Throw.of(*roll), rules.dice)
            piles = [chance] * made.drew_chance + [chest] * made.drew_chest
            yield token, roll, reached, tuple(pile[0] for pile in piles)
            for pile in piles:
                pile.append(pile.pop(0))
            token = made.token


@pytest.mark.parametrize("rules", HONEST_RULES)
def test_every_card_is_drawn_on_every_square_at_every_count_of_doubles(rules):
    drawn = {(*at, cards[0]) for _, _, at, cards in steps(dice.card_scripts(), rules) if cards}
    assert drawn == set(product(dice.CHANCE_SQUARES + dice.CHEST_SQUARES, range(3), range(16)))


def test_back_three_meets_each_kind_of_community_chest_card_at_every_count():
    pairs = {(*at, *cards) for _, _, at, cards in steps(dice.card_scripts(), Rules())}
    assert pairs >= set(product([POSITION["CH3"]], range(3), [9], [0, 1, 15]))


def test_every_roll_is_made_from_every_square_and_so_is_every_third_double():
    made = {(*token, roll) for token, roll, _, _ in steps(dice.step_scripts(), Rules())}
    squares = set(range(40)) - {GO_TO_JAIL}
    assert made >= set(product(squares, [0], dice.ROLLS))
    assert made >= set(product(squares, [2], [(face, face) for face in dice.FACES]))


def test_a_run_of_doubles_passes_jail_three_times():
    runs = [script.rolls for script in dice.card_scripts() if all(a == b for a, b in script.rolls)]
    assert max(map(len, runs)) > 9


def test_the_card_scripts_tell_all_honest_rules_apart():
    def ends(rules):
        return [made.token.square for each in dice.card_scripts() for made in each.moves(rules)]

    assert all(a != b for a, b in combinations(map(ends, HONEST_RULES), 2))


def test_a_long_game_goes_right_through_both_decks():
    for script in islice(dice.long_scripts(1), 3):
        _, *draws = zip(*script.moves(Rules()), strict=True)
        assert min(map(sum, draws)) > 16


def test_the_seed_decides_the_scripts():
    first, again, other = (list(islice(dice.long_scripts(seed), 5)) for seed in (1, 1, 2))
    assert first == again != other


@given(dice.scripts())
def test_a_script_reads_back_from_its_text(script):
    assert parse_scripts(str(script), "test") == [script]
