"""One move, against cases worked out from the text."""

import pytest

from monocheck.spec.board import JAIL, POSITION
from monocheck.spec.odds import Reading, Throw, Token, move, play, rules_of

KEEPS, RESETS = rules_of(Reading()), rules_of(Reading(jail_resets_doubles=True))
GO_TO_JAIL_CARD, BACK_THREE, STAY = 1, 9, 15


def arrive(code, chance=STAY, chest=STAY, rules=KEEPS):
    """By a second double."""
    return move(Token((POSITION[code] - 4) % 40, 1), Throw.of(2, 2), chance, chest, rules)


@pytest.mark.parametrize(
    ("code", "ends"),
    [
        ("CH1", [0, 10, 11, 24, 39, 5, 15, 15, 12, 4, *[7] * 6]),
        ("CH2", [0, 10, 11, 24, 39, 5, 25, 25, 28, 19, *[22] * 6]),
        ("CH3", [0, 10, 11, 24, 39, 5, 5, 5, 12, 33, *[36] * 6]),
    ],
)
def test_each_chance_card_leads_where_it_says(code, ends):
    assert [arrive(code, chance=card).token.square for card in range(16)] == ends


@pytest.mark.parametrize("code", ["CC1", "CC2", "CC3"])
def test_two_community_chest_cards_move_the_token(code):
    ends = [arrive(code, chest=card).token.square for card in range(16)]
    assert ends == [0, 10, *[POSITION[code]] * 14]


def test_the_third_double_leads_to_jail_and_draws_no_card():
    assert move(Token(3, 2), Throw.of(2, 2), 0, 0, KEEPS) == (Token(JAIL, 0), False, False)


def test_any_other_roll_ends_a_run_of_doubles():
    assert move(Token(38, 2), Throw.of(1, 2), 0, 0, KEEPS).token == Token(1, 0)


@pytest.mark.parametrize("code", ["G2J", "CH1", "CC2"])
def test_the_reading_says_whether_jail_ends_a_run_of_doubles(code):
    assert arrive(code, GO_TO_JAIL_CARD, GO_TO_JAIL_CARD, KEEPS).token == Token(JAIL, 2)
    assert arrive(code, GO_TO_JAIL_CARD, GO_TO_JAIL_CARD, RESETS).token == Token(JAIL, 0)


def test_the_reading_says_whether_back_three_draws_again():
    no_draw = rules_of(Reading(back_three_draws=False))
    assert arrive("CH3", BACK_THREE, 0) == (Token(0, 2), True, True)
    assert arrive("CH3", BACK_THREE, 0, no_draw) == (Token(33, 2), True, False)


def test_a_drawn_card_returns_after_the_other_fifteen():
    # Each throw reaches CC1: from GO, from JAIL, or from CC1 itself.
    throws = [Throw(total, False) for total in (2, 2, 32, *[40] * 13)] * 2
    throws[16] = Throw(40, False)
    ends = [made.token.square for made in play(throws, range(16), range(16), KEEPS)]
    assert ends == [0, 10, *[2] * 14] * 2
