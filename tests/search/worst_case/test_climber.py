"""The search against size models that run in this process, each with a worst case by reasoning."""

import os
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from monocheck.search.feedback import Sample
from monocheck.search.worst_case.climber import Climber
from monocheck.spec.compression import PROFILES, format_state, is_valid

# About what a check gives the search in the slower languages.
CASES = 2_000


def gamma(value):
    return 2 * (value + 1).bit_length() - 1


def zigzag(step):
    return 2 * step if step >= 0 else -2 * step - 1


def solvent(state):
    return [player for player in state.players if player]


def steps(values):
    return [after - before for before, after in pairwise(values)]


def money_differences(state):
    return sum(gamma(zigzag(step)) for step in steps([0, *(p.money for p in solvent(state))]))


def card_distances(state):
    decks = ([card for card in deck if card >= 0] for deck in (state.chance, state.chest))
    return sum(abs(step) for deck in decks for step in steps(deck))


def houses_or_changes_of_owner(state):
    changes = sum(step != 0 for step in steps([held.owner for held in state.properties]))
    return 9 * changes + sum(4 * (held.level >= 3) for held in state.properties)


def costly_digits(state):
    return sum("0519283746".index(digit) for p in solvent(state) for digit in f"{p.money:05}")


def costly_bankrupts(state):
    owners = [held.owner for held in state.properties if held.owner >= 0]
    return state.players.count(None) + sum(step != 0 for step in steps(owners))


def five_seats(state):
    levels = sum(held.level for held in state.properties)
    return levels + 10 * len(solvent(state)) if len(state.players) == 5 else 100


def all_at_once(state):
    return money_differences(state) + card_distances(state) + houses_or_changes_of_owner(state)


MODELS = {
    # Rich and poor by turns.
    money_differences: 8 * 33,
    # From 7 to 15, 0, 14, 1 and so on inwards, ending on 8.
    card_distances: 2 * 127,
    # Houses pay only in the two blocks that a utility divides.
    houses_or_changes_of_owner: 9 * 27 + 2 * (12 - 9),
    # 46666, since no sum starts with 66.
    costly_digits: 8 * (8 + 4 * 9),
    # Two players stay, so that the owner can change at every property.
    costly_bankrupts: 6 + 27,
    five_seats: 22 * 5 + 50,
    all_at_once: 8 * 33 + 2 * 127 + 9 * 27 + 6,
}


def climb(encode, goal, *, profile="standard", seed=1, numbers=(), cases=CASES):
    """The longest output's length. The climber is stopped at `goal`, but never told it."""
    climber, longest = Climber(profile, seed, numbers=numbers), 0
    while cases > 0 and longest < goal:
        states = climber.ask(48)
        outputs = [encode(state) for state in states]
        climber.tell(list(map(Sample, states, outputs)))
        cases, longest = cases - len(states), max(longest, *map(len, outputs))
    return longest


def as_bits(model):
    return lambda state: b"1" * model(state)


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_it_reaches_the_worst_case(model):
    """The search is random, and one seed in three misses `five_seats` on this budget."""
    worst = MODELS[model]
    seeds = (1, 2, 3) if model is five_seats else (1,)
    assert worst in (climb(as_bits(model), worst, seed=seed) for seed in seeds)


def test_it_reaches_a_last_byte_that_holds_one_bit():
    header = (1 - MODELS[all_at_once]) % 8

    def encode(state):
        bits = header + all_at_once(state)
        stream = Random(format_state(state)).getrandbits(bits) | 0xFFFF
        return (stream << -bits % 8).to_bytes(-(-bits // 8))

    goal = (header + MODELS[all_at_once] + 7) // 8
    assert climb(encode, goal) == goal


def test_it_reaches_a_digit_that_only_the_very_largest_numbers_need():
    def number(state):
        value = 0
        for held in state.properties:
            value = (value * 9 + held.owner + 1) * 6 + held.level
        for player in solvent(state):
            value = value * 2**16 + player.money
        return value

    # The top 0.1% of the range needs the last player's hotels on the first two streets.
    top = 54**28 * 2**128
    scale = 10**100 * 1001 // (1000 * top)
    assert climb(lambda state: b"%d\n" % (number(state) * scale), 102) == 102


def test_it_keeps_to_the_supply_of_buildings():
    levels = as_bits(lambda state: sum(held.level**2 for held in state.properties))
    assert climb(levels, 12 * 25 + 8 * 16, profile="official") == 12 * 25 + 8 * 16


def test_a_constant_in_the_source_leads_to_a_rare_escape_code():
    escapes = as_bits(lambda state: 1 + sum(p.money == 48_879 for p in solvent(state)))
    assert climb(escapes, 9, numbers=[16, 48_879], cases=500) == 9
    assert climb(escapes, 9, cases=500) == 1


@pytest.mark.parametrize("profile", PROFILES)
def test_states_stay_valid_and_new_whatever_comes_back(profile):
    random, climber, seen = Random(1), Climber(profile, 1), set()
    while len(seen) < 1_500:
        states = climber.ask(count := random.randint(1, 100))
        assert 1 <= len(states) <= count
        assert all(is_valid(state, profile) for state in states)
        assert len(set(states) - seen) == len(states)
        seen.update(states)
        told = [state for state in states if random.random() < 0.9]
        climber.tell([Sample(s, random.randbytes(random.choice((0, 1, 60, 5000)))) for s in told])


TRACE = """
import sys, zlib
from monocheck.search.feedback import Sample
from monocheck.search.worst_case.climber import Climber
from monocheck.spec.compression import format_state
climber, trace = Climber("standard", int(sys.argv[1])), 0
for _ in range(25):
    states = climber.ask(48)
    outputs = [format_state(state).encode().replace(b"1", b"") for state in states]
    climber.tell(list(map(Sample, states, outputs)))
    trace = zlib.crc32(b"".join(outputs), trace)
print(trace)
"""


def test_the_seed_alone_fixes_the_states():
    def trace(seed, hash_seed):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", TRACE, seed], env=env)

    assert trace("1", hash_seed="1") == trace("1", hash_seed="2") != trace("2", hash_seed="1")
