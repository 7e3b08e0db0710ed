import math
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocheck.spec.compression import (
    PROFILES,
    Player,
    Property,
    State,
    count,
    floor_bits,
    floor_bytes,
    is_valid,
    rank,
    score,
    unrank,
)
from monocheck.spec.compression.scoring import fixed_length_bits, outputs_up_to, size_in_bits
from monocheck.spec.compression.state import Game

# From a separate program.
COUNTS = {
    "literal": "2134679621988596078435539449377850553284923278057823772290055416727046832037721605"
    "160575509345308182909578240851968000000",
    "standard": "481245770652975170261159636529266151384161279332775742018892930596886369942483656"
    "24064344803713598352789602304000000",
    "official": "163525493664964142744548112373460105078633329242734679335204019686375885729664941"
    "53032471005610942686159699968000000",
}
SMALLEST = {
    "max_players": 1,
    "max_money": 0,
    "squares": 1,
    "jail": 0,
    "go_to_jail": 9,
    "max_jail_turns": -1,
    "properties": 1,
    "blocks": (),
    "hotel_level": 1,
    "deck_size": 2,
}
TINY_GAMES = {
    "players": {"max_players": 2, "max_money": 1, "squares": 2, "go_to_jail": 1},
    "jail": {"squares": 3, "jail": 1, "go_to_jail": 2, "max_jail_turns": 1},
    "decks": {"deck_size": 3},
    "blocks": {"properties": 3, "blocks": ((0, 2),), "hotel_level": 2, "houses": 1, "hotels": 1},
    "two blocks": {"properties": 2, "blocks": ((0,), (1,)), "hotel_level": 3, "houses": 2},
    "two owners": {"max_players": 2, "properties": 2, "blocks": ((0, 1),), "hotels": 1},
}


def every_valid_state(game):
    """By trying every value. Cards and properties share no rule, so each is sifted alone."""
    decks = list(permutations(range(-1, game.deck_size), game.deck_size))
    jail_turns = range(-1, game.max_jail_turns + 1)
    values = product(range(game.max_money + 1), range(3), range(game.squares), jail_turns)
    players = [None, *(Player(*each) for each in values)]
    unowned, deck = (Property(),) * game.properties, tuple(range(game.deck_size))
    for seats in range(1, game.max_players + 1):
        held = [Property(*p) for p in product(range(-1, seats), (False, True), range(4))]
        bare = State(0, (Player(),) * seats, unowned, deck, deck)
        estates = [
            estate
            for estate in product(held, repeat=game.properties)
            if is_valid(bare._replace(properties=estate), "literal", game)
        ]
        for turn, seated, *cards in product(
            range(seats), product(players, repeat=seats), decks, decks
        ):
            if is_valid(State(turn, seated, unowned, *cards), "literal", game):
                yield from (State(turn, seated, estate, *cards) for estate in estates)


@pytest.mark.parametrize(
    ("profile", "log2", "bits", "fixed", "whole_bytes", "percent_at_floor"),
    [
        ("literal", 399.7254, 399, 400, 50, 39),
        ("standard", 384.2885, 384, 385, 49, 18),
        ("official", 382.7312, 382, 383, 48, 39),
    ],
)
def test_counts_and_floors_are_the_reference_figures(
    profile, log2, bits, fixed, whole_bytes, percent_at_floor
):
    assert count(profile) == int(COUNTS[profile])
    assert round(math.log2(count(profile)), 4) == log2
    assert floor_bits(profile) == bits
    assert fixed_length_bits(profile) == fixed
    assert floor_bytes(profile) == whole_bytes
    shorter = outputs_up_to(floor_bits(profile) - 1, 2)
    assert 100 * (count(profile) - shorter) // count(profile) == percent_at_floor


@pytest.mark.parametrize("sizes", TINY_GAMES.values(), ids=TINY_GAMES)
def test_on_a_tiny_board_the_numbering_lists_what_brute_force_finds(sizes):
    game = Game(**SMALLEST | sizes)
    literal = list(every_valid_state(game))
    for profile in PROFILES:
        valid = {state for state in literal if is_valid(state, profile, game)}
        assert count(profile, game) == len(valid) > 0
        assert {unrank(number, profile, game) for number in range(len(valid))} == valid


@pytest.mark.parametrize("profile", PROFILES)
@given(data=st.data())
def test_unrank_gives_a_valid_state_and_rank_inverts_it(profile, data):
    last = count(profile) - 1
    # Numbers of every length, since small tables fill only the start of the range.
    number = data.draw(st.randoms(use_true_random=True)).randint(0, last)
    number >>= data.draw(st.integers(0, last.bit_length()))
    number = data.draw(st.sampled_from([number, last - number]))
    state = unrank(number, profile)
    assert is_valid(state, profile)
    assert rank(state, profile) == number


def test_the_first_state_is_the_plainest():
    assert unrank(0) == State()


def test_what_is_outside_the_bijection_is_refused():
    for number in (-1, count()):
        with pytest.raises(ValueError, match="no standard state"):
            unrank(number)
    with pytest.raises(ValueError, match="go-to-jail-empty"):
        rank(State(players=(Player(position=30),)))


def test_sizes_and_the_score():
    assert size_in_bits(b"abc\n", "bytes") == 32
    assert size_in_bits(b"0101", "bits") == 4
    assert size_in_bits(b"0101\n", "bits", newline_is_free=True) == 4
    assert size_in_bits(b"0101\n", "bits") == 12
    assert score(409, 244) == 1062
